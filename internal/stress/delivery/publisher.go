package delivery

func (m *mover) publish() {
	for e := range uint8(2) {
		m.publishEvent(e)
	}
	m.crashProducer()
}

func (m *mover) publishEvent(e uint8) {
	ev := m.from.Events[e]
	switch ev.Stage {
	case Unborn:
		if !m.Sender.Row {
			m.send(e)
		} else if e == 0 || m.from.Events[0].Stage != Unborn {
			to := m.step(Step{Kind: CommitRow, Event: e})
			to.Events[e].Stage, to.Events[e].Accepted = Unsent, true
		}
	case Unsent:
		m.send(e)
	case Written:
		m.answer(e)
	case Unanswered, Erred:
		if !m.Sender.Retries {
			m.giveUp(m.step(Step{Kind: Fail, Event: e}), e)
		} else if m.hasTurn(e, ev.Part) {
			m.request(Retry, e, ev.Part)
		}
	case Unmarked:
		m.step(Step{Kind: Mark, Event: e}).Events[e].Stage = Sent
	}
}

// send starts a new send, which the broker cannot tell from a new event.
func (m *mover) send(e uint8) {
	s, first := &m.from, m.from.Events[0].Stage
	if s.Jammed || e == 1 && (first <= Unsent || m.Sender.Relay && m.Pair.SameKey && first < Sent) {
		return
	}
	if m.Sender.Refused[e] {
		m.refuse(e)
		return
	}
	spread := m.Pair.Split && (s.Resized || e == 1 && !m.Topic.OnePartition)
	for part := range uint8(2) {
		if (spread || s.Resized == (part == 1)) && m.hasTurn(e, part) {
			m.request(Send, e, part)
		}
	}
}

func (m *mover) refuse(e uint8) {
	silent := m.Sender.Acks == AcksNone && !m.Sender.ByClient
	to := m.step(Step{Kind: Refuse, Event: e})
	switch {
	case silent:
		m.succeed(to, e)
	case m.Sender.Relay:
		to.Jammed = true
	default:
		to.Events[e].Stage = Abandoned
	}
}

// hasTurn reports whether the client would put the event's request on the wire.
func (m *mover) hasTurn(e, part uint8) bool {
	other := m.from.Events[1-e]
	switch {
	case !other.InFlight() || other.Part != part:
		return true
	case !m.Sender.Pipelined:
		return false
	}
	// Sequence numbers keep a later batch from overtaking one that failed.
	return e == 0 || !m.Sender.Idempotent || other.Stage != Erred
}

// request puts a send or a retry to the leader.
func (m *mover) request(kind Kind, e, part uint8) {
	s := &m.from
	step := func(kind Kind) *State {
		to := m.step(Step{Kind: kind, Event: e, Part: part})
		to.Events[e].Part = part
		return to
	}
	if part == 0 && s.Offline {
		return
	}
	if part == 0 && m.Sender.Acks == AcksAll && m.underMinISR(s) {
		if m.mayReject() && kind == Send {
			to := step(Reject)
			to.Events[e].Stage, to.Rejected = Erred, true
		}
		return
	}
	to := step(kind)
	m.write(to, e)
	if m.Sender.Acks == AcksNone {
		m.succeed(to, e)
	}
	if !m.may(NetworkBlip) || kind == Retry {
		return
	}
	if to = step(DropRequest); m.Sender.Acks == AcksNone {
		m.succeed(to, e)
	} else {
		to.Events[e].Stage = Erred
	}
}

// mayReject reports whether a passing shortage of replicas can fail a request. An idempotent retry leaves no mark of it.
func (m *mover) mayReject() bool {
	return m.from.Lagging > 0 && !m.from.Rejected && !m.Sender.Idempotent
}

func (m *mover) write(s *State, e uint8) {
	ev := &s.Events[e]
	if !m.Sender.Idempotent || ev.End == 0 {
		s.Logs[ev.Part].add(e)
		ev.End = s.Logs[ev.Part].Len
	}
	ev.Stage = Written
}

func (m *mover) answer(e uint8) {
	s, ev := &m.from, m.from.Events[e]
	if m.Sender.Acks == AcksAll && ev.End > s.Visible(ev.Part) {
		if m.underMinISR(s) && m.mayReject() {
			to := m.step(Step{Kind: TimeOut, Event: e})
			to.Events[e].Stage, to.Rejected = Erred, true
		}
		return
	}
	if other := s.Events[1-e]; other.Stage == Written && other.Part == ev.Part && other.End < ev.End {
		return // replies come in order
	}
	m.succeed(m.step(Step{Kind: Ack, Event: e}), e)
	if m.may(NetworkBlip) {
		m.step(Step{Kind: DropReply, Event: e}).Events[e].Stage = Unanswered
	}
}

func (m *mover) succeed(s *State, e uint8) {
	s.Events[e].Accepted = true
	if m.Sender.Relay {
		s.Events[e].reach(Unmarked)
	} else {
		s.Events[e].reach(Sent)
	}
}

// giveUp ends a send. A relay or a caller will start another; nobody does for a row that was sent directly.
func (m *mover) giveUp(s *State, e uint8) {
	if m.Sender.Row && !m.Sender.Relay {
		s.Events[e].reach(Abandoned)
	} else {
		s.Events[e].reach(Unsent)
	}
}

func (m *mover) crashProducer() {
	if !m.may(ProducerCrash) {
		return
	}
	after := m.from
	for e, ev := range after.Events {
		if ev.Stage > Unborn && ev.Stage < Sent {
			m.giveUp(&after, uint8(e))
		}
	}
	if after != m.from {
		m.step(Step{Kind: CrashProducer}).Events = after.Events
	}
}
