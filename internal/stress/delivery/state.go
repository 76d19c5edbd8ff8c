package delivery

// State is one moment of a run. It is small and comparable, and what no longer matters is zero.
type State struct {
	Used   Faults
	Events [2]Event
	Logs   [2]Log // faults strike the replicas of partition 0, and partition 1 stays healthy
	Aside  Log    // the retry topic
	Replication
	Group
	Jammed     bool // the relay tries a refused row for ever
	Resized    bool
	Unassigned bool  // the group does not yet hold the new partition
	Last       uint8 // 1 + the event whose value a state effect holds
	Reordered  bool  // event 0 was first applied after event 1
}

// Stage is how far the publisher has got with an event.
type Stage uint8

// The stages.
const (
	Unborn     Stage = iota
	Unsent           // waiting for a new send
	Written          // on the leader, with the reply to come
	Unanswered       // on the leader, and the reply is lost
	Erred            // the request failed
	Unmarked         // the relay has its reply and has not marked the row
	Sent
	Abandoned // nobody will send it again
)

// Event is what is known of one event.
type Event struct {
	Stage    Stage
	Part     uint8 // of the send in flight
	End      uint8 // 1 + the offset of the send in flight, or 0 if the log lacks it
	Accepted bool
	Applied  uint8 // counts to 2
	Seen     bool  // its id is in the cache, or claimed
	Poison   bool
	Parked   bool
}

// InFlight reports whether the client still has a send of the event.
func (e Event) InFlight() bool { return e.Stage >= Written && e.Stage <= Erred }

func (e *Event) reach(stage Stage) { e.Stage, e.Part, e.End = stage, 0, 0 }

// Replication is the replicas of partition 0. Followers that are alike share one length.
type Replication struct {
	InSync, Lagging uint8 // followers
	Copied, Behind  uint8 // how much each kind holds
	Watermark       uint8
	Eligible        bool // the lagging followers left as the ISR fell below its minimum
	Offline         bool
	Rejected        bool // a request has failed for want of replicas; once is enough to show what follows
}

// Group is the consumer group as a whole.
type Group struct {
	Down       bool
	OutOfRange bool
	Halted     bool // it will never get further
	FullPolls  bool
	Overdue    bool // the last poll was too long ago
	Evicted    bool
	TwinAt     uint8
}

// logSize is more than two faults can make of two events. Search gives up rather than pass it.
const logSize = 8

// Log is a partition, with the group's place in it.
type Log struct {
	Records                  [logSize]Record
	Len, Position, Committed uint8
}

func (l *Log) add(event uint8) {
	l.Records[min(l.Len, logSize-1)] = Record(event)
	l.Len = min(l.Len+1, logSize)
}

func (l *Log) truncate(n uint8) {
	clear(l.Records[n:])
	l.Len, l.Position, l.Committed = n, min(l.Position, n), min(l.Committed, n)
}

// Record is a copy of an event in a log, with how far the group has got with it.
type Record uint8

// Work is how far a member has got with a record.
type Work uint8

// The stages of work.
const (
	Idle    Work = iota // unread, or finished if before the position
	Held                // polled
	Claimed             // its id is recorded, and the work is not done
	Worked              // the work is done, and its id is not recorded
	Stuck               // being retried for ever
)

const (
	workShift        = 1
	workMask  Record = 7 << workShift
	settled   Record = 1 << 4 // acknowledged or in a committed transaction, so never delivered again
	deleted   Record = 1 << 5
)

// Event is which event the record is a copy of.
func (r Record) Event() uint8 { return uint8(r & 1) }

// Work is how far a member has got with it.
func (r Record) Work() Work { return Work(r & workMask >> workShift) }

// Deleted reports whether retention or compaction has removed it.
func (r Record) Deleted() bool { return r&deleted != 0 }

// Spent reports whether it will never be delivered again.
func (r Record) Spent() bool { return r&(settled|deleted) != 0 }

func (r *Record) set(w Work) { *r = *r&^workMask | Record(w)<<workShift }

// Busy reports whether a member holds unfinished records of the partition.
func (l *Log) Busy() bool { return l.finished() < l.Position }

// finished is the offset of the first gap in the finished work.
func (l *Log) finished() uint8 {
	for i := range l.Position {
		if l.Records[i].Work() != Idle {
			return i
		}
	}
	return l.Position
}

// unread is the first offset that a poll could return.
func (l *Log) unread() uint8 {
	i := l.Position
	for i < l.Len && l.Records[i].Spent() {
		i++
	}
	return i
}

// Ahead reports whether the record at that offset is still to be worked on.
func (l *Log) Ahead(i uint8) bool {
	return l.Records[i].Work() != Idle || i >= l.Position && !l.Records[i].Spent()
}

func (l *Log) awaits(event uint8) bool {
	for i := range l.Len {
		if l.Records[i].Event() == event && l.Ahead(i) {
			return true
		}
	}
	return false
}

// Visible is how much of a partition consumers can read.
func (s *State) Visible(part uint8) uint8 {
	switch {
	case part == 1:
		return s.Logs[1].Len
	case s.Offline:
		return 0
	}
	return s.Watermark
}

// Start is the state before anything has happened. A relay's rows are already there.
func (p *Params) Start() State {
	var s State
	s.InSync = p.Topic.Replicas - 1
	if p.Sender.Relay {
		s.Events = [2]Event{{Stage: Unsent, Accepted: true}, {Stage: Unsent, Accepted: true}}
	}
	return s
}
