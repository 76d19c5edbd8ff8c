package bench_test

import (
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"
)

// crowd has candidates save at a steady pace, each on a connection of their own. Any error fails the run.
func (r *rig) crowd(tb testing.TB, candidates int, every, turn time.Duration, turns int) figures {
	connections := make([]http.Transport, candidates)
	defer func() {
		for i := range connections {
			connections[i].CloseIdleConnections()
		}
	}()
	take := func(send request) []time.Duration {
		waits := make([][]time.Duration, candidates)
		var group sync.WaitGroup
		start := time.Now()
		for i, p := range r.people[:candidates] {
			group.Go(func() {
				// A wait counts from when the save was due, so that a stalled server cannot slow the clock.
				for offset := every * time.Duration(i) / time.Duration(candidates); offset < turn; offset += every {
					due := start.Add(offset)
					time.Sleep(time.Until(due))
					if err := send(p, &connections[i]); err != nil {
						tb.Error(err)
						return
					}
					waits[i] = append(waits[i], time.Since(due))
				}
			})
		}
		group.Wait()
		return slices.Concat(waits...)
	}

	// Whoever went first would pay for the last benchmark's vacuum, and for opening the connections.
	r.settle()
	take(r.autosave().app)
	take(r.autosave().floor)
	var app, floor []time.Duration
	for range turns {
		app, floor = append(app, take(r.autosave().app)...), append(floor, take(r.autosave().floor)...)
	}
	if tb.Failed() {
		tb.FailNow()
	}
	measured := figures{"saves": float64(len(app)), "app-p99-ms": percentile(app, 99), "floor-p99-ms": percentile(floor, 99), "x-floor-p99": percentile(app, 99) / percentile(floor, 99)}
	if _, peak, ok := r.app.usage(); ok {
		measured["app-peak-MB"] = peak
	}
	return measured
}

func percentile(waits []time.Duration, percent int) (milliseconds float64) {
	slices.Sort(waits)
	return waits[len(waits)*percent/100].Seconds() * 1000
}
