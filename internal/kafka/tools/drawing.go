package tools

import (
	"fmt"
	"strings"
)

// Drawing is a picture for SVG. Widths and x are percentages, and heights and y
// are pixels, so that it fits any screen while its text keeps its size.
type Drawing struct {
	Title  string
	Height int
	Shapes []Shape
	Legend []Swatch
}

// Swatch says what a color means.
type Swatch struct {
	Tone  Tone
	Label string
}

// Shape is a "box", "text", "rule" or "area", or a "link" around other shapes.
type Shape struct {
	Kind, Class string
	X, Width    string
	Y, Height   string
	Text        string // a text's words, a box's tooltip, or an area's points
	Link        Action
	Shapes      []Shape
}

func percentX(x float64) string { return fmt.Sprintf("%.2f%%", x) }

func box(x, y, width, height float64, class Tone, tooltip string) Shape {
	return Shape{Kind: "box", Class: string(class), X: percentX(x), Y: decimal(y), Width: percentX(width), Height: decimal(height), Text: tooltip}
}

// label is a text. Its classes are "middle", "right", "strong" and the tones.
func label(x, y float64, class, text string) Shape {
	return Shape{Kind: "text", Class: class, X: percentX(x), Y: decimal(y), Text: text}
}

func rule(y float64, class Tone) Shape {
	return Shape{Kind: "rule", Class: string(class), Y: decimal(y)}
}

// area is a filled polygon. points alternates x and y.
func area(tone Tone, points ...float64) Shape {
	return Shape{Kind: "area", Class: string(tone), Text: strings.Trim(fmt.Sprintf("%.2f", points), "[]")}
}

// cell is a tinted box with a word in it.
func cell(x, y, width float64, tone Tone, text, tooltip string) []Shape {
	return []Shape{box(x, y, width, 26, "cell "+tone, tooltip), label(x+width/2, y+17.5, "middle "+string(tone), text)}
}

func link(to Action, shapes ...Shape) Shape { return Shape{Kind: "link", Link: to, Shapes: shapes} }

func (d *Drawing) add(shapes ...Shape) { d.Shapes = append(d.Shapes, shapes...) }

// part is one color of a bar.
type part struct {
	tone  Tone
	value float64
}

// meter adds a labeled horizontal bar, whose parts are fractions of the full width.
func (d *Drawing) meter(name, value string, parts ...part) {
	y, x := float64(d.Height), 0.0
	d.add(label(0, y+14, "strong", name), label(100, y+14, "right", value), box(0, y+21, 100, 14, "track", ""))
	for _, p := range parts {
		width := min(100-x, p.value*100)
		d.add(box(x, y+21, width, 14, p.tone, ""))
		x += width
	}
	d.Height += 46
}

// column is one vertical bar.
type column struct {
	name, tooltip string
	parts         []part
}

const chartTop, chartHeight = 20.0, 120.0

// columns draws a bar chart whose y axis ends at top, with a dashed line at mark.
func (d *Drawing) columns(all []column, top, mark float64, markName string) {
	const base, maxAxisLabels = chartTop + chartHeight, 12
	step, every := 100/float64(len(all)), (len(all)+maxAxisLabels-1)/maxAxisLabels
	for i, c := range all {
		x, y := step*float64(i), base
		for _, p := range c.parts {
			if height := min(y-chartTop, p.value/top*chartHeight); height > 0 {
				y -= height
				d.add(box(x+step*0.1, y, step*0.8, height, p.tone, c.tooltip))
			}
		}
		switch middle := x + step/2; {
		case i%every != 0:
		case middle < 2:
			d.add(label(x, base+16, "", c.name))
		case middle < 96 || every == 1:
			d.add(label(middle, base+16, "middle", c.name))
		}
	}
	y := base - mark/top*chartHeight
	d.add(rule(base, plain), rule(y, "dashed"), label(100, y-5, "right halo strong", markName))
	d.Height = base + 22
}
