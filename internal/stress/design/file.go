// Package design is the design file: a brief that says what is asked, and a design that answers it.
// It reads and writes the format. docs/design-format.md is its manual.
//
// Everywhere, a zero value means "not given". Lists of named things are maps in YAML, kept in their order.
package design

// File is a brief with a design.
type File struct {
	Version int    `yaml:"version"`
	Brief   Brief  `yaml:"brief"`
	Design  Design `yaml:"design"`
}

// Quantities, in base units. They are written as estimates are typed.
type (
	Count    float64
	Rate     float64 // a second
	Bytes    float64
	Duration float64 // seconds
	Share    float64 // 0 to 1
)
