package store

import "time"

// Publication is one change to what is published, of any number of files.
type Publication struct {
	ID        int64
	AuthorID  *int64
	Email     string `gorm:"->"` // the author's, where there is one
	Kind      string
	Note      string
	Snapshot  string
	CreatedAt time.Time
}

// ContentChange is what a publication did to one file's published layer.
type ContentChange struct {
	PublicationID int64
	Path          string
	Before        Layer `gorm:"embedded;embeddedPrefix:before_"`
	After         Layer `gorm:"embedded;embeddedPrefix:after_"`
}

// HoldPublishing makes publications run one at a time, so that their ids are in the order of their commits.
func (q *Queries) HoldPublishing() error {
	_, err := q.Secret("publishing", "")
	return err
}

// LatestPublication is an id, or 0 when nothing has been published.
func (q *Queries) LatestPublication() (id int64, err error) {
	err = q.db.Model(&Publication{}).Select("COALESCE(MAX(id), 0)").Scan(&id).Error
	return id, err
}

func (q *Queries) AddPublication(publication Publication, changes []ContentChange) error {
	if err := q.db.Create(&publication).Error; err != nil {
		return err
	}
	for _, change := range changes {
		change.PublicationID = publication.ID
		if err := q.db.Create(&change).Error; err != nil {
			return err
		}
	}
	return nil
}

// Publications gives the newest with ids up to the one given, newest first.
func (q *Queries) Publications(upTo int64, limit int) ([]Publication, error) {
	return all[Publication](q.db.Select("publications.*, COALESCE(users.email, '') AS email").
		Joins("LEFT JOIN users ON users.id = publications.author_id").
		Where("publications.id <= ?", upTo).Order("publications.id DESC").Limit(limit))
}

// ContentChanges gives the changes of a range of publications, newest first.
func (q *Queries) ContentChanges(first, last int64) ([]ContentChange, error) {
	return all[ContentChange](q.db.Where("publication_id BETWEEN ? AND ?", first, last).Order("publication_id DESC, path"))
}

// ChangedPaths is ContentChanges without the texts.
func (q *Queries) ChangedPaths(first, last int64) ([]ContentChange, error) {
	return all[ContentChange](q.db.Select("publication_id", "path").Where("publication_id BETWEEN ? AND ?", first, last).Order("path"))
}
