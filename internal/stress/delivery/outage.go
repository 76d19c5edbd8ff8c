package delivery

// slowSteps adds the moves that take a long time: outages, backlogs, retention, compaction and adding partitions.
func (m *moveGenerator) slowSteps() {
	s, t := &m.from, &m.Topic
	idle := !s.busy() && !s.Halted && !s.PollOverdue
	switch {
	case s.Down:
		m.clean(t.OutageDeletes, t.OutageCompacts)
		m.resume(m.step(Step{Kind: Resume}))
	case idle:
		m.clean(t.LagDeletes, t.LagCompacts)
		if m.mayInject(ConsumerOutage) {
			m.stop(m.step(Step{Kind: Stop}))
		}
		if m.Consumer.SlowPoll && m.Consumer.Backlog && !s.FullPolls {
			m.step(Step{Kind: FillPolls}).FullPolls = true
		}
	}
	if m.mayInject(AddPartitions) && (!t.Drained || m.caughtUp()) {
		to := m.step(Step{Kind: Resize})
		to.Resized, to.Unassigned = true, !t.Drained && m.Consumer.NewPartition != Earliest
	}
	if s.Unassigned && !s.Down {
		to := m.step(Step{Kind: Assign, Part: 1})
		to.Unassigned = false
		to.reset(m.Consumer.NewPartition, 1)
	}
}

func (m *moveGenerator) caughtUp() bool {
	s, l := &m.from, &m.from.Logs[0]
	if s.Down || s.Events[0].InFlight() || s.Events[1].InFlight() || l.Busy() || l.unread() < l.Len {
		return false
	}
	return m.Consumer.Share || m.committable(l) <= l.Committed
}

// stop is a clean shutdown, so finished work is committed.
func (m *moveGenerator) stop(s *State) {
	s.Down = true
	for part := range s.Logs {
		l := &s.Logs[part]
		if m.Consumer.Commit != Never {
			l.Committed = l.Position
		}
		if m.Topic.OutageDeletes {
			for i := range l.Position {
				l.Records[i] |= deleted
			}
		}
	}
	s.rebalance()
}

// clean lets retention or compaction reach a record that the group has not yet read.
func (m *moveGenerator) clean(deletes, compacts bool) {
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
			to.Halted = !s.Down && m.Consumer.AfterOutage == NoReset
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

func (m *moveGenerator) resume(s *State) {
	for part := range uint8(2) {
		if m.Consumer.OffsetsExpire || s.OutOfRange && m.Consumer.AfterOutage != Earliest {
			s.reset(m.Consumer.AfterOutage, part)
		}
	}
	s.Down, s.OutOfRange, s.FullPolls = false, false, m.Consumer.SlowPoll
}

// reset applies auto.offset.reset to a partition for which the group has no usable offset.
func (s *State) reset(policy Reset, part uint8) {
	l := &s.Logs[part]
	switch policy {
	case Earliest:
		l.Position, l.Committed = 0, 0
		for i := range l.Len {
			l.Records[i] &^= acknowledged
		}
	case Latest:
		l.Position = max(l.Position, s.Visible(part))
		l.Committed = l.Position
	case NoReset:
		s.Halted = true
	}
}
