package delivery

// passTime lists the moves that take long: outages, backlogs, the cleaning of logs, and resizing.
func (m *mover) passTime() {
	s, t := &m.from, &m.Topic
	idle := !s.busy() && !s.Halted && !s.Overdue
	switch {
	case s.Down:
		m.clean(t.OutageDeletes, t.OutageCompacts)
		m.resume(m.step(Step{Kind: Resume}))
	case idle:
		m.clean(t.LagDeletes, t.LagCompacts)
		if m.may(ConsumerOutage) {
			m.stop(m.step(Step{Kind: Stop}))
		}
		if m.Reader.SlowPoll && m.Reader.Backlog && !s.FullPolls {
			m.step(Step{Kind: Fill}).FullPolls = true
		}
	}
	if m.may(AddPartitions) && (!t.Drained || m.caughtUp()) {
		to := m.step(Step{Kind: Resize})
		to.Resized, to.Unassigned = true, !t.Drained && m.Reader.NewPartition != Earliest
	}
	if s.Unassigned && !s.Down {
		to := m.step(Step{Kind: Assign, Part: 1})
		to.Unassigned = false
		to.reset(m.Reader.NewPartition, 1)
	}
}

func (m *mover) caughtUp() bool {
	s, l := &m.from, &m.from.Logs[0]
	if s.Down || s.Events[0].InFlight() || s.Events[1].InFlight() || l.Busy() || l.unread() < l.Len {
		return false
	}
	return m.Reader.Share || m.committable(l) <= l.Committed
}

// stop is a clean shutdown, so finished work is committed.
func (m *mover) stop(s *State) {
	s.Down = true
	for part := range s.Logs {
		l := &s.Logs[part]
		if m.Reader.Commit != Never {
			l.Committed = l.Position
		}
		if m.Topic.OutageDeletes {
			for i := range l.Position {
				l.Records[i] |= deleted
			}
		}
	}
	s.handOver()
}

// clean lets retention or compaction reach a record that the group has not yet read.
func (m *mover) clean(deletes, compacts bool) {
	s := &m.from
	for part := range uint8(2) {
		l := &s.Logs[part]
		i := l.unread()
		if i >= s.Visible(part) || s.Events[l.Records[i].Event()].Applied > 0 {
			continue
		}
		step := Step{Kind: Expire, Event: l.Records[i].Event(), Part: part, Offset: i}
		if deletes {
			to := m.step(step)
			to.Logs[part].Records[i] |= deleted
			to.OutOfRange = s.Down
			to.Halted = !s.Down && m.Reader.AfterOutage == NoReset
		}
		for _, later := range l.Records[i+1 : s.Visible(part)] {
			if compacts && m.Pair.SameKey && later.Event() != step.Event {
				step.Kind = Compact
				m.step(step).Logs[part].Records[i] |= deleted
				break
			}
		}
	}
}

func (m *mover) resume(s *State) {
	for part := range uint8(2) {
		if m.Reader.OffsetsExpire || s.OutOfRange && m.Reader.AfterOutage != Earliest {
			s.reset(m.Reader.AfterOutage, part)
		}
	}
	s.Down, s.OutOfRange, s.FullPolls = false, false, m.Reader.SlowPoll
}

// reset places the group in a partition for which it has no usable offset.
func (s *State) reset(policy Reset, part uint8) {
	l := &s.Logs[part]
	switch policy {
	case Earliest:
		l.Position, l.Committed = 0, 0
		for i := range l.Len {
			l.Records[i] &^= settled
		}
	case Latest:
		l.Position = max(l.Position, s.Visible(part))
		l.Committed = l.Position
	case NoReset:
		s.Halted = true
	}
}
