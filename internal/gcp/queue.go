package gcp

import (
	"context"
	"fmt"
	"sync"

	"golang.org/x/sync/semaphore"

	"terraform.local/plumbline/internal/engine"
)

// sharedOperations is how many pool operations GKE runs on one cluster before it answers 429.
const sharedOperations = 5

// queues orders this provider's operations, first come first served. Other
// people's operations show as refusals, which the retry policy waits out.
type queues struct{ byName sync.Map }

// lock waits for the object's turn.
func (r *Resource) lock(ctx context.Context, op *engine.Op) (release func(), err error) {
	if r.Lock == "" {
		return func() {}, nil
	}
	name, places := r.Lock.Text(op.Param), int64(sharedOperations)
	if r.SharedLock {
		places = 1
	}
	entry, _ := ClientOf(op.Client).queues.byName.LoadOrStore(name, semaphore.NewWeighted(sharedOperations))
	queue := entry.(*semaphore.Weighted)
	if err := queue.Acquire(ctx, places); err != nil {
		return nil, fmt.Errorf("waiting for other changes to %s: %w", name, err)
	}
	return func() { queue.Release(places) }, nil
}
