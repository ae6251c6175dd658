package feel

import (
	"strings"
	"testing"
	"unicode/utf8"
)

// A value's source reads back as that value.
func FuzzExpression(f *testing.F) {
	eachCase(evaluations+syntaxErrors, func(source, _ string) { f.Add(source) })
	f.Fuzz(func(t *testing.T, source string) {
		names, env := testScope()
		x, err := Parse(source, names)
		if err != nil {
			return
		}
		x.References()
		env.run.budget = 50_000
		v := x.Eval(env)
		if _, scalar := Compare(v, v); !scalar || !utf8.ValidString(source) || len(v.String()) > maxNumeral || strings.Contains(v.String(), "@") {
			return
		}
		again, err := Parse(v.String(), nil)
		if err != nil || !Equal(again.Eval(NewEnv(nil)), v) {
			t.Errorf("%s gives %s, which does not read back: %v", source, v, err)
		}
	})
}

// Where tests have a Set, it agrees with them on every segment of its axis.
func FuzzTests(f *testing.F) {
	eachCase(unaryTests, func(source, _ string) { f.Add(source) })
	f.Add(`? in ("a", > "c"), not(? between "d" and "e")`)
	f.Add(`[@"2024-01-01"..@"2024-02-01"), null`)
	f.Fuzz(func(t *testing.T, source string) {
		tests, err := ParseTests(source, nil, "cell")
		if err != nil {
			return
		}
		set, ok := tests.Set()
		if !ok {
			return
		}
		axis := NewAxis(set.Kind, []*Set{set})
		inSet := make([]bool, axis.Null()+1)
		for _, span := range axis.Spans(set) {
			for segment := span.Start; segment < span.End; segment++ {
				inSet[segment] = true
			}
		}
		for segment, want := range inSet {
			v, exists := axis.Sample(int32(segment), false)
			if located, _ := axis.Locate(v); exists && (tests.Match(NewEnv(nil), v) != want || int(located) != segment) {
				t.Errorf("%s: the set and the tests differ on %s", source, Source(v))
			}
		}
	})
}

func FuzzJSON(f *testing.F) {
	f.Add(`{"a": [1.5e3, "b", null, {"c": true}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		v, err := FromJSON([]byte(text))
		if err != nil {
			return
		}
		written, _ := JSON{v}.MarshalJSON()
		if again, err := FromJSON(written); err != nil || !Equal(again, v) {
			t.Errorf("%s is written as %s: %v", text, written, err)
		}
	})
}
