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
	drawTries    = 32  // draws to choose the least familiar from
	checkedDraws = 512 // with more combinations than this, a sample is checked
)

// Draw picks an attempt's numbers. Each differs from previous, which may be nil,
// and the draw is one in which the estimates remembered from previous are no
// longer right, as far as there is one. An unknown twist draws as no twist does.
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
	most := -1
	for range drawTries {
		draw := l.draw(rng, previous)
		now := l.values(draw)
		// A changed estimate counts for more than all that changed enough to be marked wrong.
		score := 0
		for _, e := range estimates {
			if formatValue(before[e.id], e.kind) != formatValue(now[e.id], e.kind) {
				score += len(estimates) + 1
			}
			if !markedRight(before[e.id], now[e.id], e.kind) {
				score++
			}
		}
		if score > most {
			best, most = draw, score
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

// values works out every number and estimate.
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

// allDraws returns every draw or, if they are too many, always the same sample of them.
func (l *layer) allDraws() []Draw {
	draws := []Draw{{}}
	for _, n := range l.numbers {
		if !n.drawn() {
			continue
		}
		if len(draws)*len(n.options) > checkedDraws {
			return l.sampleDraws()
		}
		var wider []Draw
		for _, draw := range draws {
			for _, option := range n.options {
				draw = maps.Clone(draw)
				draw[n.id] = option
				wider = append(wider, draw)
			}
		}
		draws = wider
	}
	return draws
}

func (l *layer) sampleDraws() []Draw {
	rng := rand.New(rand.NewPCG(1, 1))
	draws := []Draw{nil}
	for len(draws) < checkedDraws {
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
	draws := each(l.allDraws(), l.values)
	defer l.checkStressValues(draws, log)
	for _, values := range draws {
		expressions = slices.DeleteFunc(expressions, func(e *expression) bool {
			v := e.Eval(values)
			if usable(v) && (v > 0 || !estimates[e]) {
				return false
			}
			// Blame only the first formula of a chain.
			if slices.ContainsFunc(e.Names, func(name string) bool { return !usable(values[name]) }) {
				return false
			}
			log.Add(e.at(), "Change the formula or the numbers, so that every draw gives a finite value above zero.",
				"%.80q comes to %.3g%s", e.written, v, l.describe(e.Names, values))
			return true
		})
	}
}

func usable(v float64) bool { return finite(v) && v >= 0 }

func (l *layer) describe(names []string, values map[string]float64) string {
	if len(names) == 0 {
		return ""
	}
	parts := make([]string, len(names))
	for i, name := range names {
		parts[i] = name + " is " + formatValue(values[name], l.kindOf(name))
	}
	return " when " + strings.Join(parts, " and ")
}

func (l *layer) kindOf(name string) string { return l.numbers[index(l.numbers, name)].kind }
