package sheet

import (
	"errors"
	"slices"

	"evenkeel/models/dmn"
)

// strip is a column lifted out of its table, with its cells.
type strip struct {
	dmn.Column
	output    bool
	cells     []string
	languages []string
}

func (s Sheet) strips() (strips []strip) {
	for i, column := range s.Table.Columns() {
		lifted := strip{Column: column, output: s.IsOutput(i + 1), cells: s.Table.ColumnCells(i)}
		for _, rule := range s.Table.Rules {
			lifted.languages = append(lifted.languages, rule.Languages[i])
		}
		strips = append(strips, lifted)
	}
	return strips
}

// lay makes the table of these columns, of which the inputs come first.
func (s Sheet) lay(strips []strip) {
	t := s.Table
	t.Inputs, t.Outputs = nil, nil
	for i, rule := range t.Rules {
		t.Rules[i] = dmn.Rule{ID: rule.ID, Annotation: rule.Annotation}
	}
	for column, lifted := range strips {
		if lifted.output {
			t.Outputs = append(t.Outputs, lifted.Column)
		} else {
			t.Inputs = append(t.Inputs, lifted.Column)
		}
		for i := range t.Rules {
			lifted.layCell(&t.Rules[i], i, column)
		}
	}
}

func (s strip) layCell(rule *dmn.Rule, row, column int) {
	if s.output {
		rule.Outputs = append(rule.Outputs, s.cells[row])
	} else {
		rule.Conditions = append(rule.Conditions, s.cells[row])
	}
	if s.languages[row] != "" {
		if rule.Languages == nil {
			rule.Languages = map[int]string{}
		}
		rule.Languages[column] = s.languages[row]
	}
}

// addColumn goes beside the cursor if that is in a column of the same kind, and else last of its kind.
func (e *editor) addColumn(output bool) (string, error) {
	start, number, after := "Input ", len(e.Table.Inputs)+1, len(e.Table.Inputs)
	if output {
		start, number, after = "Output ", len(e.Table.Outputs)+1, e.Width()
	}
	if e.needColumn() == nil && e.IsOutput(e.At.Column) == output {
		after = e.At.Column
	}
	added := strip{output: output, cells: make([]string, e.Height()), languages: make([]string, e.Height())}
	if added.Name = unused(start, number, e.hasColumn); e.Table.Strict && !output {
		added.Expression = added.Name
	}
	return "add the column " + added.Name, e.insertColumn(after, added)
}

// insertColumn leaves the cursor on the new column's name.
func (e *editor) insertColumn(after int, added strip) error {
	e.lay(slices.Insert(e.strips(), after, added))
	e.At.Rule, e.At.Column = 0, after+1
	return dmn.CheckSize(0, e.Height(), e.Width())
}

func (e *editor) needColumn() error {
	if e.At.Column < 1 || e.At.Column > e.Width() {
		return errors.New("choose an input or an output column first")
	}
	return nil
}

func (e *editor) copyColumn() (string, error) {
	if err := e.needColumn(); err != nil {
		return "", err
	}
	name, twin := e.Heading(e.At.Column), e.strips()[e.At.Column-1]
	twin.Name, twin.Values = unused(name+" ", 2, e.hasColumn), slices.Clone(twin.Values)
	return "copy the column " + name, e.insertColumn(e.At.Column, twin)
}

func (e *editor) moveColumn(by int) (string, error) {
	if err := e.needColumn(); err != nil {
		return "", err
	}
	strips, from, to := e.strips(), e.At.Column-1, e.At.Column-1+by
	if to < 0 || to >= len(strips) || strips[to].output != strips[from].output {
		return "", errors.New("the column can't move further, since inputs stay to the left of outputs")
	}
	strips[from], strips[to] = strips[to], strips[from]
	e.lay(strips)
	e.At.Column += by
	return "move the column " + e.Heading(e.At.Column), nil
}

func (e *editor) deleteColumn() (string, error) {
	if err := e.needColumn(); err != nil {
		return "", err
	}
	if e.IsOutput(e.At.Column) && len(e.Table.Outputs) == 1 {
		return "", errors.New("a table needs an output column")
	}
	name := e.Heading(e.At.Column)
	e.lay(slices.Delete(e.strips(), e.At.Column-1, e.At.Column))
	return "delete the column " + name, nil
}
