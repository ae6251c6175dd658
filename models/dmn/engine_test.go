package dmn_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/formats"
	"evenkeel/models/dmn/internal/dmntest"
)

func expect(t *testing.T, engine *dmn.Engine, decision, inputs, want string) {
	t.Helper()
	result := engine.Evaluate(decision, dmntest.Inputs(t, inputs))
	outcome, reason, _ := strings.Cut(want, " because ")
	if dmntest.Outcome(result) != outcome || !strings.Contains(result.Reason, reason) {
		t.Errorf("%s for %s: got %s because %s; want %s", decision, inputs, dmntest.Outcome(result), result.Reason, want)
	}
}

func TestHitPolicies(t *testing.T) {
	// 0 matches no rule, 1 matches one, 2 matches two that agree, and 3 matches all three.
	for policy, want := range map[dmn.HitPolicy][4]string{
		dmn.Unique:       {"FAIL null [] because no rule", "ok 5 [1]", "FAIL null [1 2] because rules 1 and 2", "FAIL null [1 2 3]"},
		dmn.First:        {"FAIL null []", "ok 5 [1]", "ok 5 [1]", "ok 5 [1]"},
		dmn.Any:          {"FAIL null []", "ok 5 [1]", "ok 5 [1 2]", "FAIL null [1 2 3] because rules 1, 2 and 3"},
		dmn.Priority:     {"FAIL null []", "ok 5 [1]", "ok 5 [1]", "ok 0.1 [3]"},
		dmn.RuleOrder:    {"ok [] []", "ok [5] [1]", "ok [5, 5] [1 2]", "ok [5, 5, 0.1] [1 2 3]"},
		dmn.OutputOrder:  {"ok [] []", "ok [5] [1]", "ok [5, 5] [1 2]", "ok [0.1, 5, 5] [3 1 2]"},
		dmn.Collect:      {"ok [] []", "ok [5] [1]", "ok [5, 5] [1 2]", "ok [5, 5, 0.1] [1 2 3]"},
		dmn.CollectSum:   {"ok null []", "ok 5 [1]", "ok 10 [1 2]", "ok 10.1 [1 2 3]"},
		dmn.CollectMin:   {"ok null []", "ok 5 [1]", "ok 5 [1 2]", "ok 0.1 [1 2 3]"},
		dmn.CollectMax:   {"ok null []", "ok 5 [1]", "ok 5 [1 2]", "ok 5 [1 2 3]"},
		dmn.CollectCount: {"ok 0 []", "ok 1 [1]", "ok 2 [1 2]", "ok 3 [1 2 3]"},
	} {
		t.Run(policy.Name(), func(t *testing.T) {
			engine := dmntest.Compile(t, dmntest.Table(policy, "x | out: number: 0.1, 5", ">= 1 | 5", ">= 2 | 5", ">= 3 | 0.1"))
			for x := range want {
				expect(t, engine, dmntest.Name, fmt.Sprintf(`{"x": %d}`, x), want[x])
			}
		})
	}
}

func TestParseHitPolicy(t *testing.T) {
	for text, want := range map[string]dmn.HitPolicy{
		"": "U", "f": "F", "**U** (Unique)": "U", "RULE ORDER": "R", "output_order": "O", "C+": "C+", "COLLECT SUM": "C+",
		"C (min)": "C<", "**C#** (Collect count)": "C#", "X": "", "U (First)": "",
	} {
		if got, err := dmn.ParseHitPolicy(text); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestInputsOfATypedTable(t *testing.T) {
	engine := dmntest.Compile(t, dmntest.Table(dmn.First,
		"Due Date | Paid | Kind: string: a, b | Limit: number | Sum: number | out",
		"< 2024-01-01 | yes | any | any | any | old",
		"any | any | not(a) | any | any | FAIL",
		"any | any | any | any | > Limit | (Sum - Limit)",
		`any | any | any | any | null | "FAIL"`,
	))
	for inputs, want := range map[string]string{
		`{"due_date": "2023-12-31", "Paid": "yes"}`: `ok "old" [1]`,
		`{"Kind": "b"}`:              "FAIL null [2] because marked FAIL",
		`{"Limit": 1, "sum": "1.5"}`: "ok 0.5 [3]",
		`{}`:                         `ok "FAIL" [4]`,
		`{"Kind": "c"}`:              "FAIL null [] because not among the values of Kind",
		`{"Due Date": "soon"}`:       "FAIL null [] because Due Date needs a date",
	} {
		expect(t, engine, dmntest.Name, inputs, want)
	}
}

func TestADefaultAnswersWhenNoRuleMatches(t *testing.T) {
	table := dmntest.Table(dmn.Unique, "x | out", "1 | one")
	table.Outputs[0].Default = "many"
	result := dmntest.Compile(t, table).Evaluate(dmntest.Name, dmn.Inputs{"x": feel.Int(2)})
	if dmntest.Outcome(result) != `ok "many" []` || result.Output("out") != feel.String("many") {
		t.Errorf("got %+v", result)
	}
}

func open(t *testing.T, name string, edits ...string) *dmn.Engine {
	t.Helper()
	data, _ := os.ReadFile("testdata/" + name)
	model, err := formats.Read(name, []byte(strings.NewReplacer(edits...).Replace(string(data))))
	if err != nil {
		t.Fatal(err)
	}
	engine, err := dmn.Compile(model)
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

func TestBoxedLogic(t *testing.T) {
	engine := open(t, "library.dmn")
	returned := func(day, shelf string) string {
		return fmt.Sprintf(`{"Loan": {"due on": "2024-03-01", "shelf": %q}, "Returned": "2024-03-%s"}`, shelf, day)
	}
	expect(t, engine, "Fine", returned("01", "common"), "ok 0 []")
	expect(t, engine, "fine", returned("04", "rare, old"), "ok 7.5 []")
	expect(t, engine, "Fine", returned("11", "common"), "ok null [] because no rule matches")
	expect(t, engine, "Fine", returned("04", "rare"), "FAIL null [] because does not fit Loan")
	expect(t, engine, "Greeting", "{}", "FAIL null [] because JavaScript")
	expect(t, engine, "Letter", "{}", "FAIL null [] because it needs Greeting")
	expect(t, engine, "Payment", "{}", "FAIL null [] because imports are not supported")
	expect(t, engine, "Nothing", "{}", "FAIL null [] because there is no decision")
}

func TestATypedEntryUnwrapsAListOfOne(t *testing.T) {
	engine, _ := dmn.Compile(&dmn.Model{Decisions: []dmn.Decision{{Name: "d", Logic: &dmn.Context{Entries: []dmn.Entry{
		{Variable: dmn.Variable{Name: "n", Type: "number"}, Logic: &dmn.Literal{Text: "[1, 2][item > 1]"}},
		{Logic: &dmn.Literal{Text: "n + 1"}},
	}}}}})
	expect(t, engine, "d", "{}", "ok 3 []")
}

func TestCamundaHabits(t *testing.T) {
	engine := open(t, "camunda.dmn")
	expect(t, engine, "Seat", `{"miles": 1000, "tags": ["a"]}`, `ok {"row": 1, "drink": true} [1]`)
	expect(t, engine, "Seat", `{"Miles flown": 1000, "tags": ["x"]}`, `ok {"row": 30, "drink": null} [2]`)
	expect(t, engine, "Seat", `{"memberLevel": "Gold", "tags": []}`, `ok {"row": 1, "drink": true} [1]`)
	if faults := engine.Faults(); len(faults) > 0 {
		t.Error(faults)
	}
}

func TestAnUnquotedStringIsOfferedQuotes(t *testing.T) {
	engine := open(t, "camunda.dmn", `not("Plain")`, "Gold")
	expect(t, engine, "Seat", `{"miles": 1000, "tags": []}`, `FAIL null [] because line 10: rule 1, Level: there is no variable Gold; for the string, write "Gold"`)
	expect(t, engine, "Seat", `{"miles": 1, "tags": [], "Gold": "Plain"}`, `ok {"row": 1, "drink": true} [1]`)
	expect(t, engine, "Member level", `{"miles": 1}`, `ok "Plain" [2]`)
}

func TestModelsThatAreRefused(t *testing.T) {
	chain := func(length int, last string) (decisions []dmn.Decision) {
		for i := range length {
			decisions = append(decisions, dmn.Decision{Name: fmt.Sprint("d", i), Requires: []string{fmt.Sprint("d", i+1)}, Logic: &dmn.Literal{Text: "1"}})
		}
		decisions[length-1].Requires = []string{last}
		return decisions
	}
	backwards := chain(300, "")
	slices.Reverse(backwards)
	one := func(logic dmn.Logic) []dmn.Decision { return []dmn.Decision{{Name: "d", Logic: logic}} }
	for _, c := range []struct {
		decisions []dmn.Decision
		want      string
	}{
		{chain(3, "d1"), "cycle: d1 → d2 → d1"},
		{chain(300, ""), "200 levels"},
		{chain(dmn.MaxDecisions+1, ""), "5,000 decisions"},
		{backwards, "200 levels"},
		{append(chain(1, ""), chain(1, "")...), "two decisions"},
		{one(&dmn.Table{Rules: make([]dmn.Rule, dmn.MaxRules+1)}), "20,000 rules"},
		{one(&dmn.Table{Inputs: make([]dmn.Column, dmn.MaxColumns+1)}), "50 columns"},
		{one(&dmn.Table{Outputs: make([]dmn.Column, 1), Rules: []dmn.Rule{{Line: 7}}}), "line 7: rule 1 has 0 input and 0 output cells"},
		{one(&dmn.Literal{Text: strings.Repeat("[", 300)}), "200 levels"},
	} {
		if _, err := dmn.Compile(&dmn.Model{Decisions: c.decisions}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}
