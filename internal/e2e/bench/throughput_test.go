package bench_test

import (
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// tally is what one server did over its turns.
type tally struct {
	requests, seconds, cpuSeconds float64
}

func (t tally) rate() float64 { return t.requests / t.seconds }

// throughput has clients go round all the users as fast as they are answered. x-floor is the app's rate as a share of the floor's.
func (r *rig) throughput(tb testing.TB, route route, clients int, turn time.Duration, turns int) figures {
	connections := &http.Transport{MaxIdleConnsPerHost: clients}
	defer connections.CloseIdleConnections()
	next := make([]int, clients) // by client; no two share a user
	take := func(server process, send request, sum *tally) {
		cpuBefore, _, _ := server.usage()
		var group sync.WaitGroup
		var answered atomic.Int64
		start := time.Now()
		for c := range clients {
			group.Go(func() {
				for first := true; first || time.Since(start) < turn; first = false {
					next[c] = (next[c] + 1) % (len(r.people) / clients)
					if err := send(r.people[next[c]*clients+c], connections); err != nil {
						tb.Error(err)
						return
					}
					answered.Add(1)
				}
			})
		}
		group.Wait()
		cpuAfter, _, _ := server.usage()
		*sum = tally{sum.requests + float64(answered.Load()), sum.seconds + time.Since(start).Seconds(), sum.cpuSeconds + cpuAfter - cpuBefore}
	}

	var app, floor, warmUp tally
	take(r.app, route.app, &warmUp)
	take(r.floor, route.floor, &warmUp)
	for range turns {
		take(r.app, route.app, &app)
		take(r.floor, route.floor, &floor)
	}
	measured := figures{"app-req/s": app.rate(), "floor-req/s": floor.rate(), "x-floor": app.rate() / floor.rate()}
	if app.cpuSeconds > 0 {
		measured["app-cpu-µs"], measured["floor-cpu-µs"] = 1e6*app.cpuSeconds/app.requests, 1e6*floor.cpuSeconds/floor.requests
	}
	return measured
}
