package delivery

func (m *mover) consume() {
	s := &m.from
	if s.Down || s.Halted {
		return
	}
	for part := range uint8(2) {
		if part == 1 && s.Unassigned {
			continue
		}
		m.poll(part)
		m.work(part)
		m.commit(part)
	}
	m.retryAside()
	m.twin()
	if s.Overdue && !s.busy() {
		to := m.step(Step{Kind: Evict})
		to.handOver()
		to.Halted, to.Evicted = s.Evicted, true // the second time shows the loop
	}
	if m.may(ConsumerCrash) {
		after := *s
		if after.handOver(); after != *s {
			m.step(Step{Kind: CrashConsumer}).handOver()
		}
	}
}

func (s *State) busy() bool { return s.Logs[0].Busy() || s.Logs[1].Busy() }

// handOver gives the partitions to a member that starts from the committed offsets.
func (s *State) handOver() {
	s.Overdue = false
	for part := range s.Logs {
		l := &s.Logs[part]
		for i := range l.Position {
			l.Records[i].set(Idle)
		}
		l.Position = l.Committed
	}
}

func (m *mover) poll(part uint8) {
	s, r, l := &m.from, &m.Reader, &m.from.Logs[part]
	first := l.unread()
	// One thread commits what it has finished before it asks for more.
	if first >= s.Visible(part) || s.Overdue || r.Handling == Inline && !r.Share && (l.Busy() || m.committable(l) > l.Committed) {
		return
	}
	step := Step{Kind: Poll, Event: l.Records[first].Event(), Part: part, Offset: first}
	end := s.Visible(part)
	if r.OneAtATime || r.Share || s.FullPolls { // in a full poll one record stands for the batch, and the next waits behind it
		end = first + 1
	}
	to := m.step(step)
	to.Overdue = s.FullPolls
	next := &to.Logs[part]
	for i := first; i < end; i++ {
		if !l.Records[i].Spent() {
			next.Records[i].set(Held)
		}
	}
	next.Position = end
	if r.Commit == Before {
		next.Committed = end
	}
	if r.Share && r.Commit == Before {
		next.Records[first] |= settled
	}
	if r.Rival && !l.Busy() {
		step.Kind = Steal
		next = &m.step(step).Logs[part]
		next.Position, next.Committed = first+1, first+1
	}
}

// committable is the offset that the group would commit now.
func (m *mover) committable(l *Log) uint8 {
	mode := m.Reader.Commit
	switch {
	case mode == Never || mode == Before || !m.commitsMatter(&m.from):
		return 0
	case mode == Background:
		return l.Position
	case m.Reader.Handling == Inline && l.Busy():
		return 0
	case mode == NextPoll:
		return l.Position
	case mode == Highest:
		end := l.Position
		for end > 0 && (l.Records[end-1].Work() != Idle || l.Records[end-1].Deleted()) {
			end--
		}
		return end
	}
	return l.finished()
}

func (m *mover) commit(part uint8) {
	l := &m.from.Logs[part]
	if !m.commitsMatter(&m.from) {
		return
	}
	if m.Reader.Share {
		m.acknowledge(part)
	} else if end := m.committable(l); end > l.Committed && !m.from.Overdue {
		m.step(Step{Kind: CommitOffset, Event: l.Records[end-1].Event(), Part: part}).Logs[part].Committed = end
	}
}

// acknowledge settles a share group's records one by one. A pool's next poll does not wait for its workers.
func (m *mover) acknowledge(part uint8) {
	l := &m.from.Logs[part]
	early := m.Reader.Commit == NextPoll && m.Reader.Handling != Inline
	for i, r := range l.Records[:l.Position] {
		if !r.Spent() && (r.Work() == Idle || early) {
			m.step(Step{Kind: CommitOffset, Event: r.Event(), Part: part, Offset: uint8(i)}).Logs[part].Records[i] |= settled
		}
	}
}

// twin is a second group that does the same job, and never fails.
func (m *mover) twin() {
	s := &m.from
	if !m.Reader.Twin || s.TwinAt >= s.Visible(0) {
		return
	}
	e := s.Logs[0].Records[s.TwinAt].Event()
	to := m.step(Step{Kind: TwinApply, Event: e})
	to.TwinAt++
	if !s.Events[e].Poison {
		m.applyOnce(to, e)
	}
}
