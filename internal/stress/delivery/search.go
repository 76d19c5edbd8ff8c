package delivery

import (
	"cmp"
	"context"
	"slices"
)

// MaxStates bounds the time and memory of one search.
const MaxStates = 200_000

// Outcome is what a search found.
type Outcome struct {
	Traces   [Violations]*Trace // nil where none was found
	States   int
	Complete bool // false if it was canceled or reached a size limit; a nil trace then proves nothing
}

// Trace is a counterexample: the shortest run that ends in a violation, among those with the fewest faults.
type Trace struct {
	Params Params // with only the faults that the run uses
	Moves  []Move
	Victim uint8
}

// Faults is the faults that the run injects.
func (t *Trace) Faults() (used Faults) {
	for _, move := range t.Moves {
		used |= move.Kind.Fault()
	}
	return used
}

// Search explores every run of p, breadth first.
func Search(ctx context.Context, p Params) Outcome {
	reduced := p
	reduced.omitCommits = true
	out := explore(ctx, reduced, MaxStates)
	for v, t := range out.Traces {
		if t == nil {
			continue
		}
		// Search again for the trace to show: with every commit, and without the steps that only unused faults add, such as replication.
		detailed := p
		detailed.Faults, detailed.Want = fewestFaults(ctx, reduced, Violation(v), t.Faults()), [Violations]bool{}
		detailed.Want[v] = true
		if shorter := explore(ctx, detailed, MaxStates).Traces[v]; shorter != nil {
			t = shorter
		}
		t.trim(Violation(v))
		out.Traces[v] = t
	}
	return out
}

// fewestFaults looks for a smaller set of faults than found that still leads to v.
// The shortest run can include a fault that it does not need, and the verdict would wrongly blame that fault.
func fewestFaults(ctx context.Context, p Params, v Violation, found Faults) Faults {
	p.Want = [Violations]bool{}
	p.Want[v] = true
	for n := range found.Count() {
		p.unusedFaults = maxFaults - n
		if t := explore(ctx, p, MaxStates).Traces[v]; t != nil {
			return t.Faults()
		}
	}
	return found
}

// Simpler reports whether the run has fewer faults than other, or as many and fewer steps.
func (t *Trace) Simpler(other *Trace) bool {
	return cmp.Or(t.Faults().Count()-other.Faults().Count(), len(t.Moves)-len(other.Moves)) < 0
}

type node struct {
	state  State
	parent int32
}

func explore(ctx context.Context, p Params, limit int) (out Outcome) {
	m := moveGenerator{Params: &p}
	nodes := []node{{p.Start(), -1}}
	seen := map[State]struct{}{p.Start(): {}}
	wanted := p.Want
	for i := 0; i < len(nodes) && wanted != [Violations]bool{}; i++ {
		s := nodes[i].state
		out.States++
		full := max(s.Logs[0].Len, s.Logs[1].Len, s.RetryLog.Len) == logSize
		if len(nodes) > limit || full || i%256 == 0 && ctx.Err() != nil {
			return out
		}
		quiescent := true
		for _, move := range m.movesFrom(s) {
			quiescent = quiescent && !move.Kind.inevitable()
			if _, known := seen[move.To]; !known {
				seen[move.To] = struct{}{}
				nodes = append(nodes, node{move.To, int32(i)})
			}
		}
		for v := range Violations {
			if !wanted[v] {
				continue
			}
			if e, found := p.victim(v, &s, quiescent); found {
				out.Traces[v], wanted[v] = &Trace{Params: p, Moves: m.pathTo(nodes, i), Victim: e}, false
			}
		}
	}
	out.Complete = true
	return out
}

// pathTo rebuilds the moves that lead to node i. Nodes store only their parent, to save memory.
func (m *moveGenerator) pathTo(nodes []node, i int) (path []Move) {
	for n := nodes[i]; n.parent >= 0; n = nodes[n.parent] {
		moves := m.movesFrom(nodes[n.parent].state)
		path = append(path, moves[slices.IndexFunc(moves, func(move Move) bool { return move.To == n.state })])
	}
	slices.Reverse(path)
	return path
}
