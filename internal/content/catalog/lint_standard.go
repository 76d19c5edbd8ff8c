package catalog

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"caseload.example/caseload.git/internal/text/source"
)

// span is how many of something a full case has. A high of 0 means no upper limit.
type span struct {
	what      string
	low, high int
}

// The standard of a full case.
var (
	fullMinutes   = span{"minutes", 40, 50}
	fullSentences = span{"sentences in the prompt", 2, 4}
	fullQuestions = span{"questions", 1, 0}
	fullEstimates = span{"estimates", 5, 0}
	fullSlips     = span{"slips", 1, 0}
	fullArrows    = span{"arrows", 8, 0}
	fullDives     = span{"deep dives", 4, 0}
	fullSteps     = span{"steps", 3, 4}
	fullFailures  = span{"failures", 5, 0}
	fullFollowUps = span{"follow-ups", 5, 0}
	fullPoints    = span{"rubric points", 14, 20}
	fullTraps     = span{"points marked as the trap", 1, 2}
	fullTwists    = span{"twists", 3, 0}
	fullFlawed    = span{"flawed designs", 3, 0}
	fullOwnPoints = span{"rubric points of the twist's own", 1, 0}
)

// A sentence ends at a mark before a capital or a digit, or at the end of the text.
var sentenceEnd = regexp.MustCompile(`[.?!]["'”’)*_]*\s+["'“‘(*_]*[\p{Lu}\d]|\S\s*$`)

// standard holds one case to the standard, and reports a shortfall that a twist inherits only once.
type standard struct {
	log  *source.Log
	base map[string]bool // the messages found without a twist
	in   *layer
	of   string // what is held to it, if not a case
}

func (c *Case) checkStandard(log *source.Log) {
	base := c.layers[""]
	if base == nil {
		return
	}
	s := &standard{log: log, base: map[string]bool{}, in: base}
	if c.Minutes > 0 { // or else they are missing, which is a problem already
		s.count(base.minutesAt, "the case", c.Minutes, fullMinutes)
	}
	s.count(base.at, "the case", len(c.Twists), fullTwists)
	s.count(base.rubricAt, "the case", len(base.points), fullPoints)
	s.need(c.Summary != "", base.at, "the case", "summary")
	c.eachLayer(log, func(l *layer) {
		s.in = l
		s.problemAndReference()
		s.dives()
		s.rubric(c)
	})
}

func (s *standard) add(at source.Pos, remedy, message string) {
	if s.base[message] {
		return
	}
	s.base[message] = s.in.twist.ID == ""
	s.log.Add(at, remedy, "%s", message)
}

func (s *standard) count(at source.Pos, owner string, n int, want span) {
	remedy := fmt.Sprintf("A full %s has %d to %d.", cmp.Or(s.of, "case"), want.low, want.high)
	if want.high == 0 {
		remedy = fmt.Sprintf("A full %s has at least %d.", cmp.Or(s.of, "case"), want.low)
	}
	switch {
	case n < want.low:
		s.add(at, remedy, fmt.Sprintf("%s has too few %s (%d)", owner, want.what, n))
	case want.high > 0 && n > want.high:
		s.add(at, remedy, fmt.Sprintf("%s has too many %s (%d)", owner, want.what, n))
	}
}

func (s *standard) need(present bool, at source.Pos, owner, what string) {
	if !present {
		s.add(at, "A full case has one: add it.", owner+" has no "+what)
	}
}

func (s *standard) problemAndReference() {
	l := s.in
	if prompt := l.sections[hPrompt]; prompt != nil {
		words := prompt.words()
		s.count(prompt.at, "the case", len(sentenceEnd.FindAllString(words, -1)), fullSentences)
	}
	for _, heading := range proseHeadings {
		s.need(heading == hPrompt || l.sections[heading] != nil, l.at, "the case", heading+" section")
	}
	for _, heading := range levelHeadings {
		s.need(l.sections[heading] != nil, l.at, "the case", hStrongAnswer+" for "+heading)
	}
	s.count(l.at, "the case", len(l.questions), fullQuestions)
	s.count(l.at, "the case", len(l.estimates()), fullEstimates)
	s.count(l.at, "the case", len(l.arrows), fullArrows)
	s.count(l.at, "the case", len(l.failures), fullFailures)
	s.count(l.at, "the case", len(l.followUps), fullFollowUps)
	s.need(l.stress != nil, l.at, "the case", stressFile)
	if l.stress != nil {
		s.count(l.stressFile.At, "the stress test", len(l.stress.flawed), fullFlawed)
	}
	for _, n := range l.estimates() {
		s.need(n.estimate.decides != nil, n.at, "the estimate "+n.id, "decides field")
		s.count(n.at, "the estimate "+n.id, len(n.estimate.slips), fullSlips)
	}
	for _, a := range l.arrows {
		s.need(a.ask != nil, a.at, "the arrow "+a.id, "ask field")
		s.need(a.caption != nil, a.at, "the arrow "+a.id, "caption")
	}
}

func (s *standard) dives() {
	s.count(s.in.at, "the case", len(s.in.dives), fullDives)
	for _, dive := range s.in.dives {
		s.count(dive.at, "the dive "+dive.id, len(dive.steps), fullSteps)
		for _, heading := range levelHeadings {
			s.need(dive.texts[heading] != nil, dive.at, "the dive "+dive.id, hSignal+" for "+heading)
		}
	}
}

func (s *standard) rubric(c *Case) {
	l := s.in
	s.trapsAndLevels(c)
	for _, id := range dimensionIDs(c.scale) {
		has := slices.ContainsFunc(l.points, func(p point) bool { return p.scored.Dimension == id })
		s.need(has, l.rubricAt, "the rubric", "point in the dimension "+id)
	}
	if l.twist.ID != "" {
		s.count(l.rubricAt, "twists."+l.twist.ID, len(l.ownPoints), fullOwnPoints)
	}
}

func (s *standard) trapsAndLevels(c *Case) {
	l := s.in
	traps, levels := 0, map[string]bool{}
	for _, p := range l.points {
		levels[p.scored.Level] = true
		if p.scored.Trap {
			traps++
		}
	}
	s.count(l.rubricAt, "the rubric", traps, fullTraps)
	for _, id := range levelIDs(c.scale) {
		s.need(levels[id], l.rubricAt, "the rubric", "point at the level "+id)
	}
}
