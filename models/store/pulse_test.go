package store_test

import (
	"context"
	"testing"
	"time"

	"evenkeel/models/store/storetest"
)

func TestALongWaitIsNoOutageWhileOthersAreAnswered(t *testing.T) {
	db := storetest.Postgres(t)
	err := db.UnlessSilent(t.Context(), func(ctx context.Context) error {
		for range 8 {
			time.Sleep(500 * time.Millisecond)
			if err := db.Ping(t.Context()); err != nil {
				return err
			}
		}
		return db.Ping(ctx)
	})
	if err != nil {
		t.Error(err)
	}
}
