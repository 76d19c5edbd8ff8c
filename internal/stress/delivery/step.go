package delivery

// Step is one move from a state to the next.
type Step struct {
	Kind   Kind
	Event  uint8
	Part   uint8
	Offset uint8
	Count  uint8 // replicas that lag or die
	Stale  uint8 // how many of those that die were lagging
}

// Kind is what a step does.
type Kind uint8

// The kinds come in three runs. Ordinary steps are bound to happen, sooner or later.
const (
	CommitRow Kind = iota
	Send
	Refuse
	Retry
	Fail
	Ack
	Mark
	Copy
	Rejoin
	Assign
	Poll
	ClaimID
	Apply
	Ignore
	RecordID
	FailAgain
	Hold
	RetryAside
	CommitOffset
	Evict
	Resume
	TwinApply

	// These may happen, and are no fault.
	Reject
	TimeOut
	Fill
	Steal
	Expire
	Compact

	// These are faults.
	CrashProducer
	DropRequest
	DropReply
	Lag
	KillLeader
	KillFollower
	KillLeaderZone
	KillFollowerZone
	CrashConsumer
	FailOnce
	Poison
	Resize
	Stop
)

var faultOf = [Stop + 1]Faults{
	CrashProducer: ProducerCrash, DropRequest: NetworkBlip, DropReply: NetworkBlip, Lag: SlowFollowers,
	KillLeader: BrokerLoss, KillFollower: BrokerLoss, KillLeaderZone: ZoneLoss, KillFollowerZone: ZoneLoss,
	CrashConsumer: ConsumerCrash, FailOnce: TransientFailure, Poison: PoisonRecord, Resize: AddPartitions, Stop: ConsumerOutage,
}

// Fault is the fault that the step injects, if any.
func (k Kind) Fault() Faults { return faultOf[k] }

func (k Kind) ordinary() bool { return k < Reject }

// bookkeeping steps change nothing that a trace is about, unless a later step depends on them.
func (k Kind) bookkeeping() bool {
	return k == Ack || k == Mark || k == Copy || k == Rejoin || k == RecordID || k == CommitOffset
}

// Move is a step with the state that it leads to.
type Move struct {
	Step
	To      State
	Applies bool // the effect happens
}

// mover lists the moves from one state. Its buffer is reused.
type mover struct {
	*Params
	from  State
	moves []Move
}

// step adds a move, and returns its state for the caller to change before it adds another.
func (m *mover) step(step Step) *State {
	m.moves = append(m.moves, Move{Step: step, To: m.from})
	to := &m.moves[len(m.moves)-1].To
	to.Used |= step.Kind.Fault()
	return to
}

func (m *mover) may(fault Faults) bool { return m.can(&m.from, fault) }

func (m *mover) movesFrom(s State) []Move {
	m.from, m.moves = s, m.moves[:0]
	m.publish()
	m.replicate()
	m.consume()
	m.passTime()
	for i := range m.moves {
		m.advanceWatermark(&m.moves[i].To)
		m.forget(&m.moves[i].To)
	}
	return m.moves
}

// forget clears what can no longer matter, so that runs with one future share their states.
func (p *Params) forget(s *State) {
	if !p.can(s, p.Faults) {
		s.Used = p.Faults
	}
	if !p.commitsMatter(s) {
		s.Logs[0].Committed, s.Logs[1].Committed = 0, 0
	}
}

func (p *Params) commitsMatter(s *State) bool {
	return !p.brisk || p.Reader.SlowPoll || p.can(s, ConsumerCrash)
}
