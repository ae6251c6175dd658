package memory_test

import (
	"math"
	"strconv"
	"strings"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/decision"
	"evenkeel/models/memory"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
	"evenkeel/models/turn"
)

func TestRecallEntity(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		m, other := w.Member(), w.Member()
		d := m.Decide(decision.Draft{Name: "Move to Köln", Aliases: []string{"the big move"}})
		id := strconv.FormatInt(d.ID, 10)
		for reference, want := range map[string]memory.Match{
			id: memory.ByID, "Move to Köln": memory.ByName, "MOVE TO KÖLN": memory.ByFolding, "The Big Move": memory.ByAlias,
			"move to koln": memory.ByLikeness, "Sell the car": memory.NoMatch, "%": memory.NoMatch,
		} {
			got, err := w.Graph().RecallEntity(t.Context(), m.Account, reference)
			if err != nil || got.Match != want || (got.Entity == nil) != (want == memory.NoMatch) {
				t.Errorf("%q matched by %s, want %s (%v)", reference, got.Match, want, err)
			}
			if theirs, _ := w.Graph().RecallEntity(t.Context(), other.Account, reference); theirs.Entity != nil {
				t.Errorf("another member recalled %q", reference)
			}
		}
	})
}

func TestRepeatsAreSeparateFactsAndOnlyTheNewest500Return(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		m := w.Member()
		same := memory.Statement{Subject: "Ana", Predicate: memory.Tagged, Object: "late", Confidence: 1}
		apptest.Must(t, w.Engine.Change(t.Context(), m.Account, func(scene *turn.Scene) (err error) {
			for i := 0; i < memory.MaxFacts && err == nil; i++ {
				_, err = memory.Record(scene, same)
			}
			return err
		}))
		w.Advance(time.Second)
		_, err := w.Graph().RecordFact(t.Context(), m.Account, memory.Statement{Subject: "Bo", Predicate: memory.ReportsTo, Object: "ana", Source: "chart"})
		apptest.Must(t, err)
		got, err := w.Graph().RecallEntity(t.Context(), m.Account, "Ana")
		apptest.Must(t, err)
		if newest := got.Facts[0]; len(got.Facts) != 500 || newest.Subject != "Bo" || newest.Object != "Ana" || !newest.RecordedAt.Equal(w.Now()) {
			t.Errorf("got %d facts, the newest %+v", len(got.Facts), newest)
		}
	})
}

func TestRecallDecisions(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		m := w.Member()
		old := m.Decide(decision.Draft{Name: "Old", Project: "Home", DecidedOn: "2026-01-01"})
		m.Decide(decision.Draft{Name: "New", Project: "home", DecidedOn: "2026-03-01", Supersedes: old.ID})
		_, err := w.Graph().RecordFact(t.Context(), m.Account, memory.Statement{Subject: "By fact", Predicate: memory.DecidedIn, Object: "Work", Confidence: 0.5})
		apptest.Must(t, err)
		for filter, want := range map[[2]string]string{
			{"", ""}: "By fact,New,Old,", {"HOME", ""}: "New,Old,", {"", "2026-03-01"}: "By fact,New,", {"Work", ""}: "By fact,", {"Nowhere", ""}: "",
		} {
			decided, err := w.Graph().RecallDecisions(t.Context(), m.Account, filter[0], filter[1])
			got := ""
			for _, d := range decided {
				got += d.Name + ","
				if (d.Supersedes != nil) != (d.Name == "New") {
					t.Errorf("%s supersedes %v", d.Name, d.Supersedes)
				}
			}
			if got != want || err != nil {
				t.Errorf("%q: got %q, want %q (%v)", filter, got, want, err)
			}
		}
	})
}

func TestABadStatementNamesItsFieldAndStoresNothing(t *testing.T) {
	w := apptest.New(t)
	m := w.Member()
	for want, change := range map[string]func(*memory.Statement){
		"predicate: Choose one of mentioned_in, decided_in": func(s *memory.Statement) { s.Predicate = "likes" },
		"confidence: Give a confidence from 0 to 1,":        func(s *memory.Statement) { s.Confidence = 1.01 },
		"confidence: ":           func(s *memory.Statement) { s.Confidence = math.NaN() },
		"object: That is 1 over": func(s *memory.Statement) { s.Object = strings.Repeat("é", 1001) },
		"source: That holds":     func(s *memory.Statement) { s.Source = "a\x00b" },
		"object_kind: ":          func(s *memory.Statement) { s.ObjectKind = "animal" },
	} {
		statement := memory.Statement{Subject: "Ana", Predicate: memory.Tagged, Object: "x"}
		change(&statement)
		if _, err := w.Graph().RecordFact(t.Context(), m.Account, statement); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if got, _ := w.Graph().RecallEntity(t.Context(), m.Account, "Ana"); got.Entity != nil {
		t.Error("a refused fact made its entity")
	}
}
