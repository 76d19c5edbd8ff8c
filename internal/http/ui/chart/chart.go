// Package chart lays out small charts. Positions are percentages of the plot, from its top left,
// so that a chart can stretch to any width while its text and dots keep their size.
package chart

import "math"

// Point is one value in the plot.
type Point struct {
	X, Y  float64
	Index int // of the value
}

// Height is that of a bar from the axis to the point.
func (p Point) Height() float64 { return round(100 - p.Y) }

// Segment joins a point to the next.
type Segment struct{ From, To Point }

// Plot is a series of values on an axis from 0 to Top.
type Plot struct {
	Top    int
	Points []Point
}

// New gives each value the middle of an equal slot. The axis reaches at least top, which must be positive.
func New(values []int, top int) Plot {
	plot := Plot{Top: top}
	for _, value := range values {
		plot.Top = max(plot.Top, value)
	}
	for i, value := range values {
		plot.Points = append(plot.Points, Point{round((float64(i) + 0.5) * 100 / float64(len(values))), plot.Y(value), i})
	}
	return plot
}

// Y is the position of a value on the axis.
func (p Plot) Y(value int) float64 { return round(100 - float64(value)*100/float64(p.Top)) }

// Segments joins the points into a line.
func (p Plot) Segments() (line []Segment) {
	for i := 1; i < len(p.Points); i++ {
		line = append(line, Segment{p.Points[i-1], p.Points[i]})
	}
	return line
}

func round(percent float64) float64 { return math.Round(percent*10) / 10 }
