package delivery

func (m *mover) work(part uint8) {
	l := &m.from.Logs[part]
	for i := range l.Position {
		if w := l.Records[i].Work(); w != Idle && w != Stuck && !m.queued(l, i) {
			m.workOn(Step{Event: l.Records[i].Event(), Part: part, Offset: i}, w)
		}
	}
}

// queued reports whether a record waits for an earlier one of its partition.
func (m *mover) queued(l *Log, offset uint8) bool {
	if m.Reader.Share || m.Reader.Handling == Pool {
		return false
	}
	for _, r := range l.Records[:offset] {
		if r.Work() != Idle && (m.Reader.Handling != KeyedPool || m.sameKey(r.Event(), l.Records[offset].Event())) {
			return true
		}
	}
	return false
}

func (p *Params) sameKey(a, b uint8) bool { return p.Pair.SameKey || a == b && !p.Pair.Keyless }

func (m *mover) workOn(at Step, work Work) {
	s, r, e := &m.from, &m.Reader, at.Event
	step := func(kind Kind, next Work) *State {
		at.Kind = kind
		to := m.step(at)
		record := &to.Logs[at.Part].Records[at.Offset]
		if record.set(next); next == Idle && r.Dedupe == Transaction && !s.Overdue {
			*record |= settled
		}
		return to
	}
	switch {
	case work == Worked:
		step(RecordID, Idle).Events[e].Seen = true
	case work == Held && m.ignores(s, e):
		step(Ignore, Idle)
	case work == Held && m.heldBack(e):
		step(Hold, Idle).Aside.add(e)
	case work == Held && r.Dedupe == Claim:
		step(ClaimID, Claimed).Events[e].Seen = true
	case s.Events[e].Poison:
		m.failForGood(step(FailAgain, Idle), at)
	default:
		switch {
		case r.Dedupe == Cache:
			m.apply(step(Apply, Worked), e)
		case r.Dedupe == Transaction && s.Overdue:
			step(Apply, Idle) // the commit will be refused, and the output aborted with it
		default:
			m.apply(step(Apply, Idle), e)
		}
		if m.may(PoisonRecord) && s.Events[e].Applied == 0 {
			m.failForGood(step(Poison, Idle), at)
		}
		// A retry in place leaves the state as it was, so only a move aside needs a step.
		if m.may(TransientFailure) && r.OnFailure >= RetryTopic {
			to := step(FailOnce, Idle)
			m.releaseClaim(to, e)
			to.Aside.add(e)
		}
	}
}

func (m *mover) releaseClaim(s *State, e uint8) {
	if m.Reader.Dedupe == Claim {
		s.Events[e].Seen = false
	}
}

func (m *mover) failForGood(s *State, at Step) {
	ev, record := &s.Events[at.Event], &s.Logs[at.Part].Records[at.Offset]
	ev.Poison = true
	m.releaseClaim(s, at.Event)
	switch m.Reader.OnFailure {
	case RetryInPlace:
		if m.Reader.Share {
			*record |= settled // archived at the delivery limit
		} else {
			*record &^= settled
			record.set(Stuck)
		}
	case Skip:
	case DeadLetter:
		ev.Parked = true
	case RetryTopic, ParkKey:
		s.Aside.add(at.Event)
	}
}

// ignores reports whether the guard turns the event away.
func (p *Params) ignores(s *State, e uint8) bool {
	switch p.Reader.Dedupe {
	case Cache, Claim:
		return s.Events[e].Seen
	case Atomic:
		return s.Events[e].Applied > 0
	case Version:
		return p.Pair.SameEntity && e == 0 && s.Last == 2
	}
	return false
}

// heldBack reports whether the event's key is parked.
func (m *mover) heldBack(e uint8) bool {
	if m.Reader.OnFailure != ParkKey {
		return false
	}
	for other := range uint8(2) {
		if m.sameKey(e, other) && (m.from.Aside.awaits(other) || m.from.Events[other].Parked) {
			return true
		}
	}
	return false
}

// apply makes the effect happen in the move that was added last.
func (m *mover) apply(s *State, e uint8) {
	m.moves[len(m.moves)-1].Applies = true
	ev := &s.Events[e]
	if m.Reader.State {
		if ev.Applied = 1; m.Pair.SameEntity {
			s.Last = e + 1
		}
		return
	}
	if m.Want[Disorder] && e == 0 && ev.Applied == 0 && s.Events[1].Applied > 0 {
		s.Reordered = true
	}
	ev.Applied = min(ev.Applied+1, 2)
}

// applyOnce is the guard and the work in one step.
func (m *mover) applyOnce(s *State, e uint8) {
	if !m.ignores(s, e) {
		m.apply(s, e)
		s.Events[e].Seen = m.Reader.Dedupe == Cache || m.Reader.Dedupe == Claim
	}
}

// retryAside works on the head of the retry topic.
func (m *mover) retryAside() {
	s := &m.from
	if s.Aside.Len == 0 {
		return
	}
	e := s.Aside.Records[0].Event()
	to := m.step(Step{Kind: RetryAside, Event: e})
	copy(to.Aside.Records[:], s.Aside.Records[1:])
	to.Aside.truncate(s.Aside.Len - 1)
	if s.Events[e].Poison || m.Reader.OnFailure == ParkKey && m.Pair.SameKey && s.Events[1-e].Parked {
		to.Events[e].Parked = true
	} else {
		m.applyOnce(to, e)
	}
}
