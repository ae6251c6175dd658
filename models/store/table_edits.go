package store

// TableEdit is a step that its author can undo: at Start in a subject's bytes, Inserted took the place of Removed.
type TableEdit struct {
	ID                        int64
	UserID                    int64
	Subject                   string
	Label                     string
	Undone                    bool
	AtSheet, AtRule, AtColumn int
	HashBefore, HashAfter     string
	Start                     int
	Size                      int // of Removed and Inserted together
	Removed, Inserted         []byte
}

func (o *Owned) AddTableEdit(row *TableEdit) error {
	row.UserID, row.Size = o.owner, len(row.Removed)+len(row.Inserted)
	return o.db.Create(row).Error
}

// TableEdits returns the newest first, without their bytes.
func (o *Owned) TableEdits(subject string) ([]TableEdit, error) {
	return all[TableEdit](o.mine().Where("subject = ?", subject).Omit("removed", "inserted").Order("id DESC"))
}

func (o *Owned) TableEdit(id int64) (TableEdit, error) {
	return one[TableEdit](o.mine().Where("id = ?", id))
}

func (o *Owned) MarkTableEdit(id int64, undone bool) error {
	return changed(o.mine().Model(&TableEdit{}).Where("id = ?", id).Update("undone", undone))
}

// KeepTableEdits deletes a subject's edits, except those listed.
func (o *Owned) KeepTableEdits(subject string, ids []int64) error {
	query := o.mine().Where("subject = ?", subject)
	if len(ids) > 0 {
		query = query.Where("id NOT IN ?", ids)
	}
	return query.Delete(&TableEdit{}).Error
}
