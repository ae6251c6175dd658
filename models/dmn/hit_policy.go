package dmn

import (
	"fmt"
	"slices"
	"strings"

	"evenkeel/models/dmn/feel"
)

// HitPolicy says what a table gives when several rules match. Empty means Unique.
type HitPolicy string

const (
	Unique       HitPolicy = "U"
	First        HitPolicy = "F"
	Any          HitPolicy = "A"
	Priority     HitPolicy = "P"
	RuleOrder    HitPolicy = "R"
	OutputOrder  HitPolicy = "O"
	Collect      HitPolicy = "C"
	CollectSum   HitPolicy = "C+"
	CollectMin   HitPolicy = "C<"
	CollectMax   HitPolicy = "C>"
	CollectCount HitPolicy = "C#"
)

var hitPolicyNames = map[HitPolicy]string{
	Unique: "Unique", First: "First", Any: "Any", Priority: "Priority", RuleOrder: "Rule order", OutputOrder: "Output order",
	Collect: "Collect", CollectSum: "Collect sum", CollectMin: "Collect min", CollectMax: "Collect max", CollectCount: "Collect count",
}

func (h HitPolicy) Name() string { return hitPolicyNames[h] }

// SingleHit reports whether one rule gives the result, so that some rule has to match.
func (h HitPolicy) SingleHit() bool { return h == Unique || h == First || h == Any || h == Priority }

// Aggregates reports whether the outputs are reduced to one value.
func (h HitPolicy) Aggregates() bool { return len(h) > 1 }

// ParseHitPolicy reads a letter, a name or both: "F", "RULE ORDER", "C+", "C (sum)", "**U** (Unique)".
func ParseHitPolicy(text string) (HitPolicy, error) {
	written := squeeze(text)
	if written == "" {
		return Unique, nil
	}
	for policy, name := range hitPolicyNames {
		letter, word := squeeze(string(policy)), squeeze(name)
		aggregate := strings.TrimPrefix(word, "collect")
		spellings := []string{letter, word, letter + word, word + letter}
		if policy.Aggregates() {
			spellings = append(spellings, "c"+aggregate, "c"+word, "collect"+letter[1:], letter+"collect", letter+aggregate)
		}
		if slices.Contains(spellings, written) {
			return policy, nil
		}
	}
	return "", fmt.Errorf("%.40q is not a hit policy; use U, F, A, P, R, O, C, or C with sum, min, max or count", text)
}

func squeeze(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return strings.ContainsRune(" \t\u00a0*_`()-–—,:.", r) }), "")
}

// resolve turns the matching rules, in the table's order, into a result.
func (t *CompiledTable) resolve(env *feel.Env, matches []*Match) Result {
	if len(matches) > 1 {
		switch t.Policy {
		case Unique:
			return failure(matches, "%s match, but Unique allows only one", ruleList(matches))
		case Any:
			if slices.ContainsFunc(matches, func(m *Match) bool { return !m.SameOutputs(matches[0]) }) {
				return failure(matches, "%s match with different outputs, which Any does not allow", ruleList(matches))
			}
		case Priority:
			matches = []*Match{slices.MinFunc(matches, (*Match).ComparePriority)}
		case OutputOrder:
			slices.SortStableFunc(matches, (*Match).ComparePriority)
		}
	}
	for _, m := range matches {
		if m.fails {
			return failure(matches, "rule %d is marked FAIL", m.Number)
		}
	}
	if !t.Policy.SingleHit() {
		return t.gather(env, matches)
	}
	if len(matches) == 0 {
		return Result{Status: Fail, Reason: "no rule matches"}
	}
	return Result{Status: OK, Value: matches[0].value, Rules: matches}
}

func (t *CompiledTable) gather(env *feel.Env, matches []*Match) Result {
	values := make(feel.List, len(matches))
	for i, m := range matches {
		values[i] = m.value
	}
	result := Result{Status: OK, Rules: matches}
	if !t.Policy.Aggregates() {
		result.Value = values
		return result
	}
	// An empty output cell adds nothing.
	values = slices.DeleteFunc(values, func(v feel.Value) bool { return v == nil })
	switch t.Policy {
	case CollectSum:
		result.Value = started(env).Sum(values)
	case CollectMin:
		result.Value = feel.Min(values)
	case CollectMax:
		result.Value = feel.Max(values)
	default:
		result.Value = feel.Int(len(values))
	}
	if result.Value == nil && len(values) > 0 {
		return failure(matches, "%s cannot combine the outputs of %s", t.Policy.Name(), ruleList(matches))
	}
	return result
}

func ruleList(matches []*Match) string { return RuleList(Result{Rules: matches}.Numbers()) }

// maxListedRules keeps a message to a line or two.
const maxListedRules = 12

// RuleList writes rule numbers for a sentence: "rules 1, 2 and 5".
func RuleList(numbers []int) string {
	if len(numbers) == 1 {
		return fmt.Sprint("rule ", numbers[0])
	}
	var words []string
	for _, n := range numbers[:min(len(numbers), maxListedRules)] {
		words = append(words, fmt.Sprint(n))
	}
	if len(numbers) > maxListedRules {
		words = append(words, fmt.Sprint(len(numbers)-maxListedRules, " more"))
	}
	return "rules " + strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}
