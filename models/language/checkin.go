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
	content := m.Engine.Library.Live()
	request := m.task(paragraphs(line(content, "prompt.voice"), line(content, "prompt.checkin")), builtIn)
	check := checker{content: content, practices: &practiceCheck{content: content, message: builtIn}}
	worded, err := m.compose(ctx, member, ForCheckIn, request, check)
	if m.report(err); err != nil {
		return builtIn, false
	}
	return strings.Join(worded, " "), true
}
