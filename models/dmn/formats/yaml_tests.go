package formats

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/internal/yamltree"
)

func (r *yamlReader) tests(list *yamltree.Node) (tests []dmn.Test) {
	for i, node := range r.list(list) {
		r.mapping(node, "a test", "given", "expect", "name")
		test := dmn.Test{Name: cmp.Or(r.text(node.Get("name")), fmt.Sprint("Test ", i+1)), Given: dmn.Answers{}, Expect: r.cell(node.Get("expect"), false), Line: node.Line}
		given := node.Get("given")
		if test.Expect == "" || given == nil || given.Shape != yamltree.Mapping {
			r.fail(node, `a test needs its inputs by name under "given", and its result under "expect"`)
			return nil
		}
		for _, answer := range given.Children {
			test.Given[answer.Key] = r.cell(answer, false)
		}
		tests = append(tests, test)
	}
	return tests
}

func (w *yamlWriter) tests(tests []dmn.Test) {
	if len(tests) > 0 {
		w.entry(2, "tests", "")
	}
	for _, test := range tests {
		var given flowMapping
		for _, key := range slices.Sorted(maps.Keys(test.Given)) {
			given.optional(key, test.Given[key])
		}
		w.dash = true
		w.optional(4, "name", test.Name)
		w.entry(4, "given", given.String())
		w.entry(4, "expect", yamlText(test.Expect))
	}
}
