package store

import "gorm.io/gorm/clause"

// Secret is a value that every server of one installation shares.
type Secret struct {
	Name  string `gorm:"primaryKey"`
	Value string
}

// Secret returns the named value, storing fresh if there is none yet. It holds
// the row until the transaction ends.
func (q *Queries) Secret(name, fresh string) (string, error) {
	if err := q.db.Clauses(clause.OnConflict{DoNothing: true}).Create(&Secret{Name: name, Value: fresh}).Error; err != nil {
		return "", err
	}
	secret, err := one[Secret](q.db.Clauses(clause.Locking{Strength: clause.LockingStrengthUpdate}).Where("name = ?", name))
	return secret.Value, err
}

func (q *Queries) DeleteSecret(name string) error {
	return q.db.Where("name = ?", name).Delete(&Secret{}).Error
}
