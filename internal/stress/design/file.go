// Package design reads and writes design files. A file has a brief, which says what is asked, and a design that answers it.
// docs/design-format.md describes the format. A field's `says` tag is its wording when a brief is shown to the user.
//
// Everywhere, a zero value means "not given". Lists of named things are maps in YAML, kept in their order.
package design

// File is a brief with a design.
type File struct {
	Version int    `yaml:"version"`
	Brief   Brief  `yaml:"brief"`
	Design  Design `yaml:"design"`
}

// Quantities, in base units. A file can give them with units and arithmetic, such as "2 TB" or "3 * 8".
type (
	Count    float64
	Rate     float64 // per second
	Bytes    float64
	Duration float64 // seconds
	Share    float64 // 0 to 1
)
