package rubric

import "slices"

// whenAskedCredit is the share of its weight that a point earns if it was reached only when asked.
const whenAskedCredit = 0.5

// Result is what a set of marks shows. It is stored as JSON, so field names are a file format.
type Result struct {
	Score      int              `json:"score"` // percent
	Dimensions []DimensionScore `json:"dimensions"`
	Level      string           `json:"level"` // a level's id, or BelowLevels
	LevelTitle string           `json:"level_title"`
	Reason     string           `json:"reason"`
	Trap       Mark             `json:"trap,omitempty"` // the worst mark on a main trap, if the rubric has one
	Next       *NextLevel       `json:"next,omitempty"`
}

// DimensionScore is the score on the points of one dimension.
type DimensionScore struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Score int    `json:"score"`
}

// Score works out the result. A point without a mark counts as missed.
func Score(scale Scale, points []Point, marks map[string]Mark) Result {
	card := scorecard{points, marks}
	result := Result{Score: percent(card.share(whenAskedCredit, func(Point) bool { return true }))}
	if len(card.traps()) > 0 {
		result.Trap = card.worstTrapMark()
	}
	for _, dimension := range scale.Dimensions {
		include := func(p Point) bool { return p.Dimension == dimension.ID }
		if card.weight(include) > 0 {
			score := percent(card.share(whenAskedCredit, include))
			result.Dimensions = append(result.Dimensions, DimensionScore{dimension.ID, dimension.Title, score})
		}
	}
	card.setLevel(scale, &result)
	return result
}

type scorecard struct {
	points []Point
	marks  map[string]Mark
}

func (s scorecard) weight(include func(Point) bool) (total float64) {
	for _, p := range s.points {
		if include(p) {
			total += float64(p.Weight)
		}
	}
	return total
}

// share is the fraction of the included points' weight that was earned, or 0 if there are none.
func (s scorecard) share(whenAsked float64, include func(Point) bool) float64 {
	total := s.weight(include)
	if total == 0 {
		return 0
	}
	marked := func(mark Mark) float64 {
		return s.weight(func(p Point) bool { return include(p) && s.marks[p.ID] == mark })
	}
	return (marked(Unprompted) + whenAsked*marked(WhenAsked)) / total
}

func (s scorecard) traps() []Point {
	return slices.DeleteFunc(slices.Clone(s.points), func(p Point) bool { return !p.Trap })
}

func (s scorecard) worstTrapMark() Mark {
	worst := Unprompted
	for _, p := range s.traps() {
		if mark := s.marks[p.ID]; !mark.atLeast(worst) {
			worst = Missed
			if mark == WhenAsked {
				worst = WhenAsked
			}
		}
	}
	return worst
}

func (m Mark) atLeast(least Mark) bool {
	return m == Unprompted || least == Missed || m == least
}

// percent rounds down, so that a score never appears to reach a threshold that it missed.
func percent(share float64) int { return int(share*100 + 1e-9) }
