package stress

import (
	"context"
	"sync"

	"caseload.example/caseload.git/internal/stress/delivery"
)

type searchCacheKey struct{}

// WithSearchCache returns a context in which equal searches run only once. A job's verdicts and most candidate fixes
// repeat the same search, and without the cache the slowest built-in designs take about 400 ms to check.
func WithSearchCache(ctx context.Context) context.Context {
	if ctx.Value(searchCacheKey{}) != nil {
		return ctx
	}
	return context.WithValue(ctx, searchCacheKey{}, &sync.Map{})
}

// cachedSearch is delivery.Search, run once for equal Params. The context must come from WithSearchCache.
func cachedSearch(ctx context.Context, p delivery.Params) delivery.Outcome {
	cache := ctx.Value(searchCacheKey{}).(*sync.Map)
	if known, ok := cache.Load(p); ok {
		return known.(delivery.Outcome)
	}
	out := delivery.Search(ctx, p)
	if ctx.Err() == nil { // a canceled search is incomplete, so it must not be reused
		cache.Store(p, out)
	}
	return out
}
