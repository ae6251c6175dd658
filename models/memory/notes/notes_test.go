package notes_test

import (
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/fault"
	"evenkeel/models/memory/notes"
	"evenkeel/models/turn"
)

func inScene(t *testing.T, w *apptest.World, m *apptest.Member, do func(*turn.Scene)) {
	apptest.Must(t, w.Engine.Change(t.Context(), m.Account, func(scene *turn.Scene) error {
		do(scene)
		return nil
	}))
}

func texts(t *testing.T, scene *turn.Scene) (all string) {
	found, err := notes.All(scene)
	apptest.Must(t, err)
	for _, note := range found {
		all += note.Text + ";"
	}
	return all
}

func TestASummaryIsReplacedUntilTheMemberCorrectsItAndGoesWithItsSession(t *testing.T) {
	w := apptest.New(t)
	var id int64
	inScene(t, w, w.Member(), func(scene *turn.Scene) {
		apptest.Must(t, notes.Summarise(scene, 1, "one"))
		apptest.Must(t, notes.Summarise(scene, 2, "early"))
		apptest.Must(t, notes.Summarise(scene, 2, "late"))
		apptest.Must(t, notes.Keep(scene, notes.Note{Kind: notes.Preference, Text: "be brief", SessionID: 2}))
		apptest.Holds(t, texts(t, scene), "be brief;late;one;", "!early")

		latest, err := notes.Latest(scene, notes.Summary)
		apptest.Must(t, err)
		apptest.Must(t, notes.Correct(scene, latest, "mine"))
		apptest.Must(t, notes.Summarise(scene, 2, "later"))
		apptest.Holds(t, texts(t, scene), "mine;one;", "!late")

		apptest.Must(t, notes.ForgetSession(scene, 2))
		apptest.Holds(t, texts(t, scene), "be brief;one;")
		latest, _ = notes.Latest(scene, notes.Summary)
		id = latest.ID
	})
	inScene(t, w, w.Member(), func(scene *turn.Scene) {
		if _, err := notes.Find(scene, id); !fault.Is(err, fault.NotFound) {
			t.Errorf("another member's note gave %v", err)
		}
	})
}

func TestTheLatestWishWins(t *testing.T) {
	w := apptest.New(t)
	for want, wishes := range map[notes.Manner][]string{
		{Brief: true}:                      {"I like detail", "I always want short answers"},
		{Detailed: true}:                   {"keep it brief", "your replies are too short"},
		{Gentle: true, NoHumour: true}:     {"be blunt", "don't be so blunt, and no jokes"},
		{Direct: true, FewQuestions: true}: {"don't sugarcoat things", "stop asking so many questions"},
		{NoOffers: true}:                   {"I don't want exercises"},
		{}:                                 {"my sister is called Ann"},
	} {
		inScene(t, w, w.Member(), func(scene *turn.Scene) {
			for _, wish := range wishes {
				apptest.Must(t, notes.Keep(scene, notes.Note{Kind: notes.Preference, Text: wish}))
			}
			if got, err := notes.MannerOf(scene); got != want || err != nil {
				t.Errorf("%q gave %+v, %v", wishes, got, err)
			}
		})
	}
}
