package decision

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"evenkeel/models/memory"
	"evenkeel/models/turn"
)

// Draft is a decision as a member gives it. Only the name is needed.
type Draft struct {
	Name       string   `json:"name"`
	Project    string   `json:"project"`
	Aliases    []string `json:"aliases"`
	DecidedOn  string   `json:"decided_on"` // today, if empty
	Confidence *float64 `json:"confidence"`
	DecidedBy  string   `json:"decided_by"`
	Source     string   `json:"source"`
	TradeOffs  []string `json:"tradeoffs"`
	Rationale  string   `json:"rationale"`
	ReviewOn   string   `json:"review_on"`
	Supersedes int64    `json:"supersedes"`

	// Only a deliberation gives these.
	Evidence     []string `json:"-"`
	FollowedUrge *bool    `json:"-"`
}

const (
	// maxListed bounds the aliases and the trade-offs that one request can write.
	maxListed   = 100
	maxTradeOff = memory.MaxLiteral - len(tradeOffPrefix)
)

// Texts are the member's own words in it.
func (d Draft) Texts() []string {
	return slices.Concat([]string{d.Name, d.Project, d.DecidedBy, d.Source, d.Rationale}, d.Aliases, d.TradeOffs)
}

// settled fills in the date, drops empty list items and checks the rest. It leaves the name exactly as typed.
func (d Draft) settled(scene *turn.Scene) (Draft, error) {
	blank := func(text string) bool { return strings.TrimSpace(text) == "" }
	d.Aliases, d.TradeOffs = slices.DeleteFunc(slices.Clone(d.Aliases), blank), slices.DeleteFunc(slices.Clone(d.TradeOffs), blank)
	d.Project, d.Rationale = strings.TrimSpace(d.Project), turn.Clean(d.Rationale)
	d.DecidedOn = cmp.Or(d.DecidedOn, memory.Today(scene))

	check := memory.Check{}
	check.Given("name", d.Name, "Say what you decided.")
	for field, text := range map[string]string{"name": d.Name, "project": d.Project, "decided_by": d.DecidedBy, "source": d.Source} {
		check.Name(field, text)
	}
	check.Text("rationale", d.Rationale, turn.MaxMessageLength)
	tooMany := fmt.Sprintf("Give at most %d.", maxListed)
	check.Require(len(d.Aliases) <= maxListed, "aliases", tooMany)
	for _, alias := range d.Aliases {
		check.Name("aliases", alias)
	}
	check.Require(len(d.TradeOffs) <= maxListed, "tradeoffs", tooMany)
	for _, tradeOff := range d.TradeOffs {
		check.Text("tradeoffs", tradeOff, maxTradeOff)
	}
	if d.Confidence != nil {
		check.Confidence("confidence", *d.Confidence)
	}
	check.Date("decided_on", d.DecidedOn)
	// Tomorrow is allowed, since it is already today somewhere else.
	check.Require(d.DecidedOn <= memory.DaysOn(scene, 1), "decided_on", "That day hasn't come yet. Give the day on which you decided.")
	check.Date("review_on", d.ReviewOn)
	check.Require(d.ReviewOn == "" || d.ReviewOn >= d.DecidedOn || check["decided_on"] != "", "review_on", "The review can't come before the decision.")
	return d, check.Err()
}
