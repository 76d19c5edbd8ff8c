// Package backfill is a model checker for one table row during a backfill. A copy loads the row into an empty store, while
// an update and a delete travel from the database's log through a topic to the same store. Search tries
// every interleaving of their steps.
package backfill

import (
	"fmt"
	"slices"

	"caseload.example/caseload.git/internal/stress/design"
)

// Version is a version of the row; newer ones sort higher. It is a byte so that a log can be a string, and a State a map key.
type Version byte

// The versions, and the two watermarks that the database's log can hold among them.
const (
	Absent   Version = 0
	Original Version = '1'
	Updated  Version = '2'
	Deleted  Version = '3'
	LowMark  Version = 'L'
	HighMark Version = 'H'
)

// Params is what a design allows to happen to the row.
type Params struct {
	Row, Consumer, Topic string // names for the text of the steps

	Method           design.Backfill
	FromExport       bool // the row is read before anything else happens
	ChecksVersions   bool
	RemembersDeletes bool
	Unordered        bool // the row's records may be applied in any order
	Compacts         bool

	DropsRecords, DropsTombstones string // why the topic can delete one before it is read; empty if it cannot
}

// StartsInTopic reports whether the topic starts with the row in it.
func (p Params) StartsInTopic() bool { return p.Method == design.BackfillFromTopic && !p.FromExport }

// State is one moment of a run.
type State struct {
	Table, Store Version
	Copied       Version // what the copy has read and not yet passed on
	Log, Topic   string  // the versions that the relay and the consumer have yet to read

	stage               int  // how far the copy has got
	betweenMarks        bool // the relay has passed the low mark
	changedBetweenMarks bool // the row has changed since the low mark
}

// Outcome is what a search found.
type Outcome struct {
	Trace    []Step // the shortest run that ends with the store different from the table
	Mismatch string // how they differ; empty if there is no such run
	States   int
}

// Search explores every run of p, breadth first.
func Search(p Params) Outcome {
	m, start := model{p, stagesOf(p)}, State{Table: Original}
	if p.StartsInTopic() {
		start.Topic = string(Original)
	}
	runs := map[State][]Step{start: nil}
	for queue := []State{start}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if wrong := m.finalMismatch(s); wrong != "" {
			return Outcome{runs[s], wrong, len(runs)}
		}
		for _, step := range m.steps(s) {
			if _, seen := runs[step.To]; !seen {
				runs[step.To] = append(slices.Clone(runs[s]), step)
				queue = append(queue, step.To)
			}
		}
	}
	return Outcome{States: len(runs)}
}

func (m model) finalMismatch(s State) string {
	switch {
	case s.stage < len(m.stages) || s.Log != "" || s.Topic != "":
		return ""
	case s.Store == s.Table || s.Table == Deleted && s.Store == Absent:
		return ""
	case s.Table == Deleted:
		return m.Row + " is deleted from the table but stays in the store"
	case s.Store == Absent:
		return m.Row + " is in the table but missing from the store"
	}
	return fmt.Sprintf("%s is at version %c in the table but stays at version %c in the store", m.Row, s.Table, s.Store)
}
