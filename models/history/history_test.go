package history_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/fault"
	"evenkeel/models/history"
	"evenkeel/models/memory/notes"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
	"evenkeel/models/turn"
)

// write stores texts as a member's messages, twenty to a session.
func write(t testing.TB, w *apptest.World, m *apptest.Member, texts ...string) {
	apptest.Must(t, w.DB.WriteAs(t.Context(), m.ID, func(data *store.Owned) error {
		for some := range slices.Chunk(texts, 20) {
			session, err := data.AddSession(w.Now())
			apptest.Must(t, err)
			for _, text := range some {
				apptest.Must(t, data.AddMessage(store.Message{SessionID: session, Sender: store.FromUser, Text: text, CreatedAt: w.Now()}))
			}
		}
		return nil
	}))
}

func marked(hits []history.Hit) (all string) {
	for _, hit := range hits {
		for _, span := range hit.Excerpt {
			if span.Matches {
				span.Text = "[" + span.Text + "]"
			}
			all += span.Text
		}
		all += "|"
	}
	return all
}

func TestSearchTakesItsQueryAsTextOnBothDatabases(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		m, archive := w.Member(), history.Archive{Stage: w.Engine.Stage}
		write(t, w, w.Member(), "somebody else's boss")
		write(t, w, m, "My Boss is 100% sure", "100 times sure", `a_b \ c`, "axb", "I can’t see ÉLODIE", "Привет", "sure, my boss", strings.Repeat("word ", 100)+"needle")
		for query, want := range map[string]string{
			"boss SURE":          "[sure], my [boss]|My [Boss] is 100% [sure]|",
			`“boss is”`:          "My [Boss is] 100% sure|",
			"100%":               "My Boss is [100%] sure|",
			"%":                  "My Boss is 100[%] sure|",
			"a_b":                `[a_b] \ c|`,
			`\`:                  `a_b [\] c|`,
			"can't e\u0301lodie": "I [can’t] see [ÉLODIE]|",
			"ПРИВЕТ":             "[Привет]|",
			"needle":             "…" + strings.Repeat("word ", 46) + "[needle]|",
			"' OR 1=1 --":        "",
			"\x00\xff":           "",
			`""`:                 "",
		} {
			if results, err := archive.Search(t.Context(), m.Account, query, 0); marked(results.Hits) != want || err != nil {
				t.Errorf("%q found %q, %v; want %q", query, marked(results.Hits), err, want)
			}
		}
		if _, err := archive.Search(t.Context(), m.Account, strings.Repeat("a", history.MaxQuery+1), 0); !fault.Is(err, fault.Invalid) {
			t.Errorf("too long a query gave %v", err)
		}
	})
}

func TestPagesOfMatchesMissNothing(t *testing.T) {
	w := apptest.New(t)
	m, archive := w.Member(), history.Archive{Stage: w.Engine.Stage}
	write(t, w, m, slices.Repeat([]string{"да", "нет"}, 65)...)
	var sizes []int
	for before := int64(0); len(sizes) == 0 || before != 0; {
		results, err := archive.Search(t.Context(), m.Account, "да", before)
		apptest.Must(t, err)
		sizes, before = append(sizes, len(results.Hits)), results.Older
	}
	if !slices.Equal(sizes, []int{30, 30, 5}) {
		t.Errorf("the pages held %v", sizes)
	}
}

func TestADeletedSessionLeavesNoWordsAndTheTalkGoesOn(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		m, archive := w.Member(), history.Archive{Stage: w.Engine.Stage}
		m.Say("I keep worrying about the rent", "bye")
		w.Advance(time.Hour)
		m.Say("I keep replaying the marmalade row", "not quite", "marmalade everywhere", "tell me it will be fine about the marmalade", "give me a plan for worry", "yes", "yes", "marmalade")
		listing, err := archive.Sessions(t.Context(), m.Account, 0)
		apptest.Must(t, err)
		doomed := listing.Sessions[0].ID
		apptest.Must(t, w.Engine.Change(t.Context(), m.Account, func(scene *turn.Scene) error { return notes.Summarise(scene, doomed, "You talked about marmalade.") }))

		if err := archive.Delete(t.Context(), w.Member().Account, doomed); !fault.Is(err, fault.NotFound) {
			t.Fatalf("another member's deletion gave %v", err)
		}
		apptest.Must(t, archive.Delete(t.Context(), m.Account, doomed))
		scene := w.Engine.View(t.Context(), m.Account)
		messages, _ := scene.Data.Messages(0, 0, 100)
		states, _ := scene.Data.FlowStates()
		facts, _ := scene.Data.Facts(store.FactFilter{})
		answers, _ := scene.Data.CourseAnswers("generalised-worry")
		apptest.Holds(t, fmt.Sprint(messages, states, facts, answers), "rent", "!marmalad")

		apptest.Holds(t, m.Say("hello").Text(), "!marmalade")
		if listing, err = archive.Sessions(t.Context(), m.Account, 0); len(listing.Sessions) != 2 || listing.Sessions[0].Opens != "hello" {
			t.Errorf("the sessions are %+v, %v", listing.Sessions, err)
		}
	})
}

// A query that matches nothing reads every message, and one with no ASCII in it reads them in Go.
func BenchmarkSearchOf20000Messages(b *testing.B) {
	b.Run("sqlite", func(b *testing.B) { benchmarkSearch(b, storetest.SQLite(b)) })
	b.Run("postgres", func(b *testing.B) { benchmarkSearch(b, storetest.Postgres(b)) })
}

func benchmarkSearch(b *testing.B, db *store.DB) {
	w := apptest.On(b, db)
	m, archive := w.Member(), history.Archive{Stage: w.Engine.Stage}
	write(b, w, m, slices.Repeat([]string{strings.Repeat("I keep going over what my boss said in the meeting. ", 4)}, 20_000)...)
	for _, query := range []string{"boss", "marmalade", "привет"} {
		b.Run(query, func(b *testing.B) {
			for b.Loop() {
				_, err := archive.Search(b.Context(), m.Account, query, 0)
				apptest.Must(b, err)
			}
		})
	}
}
