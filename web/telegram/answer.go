package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"evenkeel/models/checkin"
	"evenkeel/models/store"
)

// A reply that can't be sent within this long is left in the app, and doesn't turn up in the night.
const replyLasts = 15 * time.Minute

// answer replies to one stored update. It may run twice for the same one, and takes its turn only once.
func (b *Bot) answer(ctx context.Context, row store.TelegramUpdate) error {
	var in arrival
	if err := json.Unmarshal([]byte(row.Body), &in); err != nil {
		return errors.Join(err, b.settle(ctx, row, checkin.ErrRefused))
	}
	if in.PressID != "" && row.Failures == 0 {
		// This only stops the button's spinner, so a failure can go unmended.
		_, _ = call[bool](ctx, b, "answerCallbackQuery", answerCallbackQuery{in.PressID})
	}
	reply, trouble := b.respond(ctx, row, in)
	if ctx.Err() != nil {
		return b.settle(ctx, row, ctx.Err())
	}
	err := b.post(ctx, row.ChatID, reply, &row.PartsSent)
	settled := b.settle(ctx, row, err)
	if errors.Is(err, checkin.ErrGone) {
		err = nil // being blocked is no fault
	}
	return errors.Join(trouble, err, settled)
}

// settle books another attempt after a failure that may pass, and otherwise forgets all but the update's number.
func (b *Bot) settle(ctx context.Context, row store.TelegramUpdate, failure error) error {
	ctx = context.WithoutCancel(ctx)
	blocked := errors.Is(failure, checkin.ErrGone)
	if blocked {
		if err := b.unlink(ctx, row.ChatID); err != nil {
			return err
		}
	}
	row.Failures++
	row.DueAt = new(b.engine.Now().UTC().Add(retries.After(row.Failures, failure)))
	if failure == nil || blocked || errors.Is(failure, checkin.ErrRefused) || row.DueAt.Sub(row.CreatedAt) > replyLasts {
		row = store.TelegramUpdate{ID: row.ID}
	}
	return b.engine.DB.Write(ctx, func(q *store.Queries) error { return q.SaveTelegramUpdate(row) })
}

func (b *Bot) unlink(ctx context.Context, chatID int64) error {
	memberID, err := b.engine.DB.Read(ctx).TelegramMember(chatID)
	if memberID == 0 || err != nil {
		return err
	}
	return b.engine.DB.WriteAs(ctx, memberID, (*store.Owned).UnlinkTelegram)
}
