package web_test

import (
	"bufio"
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
	"evenkeel/models/turn"
	"evenkeel/views/paths"
	"evenkeel/web/llm/llmtest"
	"evenkeel/web/webtest"
)

// held is a reply that waits after its first sentence.
func held(rest ...string) llmtest.Answer {
	return llmtest.Answer{Pieces: append([]string{"First sentence."}, rest...), Gate: make(chan struct{})}
}

// stream is the events of a pending reply.
type stream struct {
	lines *bufio.Scanner
	close func() error
}

func follow(t testing.TB, site *webtest.Site, browser *webtest.Client, page webtest.Page) stream {
	t.Helper()
	response, err := browser.HTTP.Get(site.URL + page.Find("[data-follow]").Last().AttrOr("data-follow", ""))
	apptest.Must(t, err)
	t.Cleanup(func() { response.Body.Close() })
	if response.Header.Get("Content-Type") != "text/event-stream" || response.Uncompressed {
		t.Fatalf("got %s with %v", response.Status, response.Header)
	}
	return stream{bufio.NewScanner(response.Body), response.Body.Close}
}

// until returns everything up to the first line that holds a text.
func (s stream) until(t testing.TB, text string) (read string) {
	t.Helper()
	for s.lines.Scan() {
		if read += s.lines.Text() + "\n"; strings.Contains(s.lines.Text(), text) {
			return read
		}
	}
	t.Fatalf("the stream ended without %q:\n%s", text, read)
	return read
}

func scripted(site *webtest.Site, member *apptest.Member) *webtest.Client {
	browser := site.LogIn(member)
	browser.Header.Set("HX-Request", "true")
	browser.Header.Set("Sec-Fetch-Site", "same-origin")
	return browser
}

func TestAReplyStreamsAndSurvivesAReload(t *testing.T) {
	site, model, member := withModel(t)
	answer := held(" Second <script>alert(1)</script> sentence.")
	model.Reply(answer)
	browser, otherTab := scripted(site, member), site.LogIn(member)
	sent := browser.PostAsIs(paths.Chat, "text", replaying, "nonce", "n").Is(http.StatusOK, "Stop")
	events := follow(t, site, browser, sent)
	apptest.Holds(t, events.until(t, "First sentence."), "!Second")
	apptest.Must(t, events.close())

	browser.PostAsIs(paths.Chat, "text", replaying, "nonce", "n").Is(http.StatusOK, "already arrived")
	site.API(member).Get("/api/v1/messages").Is(http.StatusOK, replaying, `!"coach"`)
	events = follow(t, site, otherTab, otherTab.Get(paths.Chat).Is(http.StatusOK, "First sentence.", "Stop"))
	close(answer.Gate)
	apptest.Holds(t, events.until(t, "event: done"), "!<script>")

	page := otherTab.Get(paths.Chat).Is(http.StatusOK, "First sentence. Second <script>alert(1)</script> sentence.", "!Stop")
	if page.Find(".message").Length() != 2 || page.Find("#log script").Length() > 0 || strings.Count(model.Heard(), `"stream":true`) != 2 {
		t.Errorf("the model was asked %d times for:\n%s", len(model.Requests()), page.Body)
	}
	stranger := site.LogIn(site.Member())
	stranger.Get(paths.ReplyEvents(2)).Is(http.StatusNotFound, "!sentence")
	stranger.Get(paths.Reply(2)).Is(http.StatusNotFound)
}

func TestAStoppedSentenceIsNeverSent(t *testing.T) {
	site, model, member := withModel(t)
	answer := held(" Call 5", "55. ", "0100 now.", " Third.")
	model.Reply(answer)
	browser := scripted(site, member)
	events := follow(t, site, browser, browser.PostAsIs(paths.Chat, "text", replaying))
	events.until(t, "First sentence.")
	close(answer.Gate)
	apptest.Holds(t, events.until(t, "event: done"), "!Call", "!Third")
	browser.Get(paths.Reply(2)).Is(http.StatusOK, "The built-in coach answered", "!First sentence.")
}

func TestAFormWithoutScriptsGetsTheWholeReply(t *testing.T) {
	site, _, member := withModel(t)
	site.LogIn(member).Post(paths.Chat, "text", replaying).Is(http.StatusOK, "The model speaks.", "!Stop")
}

func TestAReplyIsSettledOnceAcrossServers(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		one, other, model := apptest.On(t, db), apptest.On(t, db), llmtest.New(t)
		model.Connect(one.Model)
		model.Connect(other.Model)
		member := one.Member(account.Member, account.Admin).With(agree).Account
		// begin leaves a reply half written on the first server, by a client that has gone.
		begin := func(clientID string, answer llmtest.Answer) int64 {
			model.Reply(answer)
			ctx, leave := context.WithCancel(t.Context())
			outcome, err := one.Engine.Begin(ctx, member, turn.Input{Text: "It was about the " + clientID, ClientID: clientID})
			leave()
			apptest.Must(t, err)
			for message, err := range one.Engine.Follow(t.Context(), member, outcome.PendingID) {
				if apptest.Must(t, err); len(message.Reply.Pending.Written) > 0 {
					break
				}
			}
			return outcome.PendingID
		}
		resend := func(clientID string) turn.Outcome {
			outcome, err := other.Engine.Take(t.Context(), member, turn.Input{Text: "again", ClientID: clientID})
			if apptest.Must(t, err); !outcome.Resent || outcome.Pending != nil {
				t.Errorf("got %+v", outcome)
			}
			return outcome
		}

		answer := held(" Second sentence.")
		begin("car", answer)
		model.Reply(llmtest.Says("Meanwhile."))
		meanwhile, err := other.Engine.Take(t.Context(), member, turn.Input{Text: "And the garage too"})
		apptest.Must(t, err)
		close(answer.Gate)
		apptest.Holds(t, meanwhile.Text()+resend("car").Text(), "Meanwhile.", "First sentence. Second sentence.")

		id := begin("shed", held(" Never."))
		apptest.Must(t, errors.Join(other.Engine.Stop(t.Context(), member, id), other.Engine.Stop(t.Context(), member, id)))
		<-model.Hangups
		if stopped := resend("shed"); !stopped.Stopped || stopped.Paragraphs[0] != "First sentence." {
			t.Errorf("got %+v", stopped)
		}

		// To the others, a server that has died is one that writes no more. If it wakes, it is too late.
		answer = held(" Too late.")
		begin("roof", answer)
		one.Advance(2 * time.Minute)
		other.Advance(2 * time.Minute)
		before := resend("roof")
		close(answer.Gate)
		one.Model.Wait()
		if after := resend("roof"); !before.FellBack || after.Text() != before.Text() {
			t.Errorf("got %+v, and then %+v", before, after)
		}

		begin("fence", held(" Never."))
		one.Model.Close()
		wantBy(t, resend("fence").Reply, turn.BuiltIn)
		report, err := other.Model.Report(t.Context(), member)
		if apptest.Must(t, err); report.Work[0].Calls != 5 {
			t.Errorf("five turns made %+v", report.Work)
		}
		if messages, _ := other.Engine.History(t.Context(), member, 0, 0, 99); len(messages) != 10 {
			t.Errorf("five turns left %d messages", len(messages))
		}
	})
}
