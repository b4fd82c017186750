package engine

import (
	"context"
	"math"
	"sync"

	"golang.org/x/sync/semaphore"
)

// Queues make operations take turns by name, first come first served. The zero value is ready for use.
type Queues struct{ byName sync.Map }

// Alone is the company of an operation that shares its turn with no other.
const Alone = 1

// Wait blocks until the operation may run as one of at most company, or until ctx ends.
func (q *Queues) Wait(ctx context.Context, name string, company int64) (release func(), err error) {
	const room = math.MaxInt32
	entry, _ := q.byName.LoadOrStore(name, semaphore.NewWeighted(room))
	queue, share := entry.(*semaphore.Weighted), room/company
	if err := queue.Acquire(ctx, share); err != nil {
		return nil, err
	}
	return func() { queue.Release(share) }, nil
}
