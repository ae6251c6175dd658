// Package measure holds the ratings, the questionnaires and the sleep diary, and
// reads progress from them. What follows a score is a suggestion, never a gate.
package measure

import (
	"slices"

	"evenkeel/models/fault"
)

// Questionnaire is a published scale. Its wording is fixed, so it is here and not in content/.
type Questionnaire struct {
	ID, Name string
	Topic    string
	Stem     string
	Items    []Item
	Bands    []Band
	// Panel and TotalCode are LOINC codes, where there are any.
	Panel, TotalCode string
	// Case is the total from which a score is of clinical note, and Reliable the
	// least change that is more than the scale's own noise. A short form has neither.
	Case, Reliable int
	// Short is the questionnaire made of this one's first items.
	Short *Questionnaire
}

type Item struct {
	Text, Code string
}

// Band names the totals from From up to the next band's.
type Band struct {
	From int
	Name string
}

const Credit = "The PHQ and GAD were developed by Drs Robert L. Spitzer, Janet B. W. Williams, Kurt Kroenke and colleagues, with a grant from Pfizer. They are free to reproduce."

// Options are the answers to every item. An answer's score is its index.
var Options = []Item{
	{"Not at all", "LA6568-5"},
	{"Several days", "LA6569-3"},
	{"More than half the days", "LA6570-1"},
	{"Nearly every day", "LA6571-9"},
}

const (
	phqStem = "Over the last 2 weeks, how often have you been bothered by any of the following problems?"
	gadStem = "Over the last 2 weeks, how often have you been bothered by the following problems?"
)

var phqItems = []Item{
	{"Little interest or pleasure in doing things", "44250-9"},
	{"Feeling down, depressed, or hopeless", "44255-8"},
	{"Trouble falling or staying asleep, or sleeping too much", "44259-0"},
	{"Feeling tired or having little energy", "44254-1"},
	{"Poor appetite or overeating", "44251-7"},
	{"Feeling bad about yourself — or that you are a failure or have let yourself or your family down", "44258-2"},
	{"Trouble concentrating on things, such as reading the newspaper or watching television", "44252-5"},
	{"Moving or speaking so slowly that other people could have noticed? Or the opposite — being so fidgety or restless that you have been moving around a lot more than usual", "44253-3"},
	{"Thoughts that you would be better off dead or of hurting yourself in some way", "44260-8"},
}

var gadItems = []Item{
	{"Feeling nervous, anxious, or on edge", "69725-0"},
	{"Not being able to stop or control worrying", "68509-9"},
	{"Worrying too much about different things", "69733-4"},
	{"Trouble relaxing", "69734-2"},
	{"Being so restless that it is hard to sit still", "69735-9"},
	{"Becoming easily annoyed or irritable", "69689-8"},
	{"Feeling afraid, as if something awful might happen", "69736-7"},
}

var screenBands = []Band{{0, "negative"}, {3, "positive"}}

var (
	PHQ2 = &Questionnaire{ID: "phq2", Name: "PHQ-2", Topic: "mood", Stem: phqStem, Items: phqItems[:2], Bands: screenBands, Panel: "55757-9", TotalCode: "55758-7"}
	GAD2 = &Questionnaire{ID: "gad2", Name: "GAD-2", Topic: "anxiety", Stem: gadStem, Items: gadItems[:2], Bands: screenBands}
	PHQ9 = &Questionnaire{
		ID: "phq9", Name: "PHQ-9", Topic: "mood", Stem: phqStem, Items: phqItems, Panel: "44249-1", TotalCode: "44261-6", Case: 10, Reliable: 6, Short: PHQ2,
		Bands: []Band{{0, "minimal"}, {5, "mild"}, {10, "moderate"}, {15, "moderately severe"}, {20, "severe"}},
	}
	GAD7 = &Questionnaire{
		ID: "gad7", Name: "GAD-7", Topic: "anxiety", Stem: gadStem, Items: gadItems, Panel: "69737-5", TotalCode: "70274-6", Case: 8, Reliable: 4, Short: GAD2,
		Bands: []Band{{0, "minimal"}, {5, "mild"}, {10, "moderate"}, {15, "severe"}},
	}

	// Questionnaires may only be added to, since reminders refer to their places.
	Questionnaires = []*Questionnaire{PHQ2, GAD2, PHQ9, GAD7}
	FullScales     = []*Questionnaire{PHQ9, GAD7}
)

// Named is nil when no questionnaire has the id.
func Named(id string) *Questionnaire {
	if i := slices.IndexFunc(Questionnaires, func(q *Questionnaire) bool { return q.ID == id }); i >= 0 {
		return Questionnaires[i]
	}
	return nil
}

func Find(id string) (*Questionnaire, error) {
	if q := Named(id); q != nil {
		return q, nil
	}
	return nil, fault.New(fault.NotFound, "There is no such questionnaire. There are phq2, gad2, phq9 and gad7.")
}

func (q *Questionnaire) Most() int { return len(q.Items) * (len(Options) - 1) }

func (q *Questionnaire) Band(total int) string {
	name := ""
	for _, band := range q.Bands {
		if total >= band.From {
			name = band.Name
		}
	}
	return name
}

// RiskItem is the index of the item that asks about death or self-harm, or -1.
func (q *Questionnaire) RiskItem() int { return slices.Index(q.Items, phqItems[8]) }
