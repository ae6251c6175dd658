package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"

	"evenkeel/web"
	"evenkeel/web/mail"
	"evenkeel/web/push"
	"evenkeel/web/telegram"
)

// channelSettings are the ways that a check-in can leave the app. None needs setting.
type channelSettings struct {
	PushHosts     []string `help:"Push services to accept besides the browsers' own, each as HOST, HOST:PORT or *.DOMAIN." env:"EVENKEEL_PUSH_HOSTS" placeholder:"HOST"`
	PushContact   string   `help:"An e-mail or https address at which push services can reach you. The default is the public URL." env:"EVENKEEL_PUSH_CONTACT" placeholder:"ADDRESS"`
	TelegramToken string   `help:"A Telegram bot's token, to offer the chat there." env:"EVENKEEL_TELEGRAM_TOKEN" placeholder:"TOKEN"`
	TelegramURL   string   `help:"Where the Bot API is." default:"https://api.telegram.org" env:"EVENKEEL_TELEGRAM_URL"`
	SMTPURL       string   `name:"smtp-url" help:"A mail server, as smtp://USER:PASSWORD@HOST:587 or smtps://…" env:"EVENKEEL_SMTP_URL" placeholder:"URL"`
	SMTPFrom      string   `name:"smtp-from" help:"The address that mail comes from." env:"EVENKEEL_SMTP_FROM" placeholder:"ADDRESS"`
}

// startCheckins runs the scheduler, the channels that are set up and the sweep of expired records.
// Links begin with site. Stopping waits for the work under way.
func (s channelSettings) startCheckins(ctx context.Context, services web.Services, site string, log *slog.Logger) (stop func(), err error) {
	checkins := services.Checkins
	if checkins.Push, err = push.New(ctx, push.Config{Contact: s.pushContact(site), MoreHosts: s.PushHosts}, checkins.Stage); err != nil {
		return nil, fmt.Errorf("can't set up notifications: %w", err)
	}
	if s.SMTPURL != "" {
		if checkins.Mail, err = mail.New(mail.Config{Server: s.SMTPURL, From: s.SMTPFrom, Site: site}, checkins.Library); err != nil {
			return nil, err
		}
	} else if s.SMTPFrom != "" {
		return nil, errors.New("--smtp-from needs --smtp-url")
	}
	runners := []func(context.Context, *slog.Logger){checkins.Run, services.Accounts.KeepSweeping}
	if s.TelegramToken != "" {
		config := telegram.Config{Token: strings.TrimSpace(s.TelegramToken), URL: s.TelegramURL, Site: site, ChatOff: checkins.ChatOff}
		bot, err := telegram.New(config, services.Engine, services.Accounts)
		if err != nil {
			return nil, err
		}
		checkins.Telegram, runners = bot, append(runners, bot.Run)
	}
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	for _, run := range runners {
		running.Go(func() { run(ctx, log) })
	}
	return func() { cancel(); running.Wait() }, nil
}

func (s channelSettings) pushContact(site string) string {
	if !strings.HasPrefix(site, "https:") {
		site = "evenkeel@localhost"
	}
	return cmp.Or(s.PushContact, site)
}

// site is the address that people use.
func (c *serveCommand) site() string {
	if c.PublicURL != nil {
		return c.PublicURL.Scheme + "://" + c.PublicURL.Host
	}
	return "http://" + c.Addr
}
