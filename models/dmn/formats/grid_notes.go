package formats

import (
	"regexp"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/plain"
)

// note is a line such as "Hit policy: F" or "Type of Distress: number". Notes
// let a grid hold what its cells cannot. A line that is not one is passed over.
type note struct {
	text string
	at   dmn.Place
}

var (
	tableNote  = regexp.MustCompile(`(?is)^(decision|hit[ _-]?policy|activity|requires)\s*:\s*(.*)$`)
	columnNote = regexp.MustCompile(`(?is)^(type|values|default|expression) of (.+:.*)$`)
	nameAndID  = regexp.MustCompile(`^(.*\S)\s*\((\S*)\)$`)
	// policyRemark is the start of what people add after a hit policy.
	policyRemark = regexp.MustCompile(`\s+[-–—]\s|[.;]\s`)
)

func isNote(text string) bool { return tableNote.MatchString(text) || columnNote.MatchString(text) }

// titleNotes reads a row above or below a table, where a label and its value may be in two cells.
func titleNotes(r row) (notes []note) {
	at := dmn.Place{Line: r.line}
	for i, cell := range r.cells {
		cell = strings.TrimLeft(cell, "# ")
		if label := strings.TrimSuffix(cell, ":") + ":"; isNote(label) && strings.Count(label, ":") == 1 {
			cell = label + " " + r.cell(i+1)
		}
		notes = append(notes, note{cell, at})
	}
	return notes
}

func applyNotes(d *dmn.Decision, notes []note) error {
	values := map[*dmn.Column]string{} // split last, since that depends on the type
	for _, n := range notes {
		if parts := tableNote.FindStringSubmatch(n.text); parts != nil {
			if err := applyTableNote(d, dmn.SnakeCase(parts[1]), parts[2]); err != nil {
				return n.at.Errorf("%v", err)
			}
		} else if parts := columnNote.FindStringSubmatch(n.text); parts != nil {
			column, value := notedColumn(d.Table(), parts[2])
			if column == nil {
				return n.at.Errorf("%.60q is about no column of the table", n.text)
			}
			switch strings.ToLower(parts[1]) {
			case "type":
				column.Type = value
			case "values":
				values[column] = value
			case "default":
				column.Default = value
			default:
				column.Expression = value
			}
		}
	}
	for column, line := range values {
		column.Values = SplitValues(line, column.Type)
	}
	return nil
}

func applyTableNote(d *dmn.Decision, key, value string) (err error) {
	d.Table().Bare = false
	switch key {
	case "decision":
		if parts := nameAndID.FindStringSubmatch(value); parts != nil {
			d.Name, d.ID = parts[1], parts[2]
		} else if value != "" {
			d.Name = value
		}
	case "activity":
		d.ActivityID = value
	case "requires":
		d.Requires = SplitValues(value, "string")
	default:
		if d.Table().HitPolicy, err = dmn.ParseHitPolicy(value); err != nil {
			d.Table().HitPolicy, err = dmn.ParseHitPolicy(policyRemark.Split(value, 2)[0])
		}
	}
	return err
}

// notedColumn splits "Distress: number" at the end of the longest name that fits.
func notedColumn(table *dmn.Table, text string) (found *dmn.Column, value string) {
	groups := [][]dmn.Column{table.Inputs, table.Outputs}
	if mark := outputHeading.FindString(text); mark != "" {
		text, groups = text[len(mark):], groups[1:]
	}
	for _, columns := range groups {
		for i := range columns {
			if rest, ok := strings.CutPrefix(text, columns[i].Name+":"); ok && (found == nil || len(columns[i].Name) > len(found.Name)) {
				found, value = &columns[i], strings.TrimSpace(rest)
			}
		}
	}
	return found, value
}

// title is the note that names a decision.
func title(d *dmn.Decision) string {
	if d.ID == "" && !nameAndID.MatchString(d.Name) {
		return "Decision: " + d.Name
	}
	return "Decision: " + d.Name + " (" + strings.Join(strings.Fields(d.ID), "-") + ")"
}

// detailNotes say what the title, the hit policy and the cells leave out.
func detailNotes(d *dmn.Decision) (notes []string) {
	add := func(label, value string) {
		if value != "" {
			notes = append(notes, label+": "+value)
		}
	}
	add("Activity", d.ActivityID)
	add("Requires", JoinValues(d.Requires, true))
	table := d.Table()
	names := headings(table)
	for i, column := range table.Columns() {
		isString := HoldsStrings(table, i)
		if isString && len(column.Values) > 0 {
			column.Type = string(feel.KindString)
		}
		add("Type of "+names[i], column.Type)
		add("Values of "+names[i], JoinValues(column.Values, isString))
		add("Expression of "+names[i], column.Expression)
		add("Default of "+names[i], column.Default)
	}
	return notes
}

// HoldsStrings reports whether a column of a table that people typed is of strings, by its type or else by its cells.
func HoldsStrings(table *dmn.Table, index int) bool {
	column := table.Columns()[index]
	if t := feel.BuiltinType(column.Type); t != nil {
		return t.Kind == feel.KindString
	}
	return plain.Infer(table.ColumnCells(index), column.Values, index >= len(table.Inputs)) == feel.KindString
}

var bareValue = regexp.MustCompile(`^[\pL\pN]([\pL\pN _./-]*[\pL\pN])?$`)

// JoinValues writes in one line what SplitValues reads.
func JoinValues(values []string, areStrings bool) string {
	items := make([]string, len(values))
	for i, value := range values {
		if items[i] = value; areStrings && !bareValue.MatchString(value) {
			items[i] = feel.String(value).String()
		}
	}
	return strings.Join(items, ", ")
}
