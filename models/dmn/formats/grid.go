package formats

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"evenkeel/models/dmn"
)

// The headings of the columns that are neither input nor output.
const (
	annotationHeading = "Annotation"
	ruleIDHeading     = "Rule ID"
	notesHeading      = "Table notes"
	outputMark        = "→"
)

// Room around a table at the limits, for titles, notes and a margin.
const (
	spareRows    = 4*dmn.MaxColumns + 50
	spareColumns = 14
)

// grid is a table as Markdown, CSV and XLSX hold it: rows of text.
type grid struct {
	name string
	rows []row // none of them blank
	// notes are about the table, such as its hit policy. More may be among the rows.
	notes []note
	// sheet comes before a cell's reference. lettered is set where cells have one.
	sheet    string
	lettered bool
	// headed is set where the first row is known to be the header.
	headed bool
	// adjust, if not nil, may mend or refuse the rules once their rows are known.
	adjust func(l *layout, rules []row) error
}

type row struct {
	line  int
	cells []string // up to the last that is not empty
	// width is the number of cells in the file, where a short row is a mistake.
	width int
}

func (r row) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func (r row) filled() (count int) {
	for _, cell := range r.cells {
		if cell != "" {
			count++
		}
	}
	return count
}

// add keeps a row unless it is blank, and refuses a grid that has outgrown any table.
func (g *grid) add(line int, cells []string, width int) error {
	end := 0
	for i, cell := range cells {
		if cells[i] = strings.Trim(strings.TrimSpace(cell), "\u200b"); cells[i] != "" {
			end = i + 1
		}
	}
	if err := dmn.CheckSize(line, len(g.rows)-spareRows, end-spareColumns); err != nil {
		return err
	}
	if end > 0 {
		g.rows = append(g.rows, row{line, slices.Clone(cells[:end]), width})
	}
	return nil
}

func (g *grid) ref(column int) string {
	if !g.lettered {
		return ""
	}
	letters, _ := excelize.ColumnNumberToName(column + 1) // add has bounded it
	return g.sheet + letters
}

func (g *grid) place(r row, column int) dmn.Place {
	return (&dmn.Column{Ref: g.ref(column)}).At(r.line)
}

// Saved as Windows-1252, an arrow turns into a question mark.
var outputHeading = regexp.MustCompile(`^(?:→|⟶|➔|➜|⇒|[-–—]+>|\? )[\s\p{Zs}]*`)

func hasOutputMark(r row) bool { return slices.ContainsFunc(r.cells, outputHeading.MatchString) }

// layout says what each column of a grid is for. A column that is absent is -1.
type layout struct {
	header                       row
	inputs, outputs, annotations []int
	id, notes                    int
	// numbering only counts the rules. DMN puts the hit policy above it.
	numbering int
}

var (
	annotationWords = []string{"annotation", "annotations", "note", "notes", "comment", "comments", "remark", "remarks", "description"}
	numberingWords  = []string{"", "no", "nr", "rule", "rule_no", "rule_number"}
)

func (g *grid) layout(header row, rules []row) (*layout, error) {
	l := &layout{header: header, id: -1, notes: -1, numbering: -1}
	first := slices.IndexFunc(header.cells, func(cell string) bool { return cell != "" })
	for i, heading := range header.cells {
		switch key := dmn.SnakeCase(heading); {
		case outputHeading.MatchString(heading):
			l.outputs = append(l.outputs, i)
		case i <= first && countsRules(heading, rules, i) && header.filled() > 2:
			l.numbering = i
		case heading == "":
		case key == dmn.SnakeCase(notesHeading):
			l.notes = i
		case key == dmn.SnakeCase(ruleIDHeading):
			l.id = i
		case slices.Contains(annotationWords, key) && (len(l.outputs) > 0 || strings.HasPrefix(key, "annotation")):
			l.annotations = append(l.annotations, i)
		case slices.ContainsFunc(l.inputs, func(other int) bool { return header.cells[other] == heading }):
			return nil, g.place(header, i).Errorf("two columns are named %q", heading)
		default:
			l.inputs = append(l.inputs, i)
		}
	}
	if last := len(l.inputs) - 1; len(l.outputs) == 0 && last >= 0 {
		l.inputs, l.outputs = l.inputs[:last], l.inputs[last:]
	}
	return l, dmn.CheckSize(header.line, 0, len(l.inputs)+len(l.outputs))
}

// countsRules reports whether a column only numbers the rules from 1.
func countsRules(heading string, rules []row, column int) bool {
	_, err := dmn.ParseHitPolicy(heading)
	// "A" is more often a column's name than a hit policy.
	if !slices.Contains(numberingWords, dmn.SnakeCase(heading)) && (err != nil || len(heading) > 2 || heading == "A" || heading != strings.ToUpper(heading)) {
		return false
	}
	for i, r := range rules {
		if n := r.cell(column); n != strconv.Itoa(i+1) && heading != "#" && (heading != "" || n != strconv.Itoa(i)) {
			return false
		}
	}
	return len(rules) > 1 || heading == "#"
}

func (l *layout) columns() []int { return slices.Concat(l.inputs, l.outputs) }

// decision reads the grid's table.
func (g *grid) decision() (dmn.Decision, error) {
	at := g.header()
	if at < 0 {
		return dmn.Decision{}, dmn.Errorf(1, "there is no table: its first row names the columns, with %s before each output", outputMark)
	}
	header := g.rows[at]
	notes := g.notes
	for _, title := range g.rows[:at] {
		notes = append(notes, titleNotes(title)...)
	}
	rows, footnotes := body(header, g.rows[at+1:])
	l, err := g.layout(header, rows)
	if err == nil && g.adjust != nil {
		err = g.adjust(l, rows)
	}
	if err != nil {
		return dmn.Decision{}, err
	}
	table := &dmn.Table{HitPolicy: dmn.Unique, Bare: true, Inputs: g.columns(l, l.inputs), Outputs: g.columns(l, l.outputs), Line: header.line}
	if policy, err := dmn.ParseHitPolicy(header.cell(l.numbering)); err == nil {
		table.HitPolicy, table.Bare = policy, header.cell(l.numbering) == ""
	}
	for _, r := range rows {
		if text := r.cell(l.notes); text != "" {
			if notes = append(notes, note{text, g.place(r, l.notes)}); r.filled() == 1 {
				continue
			}
		}
		rule, err := g.rule(l, r)
		if err != nil {
			return dmn.Decision{}, err
		}
		table.Rules = append(table.Rules, rule)
	}
	d := dmn.Decision{Name: g.name, Logic: table, Line: header.line}
	return d, cmp.Or(dmn.CheckSize(header.line, len(table.Rules), 0), applyNotes(&d, append(notes, footnotes...)))
}

// body leaves out what is not a rule: a repeated header, a comment, and lines of text below the table.
func body(header row, rows []row) (rules []row, footnotes []note) {
	isText := func(r row) bool { return len(r.cells) == 1 && len(header.cells) > 1 }
	end := len(rows)
	for i := len(rows) - 1; i > 0 && isText(rows[i]); i-- {
		if rows[i].line > rows[i-1].line+1 {
			end = i
		}
	}
	for i, r := range rows {
		switch {
		case i >= end, isText(r) && (strings.HasPrefix(r.cells[0], "#") || isNote(r.cells[0])):
			footnotes = append(footnotes, titleNotes(r)...)
		case !slices.Equal(r.cells, header.cells) || !hasOutputMark(header) && len(header.cells) < 3:
			rules = append(rules, r)
		}
	}
	return rules, footnotes
}

func (g *grid) columns(l *layout, indexes []int) (columns []dmn.Column) {
	for _, i := range indexes {
		name := strings.Join(strings.Fields(outputHeading.ReplaceAllString(l.header.cells[i], "")), " ")
		columns = append(columns, dmn.Column{Name: cmp.Or(name, g.name), Line: l.header.line, Ref: g.ref(i)})
	}
	return columns
}

// lostSymbol is what ≤ or ≥ turns into in an encoding that lacks it.
var lostSymbol = regexp.MustCompile(`^[?\x{FFFD}] *-?\d`)

var errorValue = regexp.MustCompile(`^#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!)$`)

const formulaHint = "type a cell that starts with = as text, after an apostrophe"

func (g *grid) rule(l *layout, r row) (dmn.Rule, error) {
	rule := dmn.Rule{ID: r.cell(l.id), Line: r.line}
	var remarks []string
	for i, cell := range r.cells {
		if cell != "" && slices.Contains(l.annotations, i) {
			remarks = append(remarks, cell)
		} else if errorValue.MatchString(cell) {
			return rule, g.place(r, i).Errorf("%s is a spreadsheet's error; %s", cell, formulaHint)
		}
		if cell != "" && l.header.cell(i) == "" && i != l.numbering {
			return rule, g.place(r, i).Errorf("%.40q is in a column that has no name; does a cell before it hold the separator?", cell)
		}
	}
	rule.Annotation = strings.Join(remarks, "; ")
	if needed := slices.Max(append(l.columns(), 0)) + 1; r.width > 0 && r.width < needed {
		return rule, dmn.Errorf(r.line, "the row has %d cells, but the table has %d columns", r.width, needed)
	}
	for _, i := range l.inputs {
		if lostSymbol.MatchString(r.cell(i)) {
			return rule, g.place(r, i).Errorf("%q has lost a symbol such as ≤ or ≥; save the file as UTF-8, or write <= and >=", r.cell(i))
		}
		rule.Conditions = append(rule.Conditions, r.cell(i))
	}
	for _, i := range l.outputs {
		rule.Outputs = append(rule.Outputs, r.cell(i))
	}
	return rule, nil
}
