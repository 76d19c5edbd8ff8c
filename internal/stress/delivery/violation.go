package delivery

// Violation is a way in which a run goes wrong.
type Violation uint8

// The violations, and how many there are.
const (
	Loss Violation = iota
	Duplicate
	Disorder
	Blocked
	Violations
)

// victim returns the event that suffers a violation in a state. Settled means that no ordinary step remains.
func (p *Params) victim(v Violation, s *State, settled bool) (event uint8, found bool) {
	for e := range uint8(2) {
		ev := &s.Events[e]
		switch v {
		case Loss:
			found = p.lost(s, e, settled)
		case Duplicate:
			found = ev.Applied > 1
		case Disorder:
			found = s.Reordered || settled && s.Last == 1 && s.Events[1].Applied > 0 && !s.inKafka(1)
		case Blocked:
			healthy := !ev.Poison && !p.Sender.Refused[e] || s.Jammed && e == 1
			found = settled && healthy && !p.done(s, e) && (ev.Stage < Sent || s.inKafka(e))
		}
		if found {
			return e, true
		}
	}
	return 0, false
}

func (p *Params) done(s *State, e uint8) bool {
	superseded := p.Pair.SameEntity && s.Events[1].Applied > 0
	return s.Events[e].Applied > 0 || s.Events[e].Parked || superseded
}

func (s *State) inKafka(e uint8) bool {
	return s.Logs[0].awaits(e) || s.Logs[1].awaits(e) || s.Aside.awaits(e)
}

// lost need not wait for the run to settle when no copy is left and nobody will send another.
func (p *Params) lost(s *State, e uint8, settled bool) bool {
	ev := &s.Events[e]
	if !ev.Accepted || p.done(s, e) || p.Pair.SameEntity && e == 0 || s.inKafka(e) {
		return false
	}
	return settled || ev.Stage >= Sent
}
