package stress

import (
	"context"
	"sync"

	"caseload.example/caseload.git/internal/stress/delivery"
)

type memoKey struct{}

// Sharing returns a context under which runs share their searches: a job's verdicts, most tried fixes
// and similar designs ask for the same one.
func Sharing(ctx context.Context) context.Context {
	if ctx.Value(memoKey{}) != nil {
		return ctx
	}
	return context.WithValue(ctx, memoKey{}, &sync.Map{})
}

// cachedSearch is delivery.Search, run once for equal Params. The context must come from WithSearchCache.
func cachedSearch(ctx context.Context, p delivery.Params) delivery.Outcome {
	cache := ctx.Value(memoKey{}).(*sync.Map)
	if known, ok := cache.Load(p); ok {
		return known.(delivery.Outcome)
	}
	out := delivery.Search(ctx, p)
	if ctx.Err() == nil { // a canceled search is incomplete, so it must not be reused
		cache.Store(p, out)
	}
	return out
}
