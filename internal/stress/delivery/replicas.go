package delivery

func (p *Params) underMinISR(s *State) bool { return 1+s.InSync < p.Topic.MinISR }

// advanceWatermark follows every step. Copying needs no step of its own once no fault can interrupt it.
func (p *Params) advanceWatermark(s *State) {
	if s.Offline {
		return
	}
	if s.InSync == 0 || !p.can(s, losses|SlowFollowers) {
		s.Copied = s.Logs[0].Len
	}
	if !p.underMinISR(s) {
		s.Watermark = s.Copied
	}
	if s.Lagging == 0 {
		s.Behind, s.Eligible = 0, false
	}
}

func (m *mover) replicate() {
	s := &m.from
	if s.Offline {
		return
	}
	if s.Copied < s.Logs[0].Len {
		m.step(Step{Kind: Copy, Event: s.Logs[0].Records[s.Copied].Event()}).Copied++
	}
	if s.Lagging > 0 {
		to := m.step(Step{Kind: Rejoin})
		to.InSync, to.Lagging, to.Copied, to.Rejected = s.InSync+s.Lagging, 0, s.Logs[0].Len, false
	}
	if m.may(SlowFollowers) {
		m.lag()
	}
	if m.may(BrokerLoss) {
		m.lose(1, KillLeader, KillFollower)
	}
	if m.may(ZoneLoss) {
		m.lose(m.Topic.ZoneMost, KillLeaderZone, KillFollowerZone)
		if m.Topic.ZoneLeast < m.Topic.ZoneMost {
			m.lose(m.Topic.ZoneLeast, KillLeaderZone, KillFollowerZone)
		}
	}
}

// lag drops followers from the ISR. Only two numbers differ in what follows: the most that leave the minimum, and all.
func (m *mover) lag() {
	s := &m.from
	for n := uint8(1); n <= s.InSync; n++ {
		if n == s.InSync || 1+s.InSync-n == m.Topic.MinISR {
			to := m.step(Step{Kind: Lag, Count: n})
			to.InSync, to.Lagging, to.Behind = s.InSync-n, n, s.Copied
			to.Eligible = m.underMinISR(to)
		}
	}
}

// lose kills n replicas, with or without the leader. In-sync followers go first, which is the worst case.
func (m *mover) lose(n uint8, withLeader, without Kind) {
	s := &m.from
	kill := func(kind Kind, followers uint8) *State {
		stale := followers - min(followers, s.InSync)
		to := m.step(Step{Kind: kind, Count: n, Stale: stale})
		to.InSync, to.Lagging = s.InSync-(followers-stale), s.Lagging-stale
		return to
	}
	m.failOver(kill(withLeader, n-1))
	if n <= s.InSync+s.Lagging {
		kill(without, n)
	}
}

// failOver elects from the ISR, else from the eligible replicas, else uncleanly, else nobody.
func (m *mover) failOver(s *State) {
	switch {
	case s.InSync > 0:
		s.InSync--
	case s.Lagging > 0 && (s.Eligible || m.Topic.Unclean):
		s.Lagging--
		s.Copied = s.Behind
	case s.Lagging > 0:
		s.Offline, s.Copied = true, s.Behind
	default:
		s.Offline, s.Copied = true, 0
	}
	s.Logs[0].truncate(s.Copied)
	s.Watermark, s.TwinAt = min(s.Watermark, s.Copied), min(s.TwinAt, s.Copied)
	for e := range s.Events {
		if ev := &s.Events[e]; ev.InFlight() && ev.Part == 0 {
			ev.Stage = Erred
			if ev.End > s.Copied {
				ev.End = 0
			}
		}
	}
}
