package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"evenkeel/cmd/evenkeel/app"
	"evenkeel/content"
	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/decision"
	"evenkeel/models/measure"
	"evenkeel/models/store"
	"evenkeel/models/turn"
	"evenkeel/web"
)

const (
	password = "a made-up member's password"
	// longestPractice is far more turns than any takes.
	longestPractice = 80
)

// history plays one member's weeks through the real services, so that the rows are those that use leaves behind.
type history struct {
	web.Services
	ctx    context.Context
	clock  time.Time
	member account.Account
}

// playHistory ends two days ago, so that the member's next visit is a new one.
func playHistory(ctx context.Context, folder string, weeks int) (err error) {
	snapshot, err := catalog.Load(content.Files)
	if err != nil {
		return err
	}
	db, err := store.OpenSQLite(ctx, folder)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	now := time.Now().UTC()
	h := &history{ctx: ctx, clock: now.AddDate(0, 0, -7*weeks)}
	h.Services = app.Wire(db, snapshot, func() time.Time { return h.clock })
	if h.member, err = h.Accounts.Add(ctx, emailOf(1), password, []account.Role{account.Member}); err != nil {
		return err
	}
	// It is about noon for everyone, since at night the coach does less.
	h.member, err = h.Accounts.UpdateProfile(ctx, h.member, func(p *account.Profile) {
		p.Country, p.Timezone = "GB", fmt.Sprintf("Etc/GMT%+d", now.Hour()-12)
	})
	for week := 0; week < weeks && err == nil; week++ {
		h.clock = now.AddDate(0, 0, -2-7*(weeks-1-week))
		// Counting back gives every length of history the same last weeks.
		err = h.play(weeks - 1 - week)
	}
	return err
}

func emailOf(member int) string { return fmt.Sprintf("member%d@bench.example", member) }

func (h *history) play(weeksAgo int) error {
	if weeksAgo%4 == 1 {
		name := fmt.Sprintf("%s, %d", decided[weeksAgo/4%len(decided)], h.clock.Year())
		_, err := decision.Log{Stage: h.Engine.Stage}.Record(h.ctx, h.member, decision.Draft{Name: name, TradeOffs: []string{"Time vs money"}})
		if err := errors.Join(err, h.practise(practised[weeksAgo/4%len(practised)])); err != nil {
			return err
		}
	}
	for _, text := range talks[weeksAgo%len(talks)] {
		if _, err := h.say(text); err != nil {
			return err
		}
		if err := h.rate(); err != nil {
			return err
		}
	}
	if weeksAgo%2 == 0 {
		return nil
	}
	_, depression := h.Measures.Submit(h.ctx, h.member, measure.PHQ9, measure.Answers{1, 1, 2, 1, 0, 1, 1, 0, 0}, "")
	_, anxiety := h.Measures.Submit(h.ctx, h.member, measure.GAD7, measure.Answers{2, 1, 2, 1, 0, 1, 1}, "")
	return errors.Join(depression, anxiety)
}

func (h *history) say(text string) (turn.Reply, error) {
	h.clock = h.clock.Add(time.Minute)
	outcome, err := h.Engine.Take(h.ctx, h.member, turn.Input{Text: text})
	return outcome.Reply, errors.Join(err, outcome.Lost)
}

// rate answers whatever ratings the chat page would be showing.
func (h *history) rate() error {
	for {
		question, err := h.Measures.Question(h.ctx, h.member)
		if question == nil || err != nil {
			return err
		}
		rating := measure.Rating{Kind: question.Kind, SessionID: question.SessionID}
		if question.Low != "" && question.Kind != measure.Rumination && question.Kind != measure.Avoidance {
			rating.Value = new(5)
		}
		if err := h.Measures.Rate(h.ctx, h.member, rating); err != nil {
			return err
		}
	}
}

func (h *history) practise(request string) error {
	reply, err := h.say(request)
	for turns := 0; reply.Step != nil && err == nil; turns++ {
		answer := reply.Choices[0].Label
		switch step := reply.Step; {
		case turns == longestPractice:
			return fmt.Errorf("%q doesn't come to an end", request)
		case step.Kind == catalog.Rate:
			answer = "5"
		case step.Kind == catalog.Ask, step.Kind == catalog.List && len(step.Items) < 3:
			answer = fmt.Sprintf("A few plain words of my own, number %d", turns)
		}
		reply, err = h.say(answer)
	}
	return err
}
