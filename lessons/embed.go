// Package lessons holds the built-in study path, in the format of docs/writing-a-case.md.
package lessons

import "embed"

// FS has the modules' folders at its root.
//
//go:embed *
var FS embed.FS
