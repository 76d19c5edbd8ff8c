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
	Text    string
	To      State
}

// Kind is what a step does.
type Kind int

// The kinds of step.
const (
	Commit  Kind = iota // the database's log grows
	Advance             // the copy or the relay takes a step that publishes nothing
	Publish             // the topic gets a record
	Drop                // the topic loses its oldest unread record
	Skip                // the consumer's position moves to the topic's end
	Start               // the consumer starts from its current position
	Consume
	Load // the copy writes straight to the store
)

// model lists the steps that Params allow.
type model struct {
	Params
	stages []stage
}

func (m model) steps(s State) (steps []Step) {
	copying := s.stage < len(m.stages)
	if copying {
		steps = append(steps, m.copyStep(s))
		if m.FromExport && s.stage == 0 {
			return steps
		}
	}
	for _, version := range []Version{Updated, Deleted} {
		if next := s; version > s.Table {
			next.Table, next.Log = version, s.Log+string(version)
			steps = append(steps, Step{Kind: Commit, To: next, Text: "The database commits " + m.name(version) + "."})
		}
	}
	if s.Log != "" {
		steps = append(steps, m.relayStep(s))
	}
	waiting := copying && (m.Method == design.BackfillThenStream || m.Method == design.BackfillThenReplay)
	for i := range len(s.Topic) {
		if !waiting && (i == 0 || m.Unordered) {
			steps = append(steps, m.consumeStep(s, i))
		}
	}
	return append(steps, m.cleanupSteps(s)...)
}

func (m model) name(version Version) string {
	if version == Deleted {
		return "the delete of " + m.Row
	}
	return fmt.Sprintf("version %c of %s", version, m.Row)
}

func publish(s State, version Version, text string) Step {
	s.Topic += string(version)
	return Step{Kind: Publish, Version: version, To: s, Text: text}
}

func (m model) relayStep(s State) Step {
	entry := Version(s.Log[0])
	s.Log = s.Log[1:]
	if entry == LowMark {
		s.betweenMarks = true
		return Step{Kind: Advance, To: s, Text: "The relay passes the low watermark."}
	}
	if entry != HighMark {
		s.changedBetweenMarks = s.changedBetweenMarks || s.betweenMarks
		return publish(s, entry, "A live change reaches "+m.Topic+": "+m.name(entry)+".")
	}
	copied := s.Copied
	s.Copied = Absent
	if s.changedBetweenMarks || copied == Absent {
		return Step{Kind: Advance, To: s, Text: "The relay reaches the high watermark, and sends no copy of " + m.Row + ", which has changed."}
	}
	return publish(s, copied, "The relay saw no change between the watermarks, so it sends "+m.name(copied)+" to "+m.Topic+".")
}

func (m model) consumeStep(s State, i int) Step {
	version, who := Version(s.Topic[i]), "Consumer "+m.Consumer
	if i > 0 {
		who += ", with nothing to keep the row's records in order,"
	}
	s.Topic = s.Topic[:i] + s.Topic[i+1:]
	return m.write(Step{Kind: Consume, Version: version, Index: i, To: s}, who)
}

// write completes a step that tries to write its version to the store.
func (m model) write(step Step, who string) Step {
	s, version := step.To, step.Version
	if m.ChecksVersions && version <= s.Store {
		step.Text = who + " offers " + m.name(version) + ", and the version check refuses it."
		return step
	}
	step.Writes, step.To.Store = true, version
	var how string
	switch {
	case version == Deleted && !m.RemembersDeletes:
		step.To.Store, step.Text = Absent, who+" applies "+m.name(version)+", which leaves no trace in the store."
		return step
	case s.Store == Deleted && version < s.Store:
		how = ", over the marker of its delete, as no version is checked"
	case version < s.Store:
		how = ", over the newer one"
	case m.ChecksVersions && s.Store == Absent && s.Table == Deleted && version < s.Table:
		how = ", where the version check finds nothing to compare it with"
	}
	step.Text = who + " writes " + m.name(version) + " to the store" + how + "."
	return step
}

// cleanupSteps are the ways in which the topic can lose its oldest unread record.
func (m model) cleanupSteps(s State) (steps []Step) {
	if s.Topic == "" {
		return nil
	}
	oldest := Version(s.Topic[0])
	s.Topic = s.Topic[1:]
	lose := func(why string) {
		if why != "" {
			steps = append(steps, Step{Kind: Drop, To: s, Text: fmt.Sprintf("Topic %s drops %s before it is read: %s.", m.Topic, m.name(oldest), why)})
		}
	}
	if m.Compacts && s.Topic != "" {
		lose("compaction keeps the key's last record, whatever its version")
	}
	if oldest == Deleted {
		lose(m.DropsTombstones)
	}
	lose(m.DropsRecords)
	return steps
}
