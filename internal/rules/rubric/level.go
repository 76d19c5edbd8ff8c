package rubric

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// BelowLevels is the level of marks that earn none of the scale's.
const BelowLevels = "below"

// NextLevel says what would have earned the level above.
type NextLevel struct {
	Title  string   `json:"title"`
	Needs  []string `json:"needs"`
	Points []string `json:"points"` // ids of few points that would earn it, if raised unprompted
}

// trapWords takes the traps that got the mark, such as "the main trap".
var trapWords = map[Mark]string{
	Unprompted: "You caught %s unprompted.",
	WhenAsked:  "You reached %s only when asked.",
	Missed:     "You missed %s.",
}

// trapSentence tells of the traps with the worst mark, or is "" if there are none.
func (s sheet) trapSentence() string {
	worst, traps, worstOnes := s.trapMark(), len(s.traps()), 0
	for _, p := range s.traps() {
		if cmp.Or(s.marks[p.ID], Missed) == worst {
			worstOnes++
		}
	}
	which := fmt.Sprintf("%d of the %d main traps", worstOnes, traps)
	switch {
	case traps == 0:
		return ""
	case traps == 1:
		which = "the main trap"
	case traps == 2 && worstOnes == 2:
		which = "both main traps"
	}
	return fmt.Sprintf(trapWords[worst], which)
}

func (s sheet) judgeLevel(scale Scale, result *Result) {
	result.Level, result.LevelTitle = BelowLevels, "Below "+scale.Levels[0].Title
	var shares []string
	for _, level := range scale.Levels {
		if within := atLevel(level.ID); s.weight(within) > 0 {
			shares = append(shares, fmt.Sprintf("%d%% of the %s points", percent(s.share(askedCredit, within)), level.Title))
		}
	}
	result.Reason = strings.TrimSpace(fmt.Sprintf("%s You earned %s.", s.trapSentence(), strings.Join(shares, ", ")))

	for _, level := range scale.Levels {
		if s.weight(atLevel(level.ID)) == 0 {
			result.Reason += fmt.Sprintf(" This rubric has no %s points, so it cannot show that level.", level.Title)
			return
		}
		if needs := s.needs(scale, level); len(needs) > 0 {
			result.Next = &NextLevel{Title: level.Title, Needs: needs, Points: s.wayTo(level)}
			return
		}
		result.Level, result.LevelTitle = level.ID, level.Title
	}
}

func atLevel(id string) func(Point) bool { return func(p Point) bool { return p.Level == id } }

func (s sheet) meets(bar Bar) bool {
	return percent(s.share(bar.WhenAsked, atLevel(bar.Of))) >= percent(bar.Share)
}

// needs says in words which of the level's conditions are not met.
func (s sheet) needs(scale Scale, level Level) (needs []string) {
	if !s.trapMark().atLeast(level.Trap) {
		which := "the main trap"
		if len(s.traps()) > 1 {
			which = "each main trap"
		}
		if level.Trap == Unprompted {
			needs = append(needs, "Raise "+which+" before you are asked.")
		} else {
			needs = append(needs, "Reach "+which+", at the latest when asked.")
		}
	}
	for _, bar := range level.Bars {
		if s.meets(bar) {
			continue
		}
		how := "Earn %d%% of the %s points (you have %d%%)."
		switch bar.WhenAsked {
		case 0:
			how = "Raise %d%% of the %s points unprompted (you have %d%%)."
		case 1:
			how = "Reach %d%% of the %s points, asked or not (you reached %d%%)."
		}
		have := percent(s.share(bar.WhenAsked, atLevel(bar.Of)))
		needs = append(needs, fmt.Sprintf(how, percent(bar.Share), scale.LevelTitle(bar.Of), have))
	}
	return needs
}

// wayTo picks the traps, then the heaviest missed points of each unmet bar, until the level is met.
func (s sheet) wayTo(level Level) (ids []string) {
	better := sheet{s.points, map[string]Mark{}}
	for _, p := range s.points {
		better.marks[p.ID] = s.marks[p.ID]
	}
	gain := func(p Point) float64 {
		if s.marks[p.ID] == WhenAsked {
			return float64(p.Weight) * (1 - askedCredit)
		}
		return float64(p.Weight)
	}
	raise := func(p Point) {
		better.marks[p.ID] = Unprompted
		ids = append(ids, p.ID)
	}
	byGain := slices.SortedStableFunc(slices.Values(s.points), func(a, b Point) int { return cmp.Compare(gain(b), gain(a)) })
	for _, p := range byGain {
		if p.Trap && !s.marks[p.ID].atLeast(level.Trap) {
			raise(p)
		}
	}
	for _, bar := range level.Bars {
		for _, p := range byGain {
			mark := better.marks[p.ID]
			helps := mark != Unprompted && (mark != WhenAsked || bar.WhenAsked < 1)
			if p.Level == bar.Of && helps && !better.meets(bar) {
				raise(p)
			}
		}
	}
	return ids
}

// LevelTitle returns the title of the level with that id.
func (s Scale) LevelTitle(id string) string {
	for _, level := range s.Levels {
		if level.ID == id {
			return level.Title
		}
	}
	return id
}
