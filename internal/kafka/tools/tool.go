// Package tools holds the interactive calculators. Each reads a form, computes its
// answer with package kafka, and returns it with a drawing and the steps of the
// calculation. The package is pure.
package tools

import (
	"fmt"
	"net/url"
	"slices"
)

// Tool is one calculator. Its name and its fields' names are in URLs, so they never change.
type Tool struct {
	Name, Title, Summary string
	Assumptions          []string
	fields               []Field
	run                  func(*form) *Result // nil after form.refuse
}

// All is every tool, in the order of the index.
var All = []Tool{keyToPartition, partitionCount, durability, consumerGroup, clusterSizing, lagDrain}

// Find returns the tool with that name.
func Find(name string) (Tool, bool) {
	if i := slices.IndexFunc(All, func(t Tool) bool { return t.Name == name }); i >= 0 {
		return All[i], true
	}
	return Tool{}, false
}

// Page is a tool with its form filled in. Result is nil when a field has an error.
type Page struct {
	Tool
	Fields []*Entry
	Result *Result
}

// Run reads the query, in which any field may be absent, and works out the result.
func (t Tool) Run(query url.Values) Page {
	f := readForm(t.fields, query)
	page := Page{Tool: t, Fields: f.entries}
	if !f.refused() {
		page.Result = t.run(f)
	}
	return page
}

// Tone colors a result or a shape.
type Tone string

const (
	good  Tone = "good"
	warn  Tone = "warn"
	bad   Tone = "bad"
	plain Tone = "plain"
)

// Result is a tool's answer.
type Result struct {
	Headline string
	Tone     Tone
	Figures  []Figure
	Drawings []*Drawing
	Actions  []Action
	Working  []string // the steps of the calculation
}

// Figure is a key number, shown under the headline.
type Figure struct{ Label, Value string }

// Action is a link to the same tool with other inputs. ID lets the page restore focus to it after an update.
// With no Href it is shown disabled, so that what is below it does not shift.
type Action struct{ ID, Label, Href string }

func (r *Result) setHeadline(tone Tone, format string, args ...any) {
	r.Tone, r.Headline = tone, fmt.Sprintf(format, args...)
}

func (r *Result) addWorking(format string, args ...any) {
	r.Working = append(r.Working, fmt.Sprintf(format, args...))
}
