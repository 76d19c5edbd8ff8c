package backfill

import (
	"fmt"

	"caseload.example/caseload.git/internal/stress/design"
)

// Step is one move of a run.
type Step struct {
	Kind    Kind
	Version Version // what is published, loaded or consumed
	Index   int     // which of the topic's unread records is consumed
	Writes  bool    // the store takes Version
	Says    string
	To      State
}

// Kind is what a step does.
type Kind int

// The kinds of step.
const (
	Commit  Kind = iota // the database's log grows
	Carry               // the copy or the relay moves on, and passes nothing on
	Publish             // the topic gets a record
	Drop                // the topic loses its oldest unread record
	Skip                // the consumer's position moves to the topic's end
	Start               // the consumer starts, from where it stands
	Consume
	Load // the copy writes straight to the store
)

// racer lists the steps that Params allow.
type racer struct {
	Params
	stages []stage
}

func (r racer) steps(s State) (steps []Step) {
	copying := s.stage < len(r.stages)
	if copying {
		steps = append(steps, r.copyStep(s))
		if r.FromExport && s.stage == 0 {
			return steps
		}
	}
	for _, version := range []Version{Updated, Deleted} {
		if next := s; version > s.Table {
			next.Table, next.Log = version, s.Log+string(version)
			steps = append(steps, Step{Kind: Commit, To: next, Says: "The database commits " + r.name(version) + "."})
		}
	}
	if s.Log != "" {
		steps = append(steps, r.relayStep(s))
	}
	waiting := copying && (r.Method == design.BackfillThenStream || r.Method == design.BackfillThenReplay)
	for i := range len(s.Topic) {
		if !waiting && (i == 0 || r.Unordered) {
			steps = append(steps, r.consumeStep(s, i))
		}
	}
	return append(steps, r.cleanupSteps(s)...)
}

func (r racer) name(version Version) string {
	if version == Deleted {
		return "the delete of " + r.Row
	}
	return fmt.Sprintf("version %c of %s", version, r.Row)
}

func publish(s State, version Version, says string) Step {
	s.Topic += string(version)
	return Step{Kind: Publish, Version: version, To: s, Says: says}
}

func (r racer) relayStep(s State) Step {
	entry := Version(s.Log[0])
	s.Log = s.Log[1:]
	if entry == LowMark {
		s.betweenMarks = true
		return Step{Kind: Carry, To: s, Says: "The relay passes the low watermark."}
	}
	if entry != HighMark {
		s.overtaken = s.overtaken || s.betweenMarks
		return publish(s, entry, "A live change reaches "+r.Topic+": "+r.name(entry)+".")
	}
	copied := s.Copied
	s.Copied = Absent
	if s.overtaken || copied == Absent {
		return Step{Kind: Carry, To: s, Says: "The relay reaches the high watermark, and sends no copy of " + r.Row + ", which has changed."}
	}
	return publish(s, copied, "The relay saw no change between the watermarks, so it sends "+r.name(copied)+" to "+r.Topic+".")
}

func (r racer) consumeStep(s State, i int) Step {
	version, who := Version(s.Topic[i]), "Consumer "+r.Consumer
	if i > 0 {
		who += ", with nothing to keep the row's records in order,"
	}
	s.Topic = s.Topic[:i] + s.Topic[i+1:]
	return r.write(Step{Kind: Consume, Version: version, Index: i, To: s}, who)
}

// write completes a step that offers its version to the store.
func (r racer) write(step Step, who string) Step {
	s, version := step.To, step.Version
	if r.ChecksVersions && version <= s.Store {
		step.Says = who + " offers " + r.name(version) + ", and the version check refuses it."
		return step
	}
	step.Writes, step.To.Store = true, version
	var how string
	switch {
	case version == Deleted && !r.RemembersDeletes:
		step.To.Store, step.Says = Absent, who+" applies "+r.name(version)+", which leaves no trace in the store."
		return step
	case s.Store == Deleted && version < s.Store:
		how = ", over the marker of its delete, as no version is checked"
	case version < s.Store:
		how = ", over the newer one"
	case r.ChecksVersions && s.Store == Absent && s.Table == Deleted && version < s.Table:
		how = ", where the version check finds nothing to compare it with"
	}
	step.Says = who + " writes " + r.name(version) + " to the store" + how + "."
	return step
}

// cleanupSteps are the ways in which the topic can lose its oldest unread record.
func (r racer) cleanupSteps(s State) (steps []Step) {
	if s.Topic == "" {
		return nil
	}
	oldest := Version(s.Topic[0])
	s.Topic = s.Topic[1:]
	lose := func(why string) {
		if why != "" {
			steps = append(steps, Step{Kind: Drop, To: s, Says: fmt.Sprintf("Topic %s drops %s before it is read: %s.", r.Topic, r.name(oldest), why)})
		}
	}
	if r.Compacts && s.Topic != "" {
		lose("compaction keeps the key's last record, whatever its version")
	}
	if oldest == Deleted {
		lose(r.DropsTombstones)
	}
	lose(r.DropsRecords)
	return steps
}
