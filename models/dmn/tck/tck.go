// Package tck runs test files in the form of the DMN Technology Compatibility Kit.
package tck

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/internal/xmltree"
)

// ErrNotTests is for well-formed XML of another kind.
var ErrNotTests = errors.New("not a file of test cases")

// Suite is one test file.
type Suite struct {
	// Model is the name of the model's file, which lies beside the test file.
	Model string
	Cases []Case
}

type Case struct {
	ID       string
	Inputs   dmn.Inputs
	Expected []Expectation
	// problem is why the case cannot be run.
	problem error
}

type Expectation struct {
	Decision string
	Value    feel.Value
	// Error is set where the decision is expected to have no value.
	Error bool
}

func Read(data []byte) (*Suite, error) {
	root, err := xmltree.Parse(data)
	if err != nil {
		return nil, err
	}
	if root.Name != "testCases" {
		return nil, ErrNotTests
	}
	suite := &Suite{Model: root.First("modelName").Text()}
	for i, element := range root.All("testCase") {
		c := Case{ID: element.Attr("id"), Inputs: dmn.Inputs{}}
		if c.ID == "" {
			c.ID = fmt.Sprint(i + 1)
		}
		if kind := element.Attr("type"); kind != "" && kind != "decision" {
			c.problem = fmt.Errorf("tests of the type %q are not supported", kind)
		}
		for _, input := range element.All("inputNode") {
			c.Inputs[input.Attr("name")] = c.value(input)
		}
		for _, result := range element.All("resultNode") {
			c.Expected = append(c.Expected, Expectation{result.Attr("name"), c.value(result.First("expected")), result.Attr("errorResult") == "true"})
		}
		if len(c.Expected) == 0 {
			c.problem = errors.New("it expects no result")
		}
		suite.Cases = append(suite.Cases, c)
	}
	return suite, nil
}

func isNil(element *xmltree.Element) bool { return element == nil || element.Attr("nil") == "true" }

func (c *Case) value(element *xmltree.Element) feel.Value {
	if components := element.All("component"); len(components) > 0 {
		entries := &feel.Context{}
		for _, component := range components {
			entries.Put(component.Attr("name"), c.value(component))
		}
		return entries
	}
	if list := element.First("list"); !isNil(list) {
		items := feel.List{}
		for _, item := range list.All("item") {
			items = append(items, c.value(item))
		}
		return items
	}
	if scalar := element.First("value"); !isNil(scalar) {
		return c.scalar(scalar)
	}
	return nil
}

func (c *Case) scalar(element *xmltree.Element) feel.Value {
	typeName := element.Attr("type")
	typeName = typeName[strings.Index(typeName, ":")+1:]
	var v feel.Value
	if t := feel.BuiltinType(typeName); t != nil {
		v = t.Kind.Parse(element.RawText())
	} else if typeName == "duration" {
		v = feel.ParseTemporal(element.Text())
	} else {
		v = feel.String(element.RawText())
	}
	if v == nil {
		c.problem = dmn.Errorf(element.Line, "%.40q is not a %s", element.Text(), typeName)
	}
	return v
}

// Run gives nil if every result of the case is as expected.
func (c *Case) Run(engine *dmn.Engine) error {
	if c.problem != nil {
		return c.problem
	}
	var wrong []error
	for _, want := range c.Expected {
		_, exists := engine.Decision(want.Decision)
		switch got := engine.Evaluate(want.Decision, c.Inputs); {
		case got.Broken && (!want.Error || !exists):
			// Its value is null, but that must not pass for an expected null.
			wrong = append(wrong, fmt.Errorf("%s: %s", want.Decision, got.Reason))
		case !near(got.Value, want.Value):
			message := fmt.Sprintf("%s: want %s, got %s", want.Decision, feel.Source(want.Value), feel.Source(got.Value))
			wrong = append(wrong, errors.New(strings.TrimSuffix(message+": "+got.Reason, ": ")))
		}
	}
	return errors.Join(wrong...)
}

// tolerance is the kit's own: its expected numbers are rounded.
var tolerance, _ = feel.ParseNumber("1e-8")

func near(got, want feel.Value) bool {
	if feel.KindOf(got) != feel.KindOf(want) {
		return false
	}
	switch want := want.(type) {
	case feel.Number:
		env := feel.NewEnv(nil)
		distance, ok := feel.Max(feel.List{env.Arithmetic("-", got, want), env.Arithmetic("-", want, got)}).(feel.Number)
		return ok && distance.Cmp(tolerance) <= 0
	case feel.List:
		return slices.EqualFunc(got.(feel.List), want, near)
	case *feel.Context:
		entries := got.(*feel.Context)
		for key, v := range want.All() {
			if entry, ok := entries.Get(key); !ok || !near(entry, v) {
				return false
			}
		}
		return entries.Len() == want.Len()
	}
	return feel.Equal(got, want)
}
