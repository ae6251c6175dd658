// Package telegram is a second front end to the coach: a bot that runs the same turn as
// the browser and the API, and carries check-ins. One server polls and stores what
// arrives; any server answers it.
package telegram

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/checkin"
	"evenkeel/models/checkin/due"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

type Config struct {
	Token string
	URL   string // of the Bot API
	Site  string // begins every link to the app
	// ChatOff overrules an admin's switch. The bot still runs, to say where help is.
	ChatOff bool
}

type Bot struct {
	Config
	engine   *turn.Engine
	accounts *account.Service
	// id is the public part of the token, and server tells this process from others.
	id, server string
	username   atomic.Pointer[string]
	inbox      *due.Queue[store.TelegramUpdate]
	// helped is the last update that was read while storage was failing.
	helped int64
}

var tokenFormat = regexp.MustCompile(`^\d+:[\w-]+$`)

func New(config Config, engine *turn.Engine, accounts *account.Service) (*Bot, error) {
	if !tokenFormat.MatchString(config.Token) {
		return nil, errors.New("--telegram-token must be as BotFather gave it: digits, a colon, then letters and digits")
	}
	if api, err := url.Parse(config.URL); err != nil || api.Host == "" || api.Scheme != "https" && api.Scheme != "http" {
		return nil, errors.New("--telegram-url must look like https://api.telegram.org")
	}
	b := &Bot{Config: config, engine: engine, accounts: accounts, server: rand.Text()}
	b.id, _, _ = strings.Cut(config.Token, ":")
	b.inbox = due.NewQueue("telegram updates", func(ctx context.Context) (store.TelegramUpdate, bool, error) {
		return engine.DB.ClaimTelegramUpdate(ctx, b.id, engine.Now(), engine.Now().Add(due.Lease))
	}, b.answer)
	return b, nil
}

func (b *Bot) Username() string {
	if name := b.username.Load(); name != nil {
		return *name
	}
	return ""
}

// Send carries a check-in.
func (b *Bot) Send(ctx context.Context, parcel checkin.Parcel) error {
	return b.post(ctx, parcel.ChatID, b.postOf(parcel.Message), new(0))
}

var retries = due.Backoff{First: time.Second, Most: time.Minute}

// betweenPolls paces a server that is standing by, and one whose Bot API doesn't hold a poll open.
const betweenPolls = time.Second

// Run polls and answers until ctx ends.
func (b *Bot) Run(ctx context.Context, log *slog.Logger) {
	var answering sync.WaitGroup
	answering.Go(func() { b.inbox.Run(ctx, log) })
	for failures := 0; ctx.Err() == nil; {
		wait := time.NewTimer(betweenPolls)
		stored, err := b.poll(ctx, pollFor)
		if err == nil || ctx.Err() != nil {
			failures = 0
		} else {
			failures++
			log.Warn("can't get updates from Telegram", "error", err)
			wait.Reset(retries.After(failures, err))
		}
		if stored {
			b.inbox.Nudge()
			continue
		}
		select {
		case <-ctx.Done():
		case <-wait.C:
		}
	}
	answering.Wait()
	// If this fails, the next server only has to wait for the lease to end.
	_ = b.engine.DB.Write(context.WithoutCancel(ctx), func(q *store.Queries) error { return q.DropLease(b.lease(), b.server) })
}

// CatchUp does once what Run does continually.
func (b *Bot) CatchUp(ctx context.Context) error {
	_, err := b.poll(ctx, 0)
	return errors.Join(err, b.inbox.Drain(ctx))
}
