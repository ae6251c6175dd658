package language

import (
	"context"

	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/decision/deliberation"
	"evenkeel/models/turn"
)

// refutation holds the choice and nothing else. The member's reasons would only recruit the model.
func (m *Model) refutation(content *catalog.Snapshot, step *turn.Step) Request {
	return m.task(line(content, "prompt.refutation"), step.Contested)
}

// contest argues in the chat against a deliberated choice.
func (m *Model) contest(ctx context.Context, d *turn.Draft, show func([]string) error) (wording turn.Wording, full bool, err error) {
	wording, err = m.speak(ctx, d, ForRefutation, m.refutation(d.Content, d.Reply.Step), checker{content: d.Content}, show)
	if err == nil {
		wording.Also = func(scene *turn.Scene) error { return deliberation.KeepCase(scene, d.Reply, wording.Paragraphs) }
	}
	return wording, false, err
}

// Refute does the same for a deliberation's own page, if it has reached that step.
// Where the model doesn't answer, the page keeps its brief for a trusted person.
func (m *Model) Refute(ctx context.Context, member account.Account, id int64) error {
	if m.provider == nil {
		return nil
	}
	page, err := deliberation.Desk{Stage: m.Engine.Stage}.Page(ctx, member, id)
	if err != nil || page.Reply.Step == nil || page.Reply.Step.Contested == "" {
		return err
	}
	content := m.Engine.Library.Live()
	against, err := m.compose(ctx, member, ForRefutation, m.refutation(content, page.Reply.Step), checker{content: content})
	if m.report(err); against == nil {
		return nil
	}
	return m.Engine.Change(ctx, member, func(scene *turn.Scene) error { return deliberation.KeepCase(scene, page.Reply, against) })
}
