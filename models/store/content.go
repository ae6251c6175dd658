package store

import (
	"time"

	"gorm.io/gorm/clause"
)

// ContentFile is what authors have done to one file. A file that nobody has touched has no row.
type ContentFile struct {
	Path      string `gorm:"primaryKey"`
	Revision  int64
	Draft     Layer `gorm:"embedded;embeddedPrefix:draft_"`
	Published Layer `gorm:"embedded;embeddedPrefix:published_"`
	AuthorID  *int64
	EditedAt  time.Time
}

// Layer lies over a file: a draft over what is published, and that over the default.
type Layer struct {
	State LayerState
	Data  []byte
	// Basis is the text beneath, as it stood when the layer was made.
	Basis []byte
}

type LayerState string

const (
	LayerClear   LayerState = ""
	LayerEdited  LayerState = "edited"
	LayerRemoved LayerState = "removed"
)

func (q *Queries) ContentFile(path string) (ContentFile, error) {
	return one[ContentFile](q.db.Where("path = ?", path))
}

func (q *Queries) ContentFiles() ([]ContentFile, error) {
	return all[ContentFile](q.db.Order("path"))
}

// HoldContentFile returns a file's row, adding it if need be, and holds it until the transaction ends.
func (q *Queries) HoldContentFile(path string) (ContentFile, error) {
	if err := q.db.Clauses(clause.OnConflict{DoNothing: true}).Create(&ContentFile{Path: path}).Error; err != nil {
		return ContentFile{}, err
	}
	return one[ContentFile](q.db.Clauses(clause.Locking{Strength: clause.LockingStrengthUpdate}).Where("path = ?", path))
}

func (q *Queries) SaveContentFile(file ContentFile) error {
	return changed(q.db.Model(&ContentFile{}).Where("path = ?", file.Path).Select("*").Updates(file))
}

// Email is that of an account, or empty where there is none.
func (q *Queries) Email(id *int64) (string, error) {
	if id == nil {
		return "", nil
	}
	users, err := all[User](q.db.Select("email").Where("id = ?", *id))
	if len(users) == 0 {
		return "", err
	}
	return users[0].Email, err
}
