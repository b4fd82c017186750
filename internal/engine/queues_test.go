package engine

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestQueuesAdmitOnlyTheirCompany(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var q Queues
		wantRefused := func(company int64) {
			t.Helper()
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			if _, err := q.Wait(ctx, "a", company); !errors.Is(err, context.DeadlineExceeded) {
				t.Fatalf("one of %d got %v", company, err)
			}
		}
		first := must(q.Wait(t.Context(), "a", 2))
		wantRefused(Alone)
		second := must(q.Wait(t.Context(), "a", 2))
		wantRefused(2)
		must(q.Wait(t.Context(), "b", Alone))
		first()
		second()
		must(q.Wait(t.Context(), "a", Alone))
		wantRefused(2)
	})
}
