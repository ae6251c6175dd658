// Package language puts a language model to work with code still in charge. The model
// words the coach's replies and check-ins, writes summaries, gives a second opinion on
// safety and argues against a choice. Everything that it says is checked, and whenever
// it fails, the built-in words stand. Its instructions are content/lines/prompt.yaml.
package language

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

// Model does nothing until it is connected.
type Model struct {
	Engine *turn.Engine

	settings Settings
	provider Provider
	log      *slog.Logger
	life     context.Context // of the work that outlasts a request
	end      context.CancelFunc
	working  sync.WaitGroup
	compiled atomic.Pointer[instructions]
}

type Settings struct {
	Protocol, Name string
	// Host is where members' words go, and Local says that it is this machine.
	Host  string
	Local bool
	// Context is the most tokens that the server takes, asking and answering together.
	Context int
	// DailyTokens is each member's budget, from their own midnight. Zero is no limit.
	DailyTokens   int
	Timeout       time.Duration
	SecondOpinion bool
}

const (
	// SmallestContext holds the compact instructions, a short exchange and a reply.
	SmallestContext = 2048
	// largestWindow bounds a turn's cost. Beyond it, a digest serves as well as the messages.
	largestWindow = 32_000
)

// window is how many tokens a request and its answer may take.
func (m *Model) window() int { return min(m.settings.Context, largestWindow) }

// answerRoom is far more than a short reply needs where there is room, since reasoning counts against it.
func (m *Model) answerRoom() int { return max(m.window()/10, 300) }

// Connect must come before any turn. When ctx ends, every reply under way falls back.
func (m *Model) Connect(ctx context.Context, provider Provider, settings Settings, log *slog.Logger) {
	m.provider, m.settings, m.log = provider, settings, log
	m.life, m.end = context.WithCancel(ctx)
}

// Wait returns when nothing is going on in the background.
func (m *Model) Wait() { m.working.Wait() }

// Close settles the replies under way, so it comes before the database's own.
func (m *Model) Close() {
	if m.provider != nil {
		m.end()
		m.Wait()
	}
}

// Settings reports false if no model is set up.
func (m *Model) Settings() (Settings, bool) { return m.settings, m.provider != nil }

func (m *Model) Patience() time.Duration { return m.settings.Timeout }

// Allowed reads consent afresh, because work in the background may outlast it.
func (m *Model) Allowed(scene *turn.Scene) (bool, error) {
	if m.provider == nil {
		return false, nil
	}
	user, err := scene.Data.User()
	if err != nil || !user.Profile.ModelConsent {
		return false, err
	}
	off, err := turnedOffBy(scene)
	return off == nil && err == nil, err
}

// TurnedOffBy names the member's clinicians who have turned the model off, if any have.
func (m *Model) TurnedOffBy(ctx context.Context, member account.Account) (string, error) {
	names, err := turnedOffBy(m.Engine.View(ctx, member))
	return strings.Join(names, " and "), err
}

func turnedOffBy(scene *turn.Scene) (names []string, err error) {
	shares, err := scene.Data.Shares()
	for _, share := range slices.DeleteFunc(shares, func(s store.Share) bool { return !s.ModelOff }) {
		names = append(names, share.ClinicianName)
	}
	return names, err
}

// background runs work that no request waits for.
func (m *Model) background(work func() error) {
	m.working.Go(func() {
		defer func() {
			// No middleware stands between this goroutine and the end of the process.
			if cause := recover(); cause != nil {
				m.log.Error("the language model's work panicked", "error", cause)
			}
		}()
		m.report(work())
	})
}

// report logs an error of our own. The model's failures are logged where they are counted.
func (m *Model) report(err error) {
	if _, counted := errors.AsType[*Failure](err); err != nil && !counted && !errors.Is(err, turn.ErrSettled) && !errors.Is(err, context.Canceled) {
		m.log.Error("the language model's work could not be stored", "error", err)
	}
}
