// Package memory is a member's private graph of entities and the facts about them.
package memory

import (
	"cmp"
	"time"

	"evenkeel/models/store"
	"evenkeel/models/turn"
)

// Graph serves the graph's three operations.
type Graph struct{ turn.Stage }

type Kind string

const (
	Person   Kind = "person"
	Project  Kind = "project"
	Decision Kind = "decision"
	Concept  Kind = "concept"
	Source   Kind = "source"
)

var Kinds = []Kind{Person, Project, Decision, Concept, Source}

type Predicate string

const (
	MentionedIn Predicate = "mentioned_in"
	DecidedIn   Predicate = "decided_in"
	Tagged      Predicate = "tagged"
	DependsOn   Predicate = "depends_on"
	BlockedBy   Predicate = "blocked_by"
	ResolvedBy  Predicate = "resolved_by"
	BelongsTo   Predicate = "belongs_to"
	ReportsTo   Predicate = "reports_to"
)

var Predicates = []Predicate{MentionedIn, DecidedIn, Tagged, DependsOn, BlockedBy, ResolvedBy, BelongsTo, ReportsTo}

// OverrideTag begins the tag that records an override. Such a fact is for the member's eyes only.
const OverrideTag = "override:"

type Entity struct {
	ID      int64    `json:"id"`
	Kind    Kind     `json:"kind"`
	Name    string   `json:"name"`
	Aliases []string `json:"aliases"`
}

// Fact is one event. The same thing said twice is two facts, so that it can be counted.
type Fact struct {
	ID        int64     `json:"id"`
	SubjectID int64     `json:"subject_id"`
	Subject   string    `json:"subject"`
	Predicate Predicate `json:"predicate"`
	// Object is the name of the entity ObjectID, or without one a literal.
	ObjectID   *int64    `json:"object_id"`
	Object     string    `json:"object"`
	Source     string    `json:"source"`
	Confidence float64   `json:"confidence"`
	RecordedAt time.Time `json:"recorded_at"`
}

// Facts returns the newest first.
func Facts(scene *turn.Scene, filter store.FactFilter) ([]Fact, error) {
	rows, err := scene.Data.Facts(filter)
	facts := make([]Fact, len(rows))
	for i, row := range rows {
		facts[i] = factOf(row)
	}
	return facts, err
}

func factOf(row store.Fact) Fact {
	return Fact{
		ID: row.ID, SubjectID: row.SubjectID, Subject: row.SubjectName, Predicate: Predicate(row.Predicate),
		ObjectID: row.ObjectID, Object: cmp.Or(row.ObjectName, row.Literal),
		Source: row.Source, Confidence: row.Confidence, RecordedAt: row.RecordedAt.UTC(),
	}
}

// Today is the date by the member's calendar, as the log writes dates.
func Today(scene *turn.Scene) string { return DaysOn(scene, 0) }

func DaysOn(scene *turn.Scene, days int) string {
	const noon = 12 // no clock change skips it
	return scene.Member.Local(scene.At(days, noon, 0)).Format(time.DateOnly)
}
