package chart

import (
	"slices"
	"testing"
)

func TestNew(t *testing.T) {
	for name, c := range map[string]struct {
		values   []int
		want     []Point
		segments int
	}{
		"no values":                     {},
		"one value is centered":         {[]int{25}, []Point{{50, 75, 0}}, 0},
		"zero is at the bottom":         {[]int{0, 100}, []Point{{25, 100, 0}, {75, 0, 1}}, 1},
		"the axis grows to the largest": {[]int{100, 300, 150}, []Point{{16.7, 66.7, 0}, {50, 0, 1}, {83.3, 50, 2}}, 2},
	} {
		plot := New(c.values, 100)
		if !slices.Equal(plot.Points, c.want) || len(plot.Segments()) != c.segments {
			t.Errorf("%s: points %v and %d segments, want %v and %d", name, plot.Points, len(plot.Segments()), c.want, c.segments)
		}
	}
}

func TestABarReachesTheAxis(t *testing.T) {
	if got := New([]int{20}, 60).Points[0]; got.Y != 66.7 || got.Height() != 33.3 {
		t.Errorf("a third of the axis starts at %v and is %v high", got.Y, got.Height())
	}
}
