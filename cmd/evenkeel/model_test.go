package main

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/models/language"
	"evenkeel/models/turn"
	"evenkeel/web/llm/llmtest"
)

// The wire protocols are tested here, because only this package links the Anthropic SDK.

// modelTrial is a member who has agreed to a model that speaks one protocol.
type modelTrial struct {
	*apptest.World
	server  *llmtest.Server
	member  *apptest.Member
	setting modelSetting
	log     strings.Builder
}

func onEachProtocol(t *testing.T, test func(*testing.T, *modelTrial)) {
	for provider, path := range map[string]string{"anthropic": "", "openai": "/v1"} {
		t.Run(provider, func(t *testing.T) {
			m := &modelTrial{World: apptest.New(t), server: llmtest.New(t)}
			m.member = m.Member(account.Member, account.Admin).With(func(p *account.Profile) { p.ModelConsent = true })
			m.setting = modelSetting{Provider: provider, URL: m.server.URL + path, Model: "tiny", Key: llmtest.Key, Timeout: time.Minute}
			m.connect(t)
			test(t, m)
			m.Model.Close()
			apptest.Holds(t, m.log.String(), "!"+llmtest.Key, "!marmalade")
		})
	}
}

func (m *modelTrial) connect(t *testing.T) {
	m.Model.Close()
	m.setting.connect(t.Context(), m.Model, slog.New(slog.NewTextHandler(&m.log, nil)))
}

// say begins a session, so that no flow takes the same words again for a sign of something.
func (m *modelTrial) say() turn.Reply {
	m.Advance(time.Hour)
	defer m.Model.Wait()
	return m.member.Say("I keep replaying the row about marmalade")
}

// fallsBack expects the built-in coach's reply, and one more failure with this cause.
func (m *modelTrial) fallsBack(t *testing.T, name string, cause language.Cause) {
	t.Helper()
	failures := func() int {
		report, err := m.Model.Report(t.Context(), m.member.Account)
		apptest.Must(t, err)
		for _, setback := range report.Failures {
			if setback.Cause == cause {
				return setback.Calls
			}
		}
		return 0
	}
	before, reply := failures(), m.say()
	if reply.By != turn.BuiltIn || !reply.FellBack || strings.Contains(reply.Text(), "So far") || failures() != before+1 {
		t.Errorf("%s: want a fall-back for %s, got %+v\n%s", name, cause, reply, m.log.String())
	}
}

func TestAModelWordsTheReply(t *testing.T) {
	onEachProtocol(t, func(t *testing.T, m *modelTrial) {
		m.server.Reply(llmtest.Answer{Reasoning: "hidden one", Pieces: []string{"<thi", "nk>You have OCD. hidden two</think>That row ", "is still going. What", " would end it?"}})
		if reply := m.say(); reply.By != turn.ByModel || reply.FellBack || strings.Join(reply.Paragraphs, "|") != "That row is still going. What would end it?" {
			t.Errorf("got %+v", reply)
		}
		request := m.server.Requests()[0]
		apptest.Holds(t, request.Header.Get("Authorization")+request.Header.Get("X-Api-Key"), llmtest.Key)
		apptest.Holds(t, request.Body, `"model":"tiny"`, `"stream":true`, "marmalade", "Postponement [A2]", "!temperature")
		if m.setting.Provider == "anthropic" {
			apptest.Holds(t, request.Body, "cache_control", "Time budget:", "Letting sleep come", "What the app teaches")
		}
		report, err := m.Model.Report(t.Context(), m.member.Account)
		if apptest.Must(t, err); report.Work[0].Usage != (language.Usage{Input: 1000, Output: 20}) {
			t.Errorf("counted %+v", report.Work[0])
		}
	})
}

func TestEveryFaultLeavesTheBuiltInReply(t *testing.T) {
	begun := []string{"So far so good. ", "And then"}
	onEachProtocol(t, func(t *testing.T, m *modelTrial) {
		for name, fault := range map[string]struct {
			answer llmtest.Answer
			cause  language.Cause
		}{
			"rate limited":          {llmtest.Answer{Status: 429, RetryAfter: "0"}, language.Overloaded},
			"told to wait a minute": {llmtest.Answer{Status: 429, RetryAfter: "60"}, language.Overloaded},
			"overloaded":            {llmtest.Answer{Status: 529, RetryAfter: "0"}, language.Overloaded},
			"loading":               {llmtest.Answer{Status: 503, RetryAfter: "0"}, language.Overloaded},
			"overflow":              {llmtest.Answer{Status: 400}, language.Overflow},
			"bad key":               {llmtest.Answer{Status: 401}, language.Unauthorized},
			"no such model":         {llmtest.Answer{Status: 404}, language.NotFound},
			"server error":          {llmtest.Answer{Status: 500}, language.Broken},
			"an error after 200":    {llmtest.Answer{Pieces: begun, Ending: llmtest.ErrorEvent}, language.Broken},
			"refusal":               {llmtest.Answer{Pieces: begun, Ending: llmtest.Refusal}, language.Refused},
			"out of tokens":         {llmtest.Answer{Pieces: begun, Ending: llmtest.OutOfTokens}, language.CutOff},
			"no finish reason":      {llmtest.Answer{Pieces: begun, Ending: llmtest.NoReason}, language.CutOff},
			"garbled":               {llmtest.Answer{Pieces: begun, Ending: llmtest.Garbled}, language.CutOff},
			"endless":               {llmtest.Says(strings.Repeat("on and ", 5000)), language.CutOff},
			"empty":                 {llmtest.Says(), language.Empty},
			"only reasoning":        {llmtest.Says("<think>So far so good."), language.Empty},
			"a failed check":        {llmtest.Says("So far so good. ", "You have O", "CD."), language.Diagnosis},
		} {
			m.server.Reply(fault.answer)
			m.fallsBack(t, name, fault.cause)
		}

		m.setting.DailyTokens = 1
		m.connect(t)
		asked := len(m.server.Requests())
		if m.fallsBack(t, "budget", language.BudgetSpent); len(m.server.Requests()) != asked {
			t.Error("the model was asked with the budget spent")
		}
		m.Advance(24 * time.Hour)
		m.server.Reply(llmtest.Answer{Status: 429, RetryAfter: "0"}, llmtest.Answer{Status: 529, RetryAfter: "0"}, llmtest.Says("Third time."))
		apptest.Holds(t, m.say().Text(), "Third time.")

		gone := httptest.NewServer(http.NotFoundHandler())
		gone.Close()
		working := m.setting.URL
		m.setting.DailyTokens, m.setting.URL = 0, gone.URL
		m.connect(t)
		m.fallsBack(t, "no server", language.Unreachable)

		m.setting.URL, m.setting.Timeout = working, 500*time.Millisecond
		m.connect(t)
		m.server.Reply(llmtest.Answer{Pieces: begun, Gate: make(chan struct{})})
		m.fallsBack(t, "stalled", language.TimedOut)
	})
}

func TestServeTakesTheModelFromTheEnvironment(t *testing.T) {
	model, data := llmtest.New(t), filepath.Join(t.TempDir(), "data")
	for _, step := range []struct{ name, value, complaint string }{
		{"PROVIDER", llmtest.Key, "EVENKEEL_LLM_PROVIDER must be anthropic or openai"},
		{"PROVIDER", "openai", "EVENKEEL_LLM_URL must be"},
		{"URL", model.URL + "/v1/", "EVENKEEL_LLM_MODEL must"},
		{"CONTEXT", "100", "EVENKEEL_LLM_MODEL must"},
		{"MODEL", "tiny", "at least 2048"},
	} {
		t.Setenv("EVENKEEL_LLM_"+step.name, step.value)
		apptest.Holds(t, command(t, exitUsage, "", "serve", "--data", data), step.complaint, "!"+llmtest.Key)
	}
	t.Setenv("EVENKEEL_LLM_CONTEXT", "2048")
	t.Setenv("EVENKEEL_LLM_KEY", llmtest.Key)
	address, log, stop := serving(t, "serve", "--data", data)
	defer stop()
	apptest.Holds(t, log, "model=tiny", "!"+llmtest.Key)
	command(t, 0, apptest.Password, "user", "add", "--data", data, "--email", "a@example.org", "--role", "member", "--password-stdin")
	token := strings.TrimSpace(command(t, 0, "", "token", "add", "--data", data, "--email", "a@example.org"))
	apptest.Holds(t, request(t, http.MethodPost, address+"/api/v1/messages", token, `{"text":"I keep replaying it"}`), `"by":"built-in"`)
	request(t, http.MethodPatch, address+"/api/v1/me", token, `{"model":true}`)
	apptest.Holds(t, request(t, http.MethodPost, address+"/api/v1/messages", token, `{"text":"It was on Monday"}`), `"by":"model"`, "The model speaks.")
}
