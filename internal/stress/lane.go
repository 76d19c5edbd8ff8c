package stress

import (
	"fmt"

	"caseload.example/caseload.git/internal/kafka"
	"caseload.example/caseload.git/internal/stress/design"
)

// lane is one bottleneck of a consumer: a part of the traffic that must go through a fixed capacity.
// Every verdict about speed is read off a consumer's lanes.
type lane struct {
	name     string
	capacity float64 // records a second
	why      string  // the working of the capacity
	flows    []flow
}

// flow is the part of a stream that a lane takes.
type flow struct {
	stream design.Stream
	share  float64
}

func (l lane) mean() (rate float64) {
	for _, f := range l.flows {
		rate += f.share * float64(f.stream.Rate)
	}
	return rate
}

func (l lane) peak() (rate float64) {
	for _, f := range l.flows {
		rate += f.share * peakRate(f.stream)
	}
	return rate
}

// overloaded reports whether the lane falls behind even at the mean rate.
func (l lane) overloaded() bool { return exceeds(l.mean(), l.capacity) }

// load is a clause that sets the mean rate against the capacity.
func (l lane) load() string {
	return fmt.Sprintf("%s gets %s and can do %s", l.name, asRate(l.mean()), asRate(l.capacity))
}

// backlog is the most that piles up when the streams' peaks start together, and how long that takes.
func (l lane) backlog() (records, after float64) {
	for _, end := range l.flows {
		t := float64(end.stream.PeakFor)
		arrived := l.mean() * t
		for _, f := range l.flows {
			arrived += f.share * (peakRate(f.stream) - float64(f.stream.Rate)) * min(t, float64(f.stream.PeakFor))
		}
		if left := kafka.Backlog(arrived/t, l.capacity, t); exceeds(arrived, l.capacity*t) && left > records {
			records, after = left, t
		}
	}
	return records, after
}
