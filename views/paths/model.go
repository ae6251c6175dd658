package paths

const (
	ModelConsent = "/settings/model"
	ModelAdmin   = "/admin/model"
)

func Reply(id int64) string       { return Chat + "/replies/" + ID(id) }
func ReplyEvents(id int64) string { return Reply(id) + "/events" }
func StopReply(id int64) string   { return Reply(id) + "/stop" }
