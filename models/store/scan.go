package store

import (
	"github.com/segmentio/encoding/json"
	"gorm.io/gorm"
)

// scannable is a record that every turn or chat page reads. GORM's building and scanning by
// reflection cost more than such a query does, so it is written out, and read into fields.
type scannable[Record any] interface {
	*Record
	// fields are in the order of the columns selected.
	fields() []any
}

func scan[Record any, Pointer scannable[Record]](query *gorm.DB) (records []Record, err error) {
	rows, err := query.Rows()
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var record Record
	fields := Pointer(&record).fields()
	for rows.Next() {
		record = *new(Record)
		if err := rows.Scan(fields...); err != nil {
			return nil, plain(err)
		}
		records = append(records, record)
	}
	return records, plain(rows.Err())
}

func first[Record any](records []Record, err error) (record Record, _ error) {
	if err != nil {
		return record, err
	}
	if len(records) == 0 {
		return record, errNotFound
	}
	return records[0], nil
}

// exists stops at the first row that a query finds.
func exists(db *gorm.DB, query string, values ...any) (found bool, err error) {
	rows, err := db.Raw(query+" LIMIT 1", values...).Rows()
	if err != nil {
		return false, err
	}
	defer rows.Close()
	return rows.Next(), plain(rows.Err())
}

// fromJSON is a field whose column holds it as JSON.
type fromJSON[Field any] struct{ field *Field }

func (j fromJSON[Field]) Scan(column any) error {
	text, _ := column.(string)
	return json.Unmarshal([]byte(text), j.field)
}
