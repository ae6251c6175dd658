package paths

const Repairs = "/repairs"

func DeleteRepair(id int64) string { return Repairs + "/" + ID(id) + "/delete" }
