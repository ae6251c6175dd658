package web_test

import (
	"net/http"
	"runtime"
	"slices"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/language"
	"evenkeel/views/paths"
)

// The model answers at once, so all of the time is ours: from posting the form to reading
// the first checked sentence. A built-in reply is timed in the same run, for scale.
func BenchmarkFirstSentence(b *testing.B) {
	site, model, member := withModel(b)
	with, without := scripted(site, member), scripted(site, site.Member())
	var streamed, builtIn []time.Duration
	after := []string{"after", "0"}
	for b.Loop() {
		site.Advance(time.Hour)
		answer := held(" Second.")
		model.Reply(answer)
		began := time.Now()
		sent := with.PostAsIs(paths.Chat, append(after, "text", replaying)...)
		events := follow(b, site, with, sent)
		events.until(b, "First sentence.")
		streamed = append(streamed, time.Since(began))
		close(answer.Gate)
		events.until(b, "event: done")
		site.Model.Wait()

		after[1], began = sent.Value("after"), time.Now()
		after[1] = without.PostAsIs(paths.Chat, append(after, "text", replaying)...).Is(http.StatusOK).Value("after")
		builtIn = append(builtIn, time.Since(began))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(streamed), "ms/first-sentence")
	b.ReportMetric(median(builtIn), "ms/built-in-reply")
}

func median(times []time.Duration) (milliseconds float64) {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

// Each iteration leaves one more member's reply open, both to the model and to a browser. The
// figure includes the far end of each connection, since those are in this process too.
func BenchmarkOpenStreams(b *testing.B) {
	site, model, _ := withModel(b, func(s *language.Settings) { s.Context, s.Timeout = 200_000, time.Hour })
	answer := held(" Second.")
	model.Reply(answer)
	inUse := func() float64 {
		var memory runtime.MemStats
		model.Forget()
		runtime.GC()
		runtime.GC() // the first only empties pools
		runtime.ReadMemStats(&memory)
		return float64(memory.HeapInuse+memory.StackInuse) / (1 << 20)
	}
	before := inUse()
	for b.Loop() {
		browser := scripted(site, site.Member().With(agree))
		follow(b, site, browser, browser.PostAsIs(paths.Chat, "text", replaying)).until(b, "First sentence.")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(inUse()-before, "MB")
	close(answer.Gate)
	site.Model.Wait()
	apptest.Holds(b, site.Log(), "!ERROR")
}
