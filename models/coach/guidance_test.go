package coach

import (
	"slices"
	"strings"
	"testing"

	"evenkeel/content"
	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/store"
	"evenkeel/models/understand"
)

func TestGuidance(t *testing.T) {
	snapshot, err := catalog.Load(content.Files)
	if err != nil {
		t.Fatal(err)
	}
	type now = circumstances
	type uses = map[string]store.PracticeUse
	for name, c := range map[string]struct {
		now          now
		uses         uses
		first, never string
	}{
		"rumination":       {now: now{cycle: understand.Rumination}, first: "M2 A2 A3 A4 A5 A1 B1 B3"},
		"worry":            {now: now{cycle: understand.Worry}, first: "A2 A3 C2 U3 A1 C3"},
		"avoidance":        {now: now{cycle: understand.Avoidance}, first: "B1 B2 B4 C3 A6 C1"},
		"perfectionism":    {now: now{cycle: understand.Perfectionism}, first: "C5 C4 C3 M1 M2"},
		"self-criticism":   {now: now{cycle: understand.SelfCriticism}, first: "A3 A4 C5 A5 C1 C6"},
		"symptom fixation": {now: now{cycle: understand.SymptomFixation}, first: "A3 A1 A6 B4 C2"},
		"insomnia":         {now: now{cycle: understand.Insomnia}, first: "A2 B5 A3 C2"},
		"no cycle":         {first: "U1 M4 U2 M3", never: "R1 R2 R3"},

		"high distress":              {now: now{cycle: understand.Perfectionism, distress: new(8)}, first: "U2 U1 U4 U5 U6 A2 A3 U3"},
		"high distress lifts stage":  {now: now{distress: new(9), readiness: account.Precontemplation}, first: "U2 U1 U4"},
		"moderate distress":          {now: now{cycle: understand.Worry, distress: new(7)}, first: "A3 A2"},
		"low distress builds skills": {now: now{cycle: understand.Worry, distress: new(3)}, first: "A1 C3 A2"},

		"can't stop thinking":     {now: now{cycle: understand.Worry, cannotStop: true}, first: "A2 A3 U3 A1 M2"},
		"over half an hour a day": {now: now{cycle: understand.Worry, distress: new(2), dailyMinutes: new(31)}, first: "A1 A2 A3 U3"},
		"half an hour a day":      {now: now{cycle: understand.Worry, dailyMinutes: new(30)}, first: "A2 A3 C2"},

		"avoidance with little time":  {now: now{cycle: understand.Avoidance, minutes: new(5)}, first: "U6 A6", never: "B1 B2"},
		"two minutes, off the lines":  {now: now{cycle: understand.SelfCriticism, minutes: new(2)}, first: "U5 U2 U1", never: "A3 M3"},
		"two minutes, only universal": {now: now{cycle: understand.Insomnia, minutes: new(1)}, first: "U2 U1"},
		"two minutes lift stage":      {now: now{cycle: understand.Worry, minutes: new(2), readiness: account.Precontemplation}, first: "U3"},
		"ten minutes":                 {now: now{cycle: understand.Insomnia, minutes: new(15)}, first: "A2 A3", never: "B5"},
		"night":                       {now: now{cycle: understand.Rumination, night: true}, first: "A2 A3", never: "M2 A1"},

		"precontemplation": {now: now{cycle: understand.Worry, readiness: account.Precontemplation}, first: "U2 U1 M3", never: "M4 A2"},
		"contemplation":    {now: now{cycle: understand.SelfCriticism, readiness: account.Contemplation}, first: "A4 C5", never: "A3"},
		"maintenance":      {now: now{readiness: account.Maintenance}, first: "R1 R3"},

		"checking": {now: now{cycle: understand.Worry, checking: true}, first: "B6 A3 B2", never: "C1 C2"},
		"cautions": {now: now{cycle: understand.Avoidance, cautious: true}, first: "B1 A6", never: "B2 B4 C3 C6"},

		"what has helped":    {now: now{cycle: understand.Worry}, uses: uses{"C2": {Runs: 4, Helped: 1}}, first: "C2 A2"},
		"what is less used":  {now: now{cycle: understand.Worry}, uses: uses{"A2": {Runs: 1}}, first: "A3 C2 A2"},
		"a second run today": {now: now{cycle: understand.Worry}, uses: uses{"A2": {Runs: 2, Helped: 2, Today: 2}}, first: "A2"},
		"a third run today":  {now: now{cycle: understand.Worry}, uses: uses{"A2": {Runs: 3, Helped: 3, Today: 3}}, first: "A3", never: "A2"},
	} {
		if c.now.readiness == "" {
			c.now.readiness = account.Action
		}
		ranked, err := rank(snapshot, c.now, c.uses)
		var ids []string
		for _, s := range ranked {
			ids = append(ids, s.practice.ID)
		}
		barred := slices.ContainsFunc(strings.Fields(c.never), func(id string) bool { return slices.Contains(ids, id) })
		if got := strings.Join(ids, " "); err != nil || barred || !strings.HasPrefix(got, c.first) {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}
