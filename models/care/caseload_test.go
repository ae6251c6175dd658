package care_test

import (
	"maps"
	"path"
	"slices"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/cmd/evenkeel/demo"
	"evenkeel/models/account"
	"evenkeel/models/care"
	"evenkeel/models/measure"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
)

type clinic struct {
	*apptest.World
	clinician account.Account
}

func demoClinic(t testing.TB, db *store.DB, clients int) clinic {
	w := apptest.On(t, db)
	apptest.Must(t, demo.Seed(t.Context(), db, apptest.Content(t), w.Now(), clients))
	clinician, err := w.Accounts.ByEmail(t.Context(), demo.ClinicianEmail)
	apptest.Must(t, err)
	return clinic{w, clinician}
}

func (c clinic) caseload(t testing.TB) care.Caseload {
	caseload, err := c.Care.Caseload(t.Context(), c.clinician)
	apptest.Must(t, err)
	return caseload
}

func (c clinic) queries(t testing.TB) int64 {
	tally := c.DB.Tally()
	c.caseload(t)
	return tally.Load()
}

func TestTheCaseloadPutsNeedFirstAndAgreesWithEachRecord(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		c := demoClinic(t, db, demo.Clients)
		clients := c.caseload(t).Clients
		counts := map[care.Need]int{}
		for _, client := range clients {
			counts[client.Need()]++
			record, err := c.Care.Record(t.Context(), c.clinician, client.ID, care.InRecord)
			apptest.Must(t, err)
			if !slices.Equal(record.Needs(), client.Needs()) || !record.LastSeen.Equal(client.LastSeen) {
				t.Errorf("%s: %v and %s in the caseload, %v and %s on their page", client.ClientName, client.Needs(), client.LastSeen, record.Needs(), record.LastSeen)
			}
		}
		want := map[care.Need]int{care.Flagged: 3, care.Worsening: 3, care.Stalled: 3, care.Late: 2, care.Quiet: 1, care.Unseen: 2, care.Steady: 16}
		inOrder := slices.IsSortedFunc(clients, func(a, b care.Attention) int { return int(a.Need() - b.Need()) })
		if !maps.Equal(counts, want) || !inOrder || clients[0].Flags.Gravest().Level != "red" {
			t.Errorf("needs %v, in order %t, first %s", counts, inOrder, clients[0].ClientName)
		}
		alike := map[string]func(testing.TB) *store.DB{"sqlite": storetest.SQLite, "postgres": storetest.Postgres}[path.Base(t.Name())]
		if few, many := demoClinic(t, alike(t), 1).queries(t), c.queries(t); few != many || few == 0 {
			t.Errorf("%d queries for one client, and %d for thirty", few, many)
		}
	})
}

func TestOverdueAndQuietOnBothSidesOfTheirThresholds(t *testing.T) {
	w := apptest.New(t)
	member, clinician := w.Member(), w.Clinician("Dr Quill")
	member.ShareWith(clinician, "M", care.Scores, care.Safety)
	member.Answer(measure.PHQ2, 0, 0)
	member.Answer(measure.GAD2, 0, 0)
	for _, step := range []struct {
		after time.Duration
		want  []care.Need
	}{
		{2*measure.Week - time.Minute, nil}, {time.Minute, []care.Need{care.Quiet}},
		{measure.Week - time.Minute, []care.Need{care.Quiet}}, {time.Minute, []care.Need{care.Late, care.Quiet}},
	} {
		w.Advance(step.after)
		if got := (clinic{w, clinician.Account}).caseload(t).Clients[0].Needs(); !slices.Equal(got, step.want) {
			t.Errorf("at %s: %v, want %v", w.Now(), got, step.want)
		}
	}
}

// BenchmarkCaseload takes turns between a clinic of 30 and one of 300, so that both meet the same noise.
func BenchmarkCaseload(b *testing.B) {
	const few, many = 30, 300
	small, large := demoClinic(b, storetest.SQLite(b), few), demoClinic(b, storetest.SQLite(b), many)
	smallQueries, largeQueries := small.queries(b), large.queries(b)
	timed := func(c clinic) float64 {
		began := time.Now()
		clients := len(c.caseload(b).Clients)
		return float64(time.Since(began).Microseconds()) / float64(clients)
	}
	var smallTimes, largeTimes []float64
	for b.Loop() {
		smallTimes, largeTimes = append(smallTimes, timed(small)), append(largeTimes, timed(large))
	}
	median := func(times []float64) float64 { return slices.Sorted(slices.Values(times))[len(times)/2] }
	ratio := median(largeTimes) / median(smallTimes)
	b.ReportMetric(float64(smallQueries), "queries@30")
	b.ReportMetric(float64(largeQueries), "queries@300")
	b.ReportMetric(median(smallTimes), "µs/client@30")
	b.ReportMetric(median(largeTimes), "µs/client@300")
	b.ReportMetric(ratio, "ratio")
	// Work that grew with the caseload would make the ratio ten; this leaves room for noise.
	if smallQueries != largeQueries || ratio > 1.5 {
		b.Errorf("%d and %d queries, and a client takes %.2f times as long among %d", smallQueries, largeQueries, ratio, many)
	}
}
