// Package fsrs is the long-term form of FSRS-6, the Free Spaced Repetition Scheduler
// of the open-spaced-repetition project, with its default weights and no fuzz.
package fsrs

import "math"

// Grade is how a review went.
type Grade int

// The grades.
const (
	Again Grade = iota + 1
	Hard
	Good
	Easy
)

// Memory is the model of one item. The zero value is an item that was never reviewed.
type Memory struct {
	Stability  float64 // the days until the chance of recall falls to 90%
	Difficulty float64 // 1 to 10
}

// Outcome is what a grade leads to.
type Outcome struct {
	Memory
	Days int // until the next review
}

const (
	minStability = 0.001
	maxDays      = 36500
)

var (
	// w is the model's weights, indexed as in the published FSRS formulas.
	w = [21]float64{
		0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
		1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
	}
	factor = math.Pow(0.9, -1/w[20]) - 1
)

// Recall is the chance of recalling an item that many days after its last review. It is 0 for one never reviewed.
func Recall(stability float64, days int) float64 {
	if stability <= 0 {
		return 0
	}
	return math.Pow(1+factor*float64(max(days, 0))/stability, -w[20])
}

// Review returns the outcome of each grade, Again first, for a review that many days after the last.
// Each interval aims at the given chance of recall, and is longer than the one before it.
func Review(m Memory, days int, retention float64) (outcomes [4]Outcome) {
	for i := range outcomes {
		next := m.after(Grade(i+1), days)
		interval := math.Round(next.Stability / factor * (math.Pow(retention, -1/w[20]) - 1))
		outcomes[i] = Outcome{next, int(clamp(interval, 1, maxDays))}
	}
	outcomes[0].Days = min(outcomes[0].Days, outcomes[1].Days)
	for i := 1; i < len(outcomes); i++ {
		outcomes[i].Days = max(outcomes[i].Days, outcomes[i-1].Days+1)
	}
	return outcomes
}

func (m Memory) after(g Grade, days int) Memory {
	if m == (Memory{}) {
		return Memory{w[g-1], clamp(firstDifficulty(g), 1, 10)}
	}
	difficulty := w[7]*firstDifficulty(Easy) + (1-w[7])*(m.Difficulty-w[6]*float64(g-Good)*(10-m.Difficulty)/9)
	return Memory{clamp(m.stabilityAfter(g, days), minStability, maxDays), clamp(difficulty, 1, 10)}
}

func (m Memory) stabilityAfter(g Grade, days int) float64 {
	s, d, forgotten := m.Stability, m.Difficulty, 1-Recall(m.Stability, days)
	if g == Again {
		return min(s, w[11]*math.Pow(d, -w[12])*(math.Pow(s+1, w[13])-1)*math.Exp(forgotten*w[14]))
	}
	weight := [...]float64{Hard: w[15], Good: 1, Easy: w[16]}[g]
	return s * (1 + math.Exp(w[8])*(11-d)*math.Pow(s, -w[9])*math.Expm1(forgotten*w[10])*weight)
}

func firstDifficulty(g Grade) float64 { return w[4] - math.Exp(w[5]*float64(g-1)) + 1 }

func clamp(x, low, high float64) float64 { return min(max(x, low), high) }
