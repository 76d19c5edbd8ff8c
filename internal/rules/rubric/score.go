package rubric

import "slices"

// askedCredit is what a point reached only when asked adds to a score.
const askedCredit = 0.5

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
	sheet := sheet{points, marks}
	result := Result{Score: percent(sheet.share(askedCredit, func(Point) bool { return true }))}
	if len(sheet.traps()) > 0 {
		result.Trap = sheet.trapMark()
	}
	for _, dimension := range scale.Dimensions {
		within := func(p Point) bool { return p.Dimension == dimension.ID }
		if sheet.weight(within) > 0 {
			score := percent(sheet.share(askedCredit, within))
			result.Dimensions = append(result.Dimensions, DimensionScore{dimension.ID, dimension.Title, score})
		}
	}
	sheet.judgeLevel(scale, &result)
	return result
}

type sheet struct {
	points []Point
	marks  map[string]Mark
}

func (s sheet) weight(within func(Point) bool) (total float64) {
	for _, p := range s.points {
		if within(p) {
			total += float64(p.Weight)
		}
	}
	return total
}

// share is the part of the chosen points' weight that was earned; of no points, it is 0.
func (s sheet) share(whenAsked float64, within func(Point) bool) float64 {
	total := s.weight(within)
	if total == 0 {
		return 0
	}
	marked := func(mark Mark) float64 {
		return s.weight(func(p Point) bool { return within(p) && s.marks[p.ID] == mark })
	}
	return (marked(Unprompted) + whenAsked*marked(WhenAsked)) / total
}

func (s sheet) traps() []Point {
	return slices.DeleteFunc(slices.Clone(s.points), func(p Point) bool { return !p.Trap })
}

func (s sheet) trapMark() Mark {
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

// percent rounds down, so that a figure shown as reaching a bar does reach it.
func percent(share float64) int { return int(share*100 + 1e-9) }
