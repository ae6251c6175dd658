package finality_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/decision"
	"evenkeel/models/memory"
	"evenkeel/models/turn"
)

const factsPerDecision = 50

// logOf gives a member, on a database of their own, so many decisions spread evenly over so many days.
func logOf(b *testing.B, decisions, days int) *apptest.Member {
	w := apptest.New(b)
	m := w.Member().WithOCD()
	verbs, things := strings.Fields("Buy Sell Paint Insure Replace Repair Rent Lend"), strings.Fields("piano garage laptop bicycle caravan kitchen boiler camera fence")
	apptest.Must(b, w.Engine.Change(b.Context(), m.Account, func(scene *turn.Scene) error {
		for i := range decisions {
			name := fmt.Sprintf("%s the %s, plan %d", verbs[i%len(verbs)], things[i%len(things)], i)
			if i == decisions-1 {
				name = "Accept the job offer in Berlin"
			}
			d, err := decision.Record(scene, decision.Draft{Name: name, DecidedOn: memory.DaysOn(scene, -days*(decisions-1-i)/decisions)})
			for j := 0; j < factsPerDecision && err == nil; j++ {
				err = memory.Note(scene, d.ID, memory.MentionedIn, fmt.Sprintf("cost vs time, point %d", j), "notes", 1)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}))
	return m
}

// BenchmarkReask times whole turns against a log of 1,000 decisions and 50,000
// facts, and one a tenth of that, in alternation. It fails if the ratio is over 2.
func BenchmarkReask(b *testing.B) {
	for _, days := range []int{365, 1} {
		small, large := logOf(b, 100, days), logOf(b, 1000, days)
		for _, c := range [][2]string{{"by name", "Should I really accept the job offer in Berlin?"}, {"loosely", "am I sure about the Berlin job?"}} {
			b.Run(fmt.Sprintf("%s, logged over %d days", c[0], days), func(b *testing.B) {
				times := map[*apptest.Member][]time.Duration{}
				for b.Loop() {
					for _, m := range []*apptest.Member{small, large} {
						start := time.Now()
						reply := m.Say(c[1])
						times[m] = append(times[m], time.Since(start))
						apptest.Holds(b, reply.Text(), "time today", "Berlin")
					}
				}
				median := func(m *apptest.Member) float64 {
					return slices.Sorted(slices.Values(times[m]))[len(times[m])/2].Seconds()
				}
				ratio := median(large) / median(small)
				b.ReportMetric(1000*median(large), "ms/large")
				b.ReportMetric(ratio, "large/small")
				if ratio > 2 {
					b.Errorf("ten times the log costs %.2f times as much", ratio)
				}
			})
		}
	}
}
