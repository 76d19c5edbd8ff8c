package catalog

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"caseload.example/caseload.git/internal/text/quantity"
	"caseload.example/caseload.git/internal/text/source"
)

const (
	drawTries       = 32  // how many random draws Draw chooses from
	maxCheckedDraws = 512 // if a case has more combinations of numbers, only a sample is checked
)

// Draw picks an attempt's numbers. Each differs from its value in previous, which may be nil. It prefers
// a draw in which the previous attempt's answers are wrong, so that remembering them does not help.
// An unknown twist is treated as no twist.
func (c *Case) Draw(twist string, rng *rand.Rand, previous Draw) Draw {
	l, ok := c.layers[twist]
	if !ok {
		l = c.layers[""]
	}
	if len(previous) == 0 {
		return l.draw(rng, nil)
	}
	before, estimates := l.values(previous), l.estimates()
	var best Draw
	bestScore := -1
	for range drawTries {
		draw := l.draw(rng, previous)
		now := l.values(draw)
		// First maximize the estimates that change at all, then those whose old answer would be marked wrong.
		score := 0
		for _, e := range estimates {
			if formatValue(before[e.id], e.kind) != formatValue(now[e.id], e.kind) {
				score += len(estimates) + 1
			}
			if !markedRight(before[e.id], now[e.id], e.kind) {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = draw, score
		}
	}
	return best
}

func markedRight(got, want float64, kind string) bool {
	return quantity.Check(got, want, quantity.Dimension(kind), nil).Grade == quantity.Right
}

func (n number) drawn() bool { return len(n.options) > 1 }

func (l *layer) draw(rng *rand.Rand, avoid Draw) Draw {
	draw := Draw{}
	for _, n := range l.numbers {
		if n.drawn() {
			last, seen := avoid[n.id]
			options := slices.DeleteFunc(slices.Clone(n.options), func(v float64) bool { return seen && v == last })
			draw[n.id] = options[rng.IntN(len(options))]
		}
	}
	return draw
}

// values computes every number and estimate for a draw.
func (l *layer) values(draw Draw) map[string]float64 {
	values := make(map[string]float64, len(l.order))
	for _, n := range l.order {
		switch v, given := draw[n.id]; {
		case n.formula != nil:
			values[n.id] = n.formula.Eval(values)
		case given && n.drawn():
			values[n.id] = v
		default:
			values[n.id] = n.options[0]
		}
	}
	return values
}

// allDraws returns every combination of the numbers, or a fixed sample if there are too many.
func (l *layer) allDraws() []Draw {
	draws := []Draw{{}}
	for _, n := range l.numbers {
		if !n.drawn() {
			continue
		}
		if len(draws)*len(n.options) > maxCheckedDraws {
			return l.sampleDraws()
		}
		var extended []Draw
		for _, draw := range draws {
			for _, option := range n.options {
				draw = maps.Clone(draw)
				draw[n.id] = option
				extended = append(extended, draw)
			}
		}
		draws = extended
	}
	return draws
}

func (l *layer) sampleDraws() []Draw {
	rng := rand.New(rand.NewPCG(1, 1))
	draws := []Draw{nil}
	for len(draws) < maxCheckedDraws {
		draws = append(draws, l.draw(rng, nil))
	}
	return draws
}

// checkValues finds formulas that some draw makes infinite or negative, and estimates that it makes zero.
func (l *layer) checkValues(log *source.Log) {
	expressions := l.expressions()
	estimates := map[*expression]bool{}
	for _, n := range l.estimates() {
		estimates[n.formula] = true
	}
	draws := mapSlice(l.allDraws(), l.values)
	defer l.checkStressValues(draws, log)
	for _, values := range draws {
		expressions = slices.DeleteFunc(expressions, func(e *expression) bool {
			v := e.Eval(values)
			if finiteNonNegative(v) && (v > 0 || !estimates[e]) {
				return false
			}
			// If an input is already bad, its own formula gets the report.
			if slices.ContainsFunc(e.Names, func(name string) bool { return !finiteNonNegative(values[name]) }) {
				return false
			}
			log.Add(e.at(), "Change the formula or the numbers, so that every draw gives a finite value above zero.",
				"%.80q comes to %.3g%s", e.written, v, l.describeValues(e.Names, values))
			return true
		})
	}
}

func finiteNonNegative(v float64) bool { return finite(v) && v >= 0 }

func (l *layer) describeValues(names []string, values map[string]float64) string {
	if len(names) == 0 {
		return ""
	}
	parts := mapSlice(names, func(name string) string { return name + " is " + formatValue(values[name], l.kindOf(name)) })
	return " when " + strings.Join(parts, " and ")
}

func (l *layer) kindOf(name string) string { return l.numbers[index(l.numbers, name)].kind }
