// Package delivery is the stress test's state machine: two events go from a source through a publisher,
// a topic's replicas and a consumer group to an effect. Search tries every interleaving, with faults injected.
//
// The model has no clock. Whatever depends on time reaches it as a flag in Params.
package delivery

import "math/bits"

// Params is all that a search depends on. It holds no names, so that similar paths can share one search.
type Params struct {
	Faults Faults
	Want   [Violations]bool // the search may stop once it has found these
	Pair   Pair
	Sender Sender
	Topic  Topic
	Reader Reader

	brisk bool // leave out commits that nothing will read; a trace that is shown has them
	spare int  // how many of a run's faults to leave unused
}

// Faults is a set of faults.
type Faults uint16

// The faults.
const (
	ProducerCrash Faults = 1 << iota
	NetworkBlip
	BrokerLoss
	ZoneLoss
	SlowFollowers
	ConsumerCrash
	TransientFailure
	PoisonRecord
	AddPartitions
	ConsumerOutage

	losses    = BrokerLoss | ZoneLoss
	maxFaults = 2
)

// Count is the size of the set.
func (f Faults) Count() int { return bits.OnesCount16(uint16(f)) }

// can reports whether one of the faults may still happen.
func (p *Params) can(s *State, faults Faults) bool {
	left := p.Faults &^ s.Used
	if s.Used&losses != 0 {
		left &^= losses
	}
	return left&faults != 0 && s.Used.Count()+p.spare < maxFaults
}

// Pair is how the two events are related. Event 0 is born first.
type Pair struct {
	Keyless    bool // not even two copies of one event share a key
	SameKey    bool
	SameEntity bool // for a state effect, event 1 supersedes event 0
	Split      bool // they may go to different partitions
}

// Acks is when a send succeeds.
type Acks uint8

// The values of acks.
const (
	AcksAll Acks = iota
	AcksLeader
	AcksNone
)

// Sender is the source and its producer.
type Sender struct {
	Row        bool // an event is born as a committed row
	Relay      bool
	Acks       Acks
	Idempotent bool
	Retries    bool
	Pipelined  bool    // more than one request may be in flight
	Refused    [2]bool // every send of the event is refused
	ByClient   bool    // the refusal comes before anything is sent, so even acks=0 hears of it
}

// Topic is the topic and its cluster.
type Topic struct {
	Replicas, MinISR uint8
	ZoneLeast        uint8 // replicas that a lost zone takes with it, at least
	ZoneMost         uint8 // and at most
	Unclean          bool
	OnePartition     bool
	Drained          bool
	OutageDeletes    bool // retention is shorter than the outage
	OutageCompacts   bool
	LagDeletes       bool // the consumer never keeps up, and retention has a limit
	LagCompacts      bool
}

// Handling is which records of a partition may be worked on at once.
type Handling uint8

// The kinds of handling.
const (
	Inline    Handling = iota
	OneWorker          // in order, but polling goes on
	KeyedPool
	Pool
)

// Commit is when offsets are committed, or in a share group when records are acknowledged.
type Commit uint8

// The commit modes.
const (
	After Commit = iota
	Before
	Highest
	NextPoll
	Background
	Never
)

// Dedupe is what guards the effect. A guard that does nothing for the job's effect is NoDedupe.
type Dedupe uint8

// The guards.
const (
	NoDedupe Dedupe = iota
	Cache
	Atomic
	Transaction
	Version
	Claim
)

// OnFailure is what becomes of a record whose work fails.
type OnFailure uint8

// The failure modes.
const (
	RetryInPlace OnFailure = iota
	Skip
	DeadLetter
	RetryTopic
	ParkKey
)

// Reset is where a group starts without a usable offset.
type Reset uint8

// The reset policies.
const (
	Earliest Reset = iota
	Latest
	NoReset
)

// Reader is the consumer group and its effect.
type Reader struct {
	State         bool // the effect is the latest value per entity
	Share         bool
	OneAtATime    bool // a poll returns one record
	Handling      Handling
	Commit        Commit
	Dedupe        Dedupe
	OnFailure     OnFailure
	NewPartition  Reset
	AfterOutage   Reset
	OffsetsExpire bool // during the outage
	SlowPoll      bool // a full poll outlasts max.poll.interval.ms
	Backlog       bool // polls can fill with no outage
	Rival         bool // another job's consumers are in the same group
	Twin          bool // another group does the same job
}
