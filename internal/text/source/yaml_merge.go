package source

import (
	"slices"
	"strings"
)

// mergedEntries returns what a << key brings in: one mapping's entries, or those of a list of them.
func (v Value) mergedEntries() []Value {
	if v.IsMapping() {
		return v.Entries()
	}
	var entries []Value
	for _, each := range v.List() {
		entries = append(entries, each.Entries()...)
	}
	return entries
}

// Patch returns v with patch merged over it at every depth: mappings merge, null removes, and anything else replaces.
// Each value keeps its own file and line.
func (v Value) Patch(patch Value) Value {
	if !patch.Given() {
		return v
	}
	if v.IsMapping() && patch.IsMapping() {
		if patch.base != nil {
			v = v.Patch(*patch.base)
		}
		patch.base = &v
	}
	return patch
}

func (v Value) patched(own []Value) []Value {
	if v.base == nil {
		return own
	}
	entries := v.base.Using(v.log, v.fill).Entries()
	for _, e := range own {
		i := slices.IndexFunc(entries, func(old Value) bool { return Fold(old.Name) == Fold(e.Name) })
		switch {
		case e.Given() && i < 0:
			entries = append(entries, e)
		case e.Given():
			entries[i] = entries[i].Patch(e)
		case i >= 0:
			entries = slices.Delete(entries, i, i+1)
		}
	}
	return entries
}

// Filled reports whether the fill function given to Using changed the value's text.
func (v Value) Filled() bool {
	return v.fill != nil && v.Given() && v.Text() != strings.TrimSpace(v.node.Value)
}

// Using returns v reporting to log, with all text in it passed through fill, which may be nil.
func (v Value) Using(log *Log, fill func(at Pos, text string) string) Value {
	v.log, v.fill = log, fill
	return v
}
