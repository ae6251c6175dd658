package scenario

import (
	"context"
	"errors"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/turn"
)

// Plans serves the pages. The chat has Flow.
type Plans struct{ turn.Stage }

// Page is a member's plan, and the others that they could choose.
type Page struct {
	Course
	Agenda
	// Talks are what the member has said in this scenario's talks.
	Talks  []Talk
	Advice string
	// Fit is set only for someone who is on no plan.
	Fit     Fit
	Content *catalog.Snapshot
	Now     time.Time
}

type Talk struct {
	ID, Name string
	Answers  []turn.Note
}

func (p Plans) Page(ctx context.Context, member account.Account) (page Page, err error) {
	scene := p.View(ctx, member)
	page.Content, page.Now = scene.Content, scene.Now
	if page.Course, err = Followed(scene); err != nil {
		return page, err
	}
	if page.Active() {
		page.Agenda, err = page.Course.Agenda(scene)
	} else {
		page.Fit, err = Recognise(scene)
	}
	if page.Scenario == nil || err != nil {
		return page, err
	}
	var talksErr error
	page.Talks, talksErr = page.talks(scene)
	page.Advice, err = page.advice(scene)
	return page, errors.Join(talksErr, err)
}

func (c Course) talks(scene *turn.Scene) (talks []Talk, err error) {
	given, err := c.answers(scene)
	for _, talk := range c.Scenario.Talks() {
		if notes := given.notes(talk); notes != nil {
			talks = append(talks, Talk{talk.Talk, talk.Name, notes})
		}
	}
	return talks, err
}

func (p Plans) Follow(ctx context.Context, member account.Account, scenarioID string) error {
	return p.Change(ctx, member, func(scene *turn.Scene) error {
		_, err := Follow(scene, scenarioID)
		return err
	})
}

func (p Plans) Leave(ctx context.Context, member account.Account) error {
	return p.Change(ctx, member, func(scene *turn.Scene) error {
		_, err := Leave(scene)
		return err
	})
}

// ClearTalk deletes the answers to one of the followed scenario's talks, which can then be had again.
func (p Plans) ClearTalk(ctx context.Context, member account.Account, talkID string) error {
	return p.Change(ctx, member, func(scene *turn.Scene) error {
		course, err := Followed(scene)
		if course.Scenario == nil || err != nil {
			return err
		}
		var questions []string
		for _, talk := range course.Scenario.Talks() {
			for _, ask := range talk.Asks {
				if talk.Talk == talkID {
					questions = append(questions, ask.ID)
				}
			}
		}
		return scene.Data.DeleteCourseAnswers(course.ScenarioID, questions)
	})
}
