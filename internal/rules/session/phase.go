package session

import "slices"

// Phase is how far a session has come.
type Phase string

// The phases.
const (
	Design    Phase = "design"
	Dives     Phase = "dives"
	Stress    Phase = "stress"
	Compare   Phase = "compare"
	Grade     Phase = "grade"
	Debrief   Phase = "debrief"
	Done      Phase = "done"
	Abandoned Phase = "abandoned"
	Reading   Phase = "reading"
)

type phaseInfo struct {
	phase    Phase
	title    string // of the phase's page, if it has one
	progress string // in a list of sessions
	refusal  string // why a command of another phase is refused
}

// phaseTable defines the order of the phases. An attempt goes from Design to Done. Abandoned and Reading are outside that order.
var phaseTable = []phaseInfo{
	{Design, "Design", "designing", "the design is not handed in yet"},
	{Dives, "Deep dives", "at the deep dives", "this session is at the deep dives"},
	{Stress, "Stress test", "at the stress test", "this session is at the stress test"},
	{Compare, "Compare", "comparing", "this session is at the comparison"},
	{Grade, "Grade", "grading", "this session is being graded"},
	{Debrief, "Debrief", "at the debrief", "this session is at the debrief"},
	{Done, "", "finished", "this session is finished"},
	{Abandoned, "", "abandoned", "this session was abandoned"},
	{Reading, "", "opened", "this case is being read, not attempted"},
}

// Phases lists an attempt's phases in order.
var Phases = func() (phases []Phase) {
	for _, row := range phaseTable {
		if phases = append(phases, row.phase); row.phase == Done {
			break
		}
	}
	return phases
}()

func (p Phase) info() phaseInfo {
	if i := slices.IndexFunc(phaseTable, func(row phaseInfo) bool { return row.phase == p }); i >= 0 {
		return phaseTable[i]
	}
	return phaseInfo{}
}

// Valid reports whether p is a phase.
func (p Phase) Valid() bool { return p.info().phase != "" }

// Title names the phase's page. It is empty for a phase that has none.
func (p Phase) Title() string { return p.info().title }

// Progress says where a session in this phase stands.
func (p Phase) Progress() string { return p.info().progress }

// Reached reports whether an attempt in phase p has come as far as target.
func (p Phase) Reached(target Phase) bool {
	return slices.Index(Phases, p) >= slices.Index(Phases, target)
}

// UnderWay reports whether p is the phase of an attempt that is neither done nor abandoned.
func (p Phase) UnderWay() bool { return p.Reached(Design) && p != Done }

// Ungraded reports whether p is the phase of an attempt that is under way and has not reached its debrief.
func (p Phase) Ungraded() bool { return p.UnderWay() && !p.Reached(Debrief) }
