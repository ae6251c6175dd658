package coach_test

import (
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
)

var visit = []string{
	replaying, "Yes, that fits", "Not now", "they think I'm dull", "Scroll on my phone", "Sleep", "Not really", "to enjoy my evenings", "walk after dinner", "bye",
}

// BenchmarkTurnByHistory reports what a turn costs with 20,000 messages, as a multiple of its cost with 2,000.
func BenchmarkTurnByHistory(b *testing.B) {
	w := apptest.New(b)
	pay := func(m *apptest.Member) time.Duration {
		w.Advance(24 * time.Hour)
		start := time.Now()
		m.Say(visit...)
		return time.Since(start)
	}
	withHistory := func(messages int) *apptest.Member {
		m := w.Member()
		for range messages / (2 * len(visit)) {
			pay(m)
		}
		return m
	}
	few, many := withHistory(2_000), withHistory(20_000)
	var ofFew, ofMany time.Duration
	for b.Loop() {
		ofFew, ofMany = ofFew+pay(few), ofMany+pay(many)
	}
	b.ReportMetric(float64(ofMany)/float64(ofFew), "×")
	b.ReportMetric(ofMany.Seconds()*1000/float64(b.N*len(visit)), "ms/turn")
}
