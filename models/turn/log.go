package turn

import (
	"context"

	"evenkeel/models/account"
)

// Log is History for the chat page. Its replies have no Text, and only the newest has
// its buttons and reasons, which are most of what is stored and are never shown again.
func (e *Engine) Log(ctx context.Context, member account.Account, after, before int64, limit int) ([]Message, error) {
	scene := e.View(ctx, member)
	lines, err := scene.Data.Log(after, before, min(limit, MaxHistory))
	log := make([]Message, len(lines))
	for i := 0; i < len(lines) && err == nil; i++ {
		line, message := lines[i], &log[i]
		message.ID, message.SessionID, message.At = line.ID, line.SessionID, line.CreatedAt.UTC()
		switch {
		case !line.FromCoach:
			message.Text = line.Body
		case i == 0:
			err = fromJSON(line.Body, &message.Reply)
		default:
			var past pastReply
			message.Reply, err = &past.Reply, fromJSON(line.Body, &past)
		}
		message.Reply.lapse(scene.Now)
	}
	return log, err
}

type pastReply struct {
	Reply
	Step    skipped `json:"step"`
	Offers  skipped `json:"offers"`
	Choices skipped `json:"choices"`
	Rules   skipped `json:"rules"`
	Lines   skipped `json:"lines"`
}

type skipped struct{}

func (*skipped) UnmarshalJSON([]byte) error { return nil }
