package language

import (
	"context"
	"strings"

	"evenkeel/models/account"
)

// CheckIn rewords the built-in coach's check-in, and reports false if those words must
// stand. It makes a network call, so it must not run inside a transaction.
func (m *Model) CheckIn(ctx context.Context, member account.Account, builtIn string) (string, bool) {
	if m.provider == nil {
		return builtIn, false
	}
	worded, err := m.reword(ctx, member, builtIn)
	if m.report(err); err != nil {
		return builtIn, false
	}
	return strings.Join(worded, " "), true
}

func (m *Model) reword(ctx context.Context, member account.Account, draft string) ([]string, error) {
	scene := m.Engine.View(ctx, member)
	limits, err := scene.Limits()
	if err != nil {
		return nil, err
	}
	content := scene.Content
	request := m.task(paragraphs(line(content, "prompt.voice"), line(content, "prompt.checkin")), draft)
	return m.compose(ctx, member, ForCheckIn, request, checker{content: content, practices: &practiceCheck{content: content, limits: limits, message: draft}})
}
