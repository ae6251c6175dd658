package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"evenkeel/models/dmn"
)

// MaxTests are run after every edit, so there is a limit.
const MaxTests = 200

func (e *editor) addTable() (string, error) {
	name := unused("Decision ", len(e.Model.Decisions)+1, e.hasDecision)
	e.Model.Decisions = append(e.Model.Decisions, newDecision(name))
	e.At = Cursor{Sheet: 1 + slices.IndexFunc(e.Sheets(), func(s Sheet) bool { return s.Decision.Name == name })}
	return "add " + name, nil
}

func (e *editor) deleteTable() (string, error) {
	name := e.Decision.Name
	for _, other := range e.Sheets() {
		if slices.Contains(other.Decision.Requires, name) {
			return "", fmt.Errorf("%s requires %s, so change that first", other.Decision.Name, name)
		}
	}
	if len(e.Model.Decisions)+len(e.Model.Knowledge) == 1 {
		return "", errors.New("a model needs a decision; delete the whole model instead")
	}
	named := func(d dmn.Decision) bool { return d.Name == name }
	e.Model.Decisions, e.Model.Knowledge = slices.DeleteFunc(e.Model.Decisions, named), slices.DeleteFunc(e.Model.Knowledge, named)
	e.At = Cursor{Sheet: e.At.Sheet}
	return "delete " + name, nil
}

// saveTest replaces a test of the same inputs, which is how a changed result is accepted.
func (e *editor) saveTest() (string, error) {
	test := dmn.Test{Name: Line(e.Test.Name), Expect: Line(e.Test.Expect), Given: dmn.Answers{}}
	for key, answer := range e.Test.Given {
		if answer = Line(answer); answer != "" {
			test.Given[key] = answer
		}
	}
	if test.Expect == "" {
		engine, err := dmn.Compile(e.Model)
		if err != nil {
			return "", err
		}
		result := engine.Try(e.Decision.Name, test.Given)
		if result.Broken {
			return "", fmt.Errorf("there is no result to expect, since %s", result.Reason)
		}
		test.Expect = result.Text()
	}
	tests := &e.Decision.Tests
	at := slices.IndexFunc(*tests, func(saved dmn.Test) bool { return maps.Equal(saved.Given, test.Given) })
	if at < 0 {
		at, *tests = len(*tests), append(*tests, dmn.Test{})
	}
	switch other := e.findTest(test.Name); {
	case len(*tests) > MaxTests:
		return "", fmt.Errorf("a decision may have at most %d saved tests", MaxTests)
	case test.Name != "" && other >= 0 && other != at:
		return "", fmt.Errorf("another test is named %.60q", test.Name)
	}
	test.Name = cmp.Or(test.Name, (*tests)[at].Name, unused("Test ", at+1, func(name string) bool { return e.findTest(name) >= 0 }))
	(*tests)[at] = test
	return fmt.Sprintf("save the test “%s”", test.Name), nil
}

func (s Sheet) findTest(name string) int {
	return slices.IndexFunc(s.Decision.Tests, func(test dmn.Test) bool { return test.Name == name })
}

func (e *editor) deleteTest() (string, error) {
	at := e.findTest(e.onlyText())
	if at < 0 {
		return "", errors.New("there is no such test")
	}
	e.Decision.Tests = slices.Delete(e.Decision.Tests, at, at+1)
	return fmt.Sprintf("delete the test “%s”", e.onlyText()), nil
}
