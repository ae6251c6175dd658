// Package dmn evaluates decision models: decision tables and the logic around them.
//
// A Model is plain data, as package formats reads it or an editor changes it.
// Compile turns one into an Engine, which is immutable and safe to share.
package dmn

import (
	"strings"
	"unicode"
)

type Model struct {
	Name      string
	ProcessID string
	Decisions []Decision
}

type Decision struct {
	ID         string
	Name       string
	ActivityID string
	Logic      Logic
	Line       int
}

// Logic is how a decision gets its value.
type Logic interface{ logic() }

// Table is the decision's table, or nil if it has logic of another kind.
func (d *Decision) Table() *Table {
	table, _ := d.Logic.(*Table)
	return table
}

type Table struct {
	HitPolicy HitPolicy
	Inputs    []Column
	Outputs   []Column
	Rules     []Rule
	Line      int
}

func (*Table) logic() {}

type Column struct {
	Name   string
	Type   string
	Values []string
	Line   int
}

// Rule is a row. It has one cell for each of its table's columns, as the author wrote it.
type Rule struct {
	ID         string
	Conditions []string
	Outputs    []string
	Annotation string
	Line       int
}

// SnakeCase turns a column's name into the key that a file or a caller may use
// instead: "First Visit?" becomes "first_visit".
func SnakeCase(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	return strings.Join(words, "_")
}

type HitPolicy string

const (
	Unique  HitPolicy = "U"
	First   HitPolicy = "F"
	Any     HitPolicy = "A"
	Collect HitPolicy = "C"
)
