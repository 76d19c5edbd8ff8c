package postgres

import (
	"context"
	"sync"

	"github.com/google/uuid"
)

// ShareSize is how many of the pool's connections one user's writes can hold at once.
const ShareSize = PoolSize / 4

type shareKey struct{}

// WithShare limits the statements under ctx to the user's share of the pool.
// Writes that wait on a lock then hold up only that user's other writes.
func WithShare(ctx context.Context, user uuid.UUID) context.Context {
	return context.WithValue(ctx, shareKey{}, user)
}

// shares holds a semaphore for each user who has written since the start.
type shares struct{ byUser sync.Map }

// acquire waits for a free slot in the context's share, if it has one.
func (s *shares) acquire(ctx context.Context) (releaseSlot func(), err error) {
	user := ctx.Value(shareKey{})
	if user == nil {
		return func() {}, nil
	}
	stored, _ := s.byUser.LoadOrStore(user, make(chan struct{}, ShareSize))
	slots := stored.(chan struct{})
	select {
	case slots <- struct{}{}:
		return func() { <-slots }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
