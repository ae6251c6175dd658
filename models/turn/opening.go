package turn

import (
	"context"

	"evenkeel/models/account"
)

// Opening gives the coach's first words of a visit, and false when there is a
// conversation to carry on with. They are stored only if the member answers.
func (e *Engine) Opening(ctx context.Context, member account.Account) (Reply, bool, error) {
	t, err := begin(e.View(ctx, member))
	if err != nil || !t.wantsOpening() {
		return Reply{}, false, err
	}
	t.Opening = true
	reply, err := e.respond(t)
	return reply, err == nil, err
}

// Underway reports that the latest message is from a session that is still going, so that there is no Opening to ask for.
func (e *Engine) Underway(latest Message) bool {
	return latest.Reply != nil && !latest.Reply.Unprompted && !latest.Reply.Goodbye && e.Now().Sub(latest.At) < sessionQuiet
}

// storeOpening stores the opening that the member saw, and returns the turn that answers it.
func (e *Engine) storeOpening(t *Turn) (*Turn, error) {
	t.Opening = true
	reply, err := e.respond(t)
	if err != nil {
		return nil, err
	}
	return t.next(reply), t.storeReply(reply, "")
}
