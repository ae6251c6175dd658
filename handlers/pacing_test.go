package handlers

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestScreeningIsPacedForEachAccountAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var paces pacing
		took := func(account int64, forms int, text string) time.Duration {
			start := time.Now()
			for range forms {
				if err := paces.wait(t.Context(), account, text); err != nil {
					t.Fatal(err)
				}
			}
			return time.Since(start).Round(time.Second)
		}
		if burst, more, other := took(1, 300, "a"), took(1, 10, strings.Repeat("a", 9000)), took(2, 1, "a"); burst != 0 || more != 20*time.Second || other != 0 {
			t.Errorf("a burst took %s, ten long forms after it %s, and someone else's form %s", burst, more, other)
		}
	})
}
