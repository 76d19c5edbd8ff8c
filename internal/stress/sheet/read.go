package sheet

import (
	"errors"
	"slices"
	"strings"

	"caseload.example/caseload.git/internal/stress/design"
	"caseload.example/caseload.git/internal/text/source"
)

// Reading is a design's text, parsed for the form.
type Reading struct {
	Editable bool      `json:"editable"` // whether the form can show the text
	Entries  []Entry   `json:"entries"`
	Comments []string  `json:"comments"`
	Mistakes []Mistake `json:"mistakes"`
}

// Mistake is a problem with the text.
type Mistake struct {
	design.Problem
	Path string `json:"path,omitempty" doc:"The field on that line, such as topics.orders.partitions"`
}

// Read parses a design's text. The form can still edit text with a wrong value, but not text with a wrong structure.
func Read(text string, b design.Brief) Reading {
	reading := Reading{Entries: []Entry{}, Comments: []string{}, Mistakes: []Mistake{}}
	parsed, err := design.ParseDesign([]byte(text), b)
	var typed outline
	if len(text) <= design.MaxSize && source.LineOverLimit(text) == 0 {
		typed, reading.Editable = outlineOf(strings.TrimPrefix(text, "\uFEFF"))
	}
	reading.Comments = append(reading.Comments, typed.comments...)
	switch {
	case err == nil:
		reading.Editable, reading.Entries = true, append(reading.Entries, withTypedAmounts(entriesOf(parsed), typed.entries)...)
	case reading.Editable:
		reading.Entries = append(reading.Entries, typed.entries...)
	}
	problems, _ := errors.AsType[design.Problems](err)
	for _, problem := range problems {
		reading.Mistakes = append(reading.Mistakes, Mistake{problem, typed.paths[problem.Line]})
	}
	return reading
}

// withTypedAmounts takes the normalized entries, and restores amounts as the user typed them, such as "3 * 8".
func withTypedAmounts(tidy, typed []Entry) []Entry {
	for _, entry := range tidy {
		i := slices.IndexFunc(typed, func(e Entry) bool { return e.Section == entry.Section && e.Name == entry.Name })
		if i < 0 {
			continue
		}
		for _, field := range fields {
			if amount, ok := typed[i].Values[field.Path].(string); ok && (field.Kind == Number || field.Kind == Text) {
				entry.Values[field.Path] = amount
			}
		}
	}
	return tidy
}

// Brief is as much of the brief as the form knows: enough to check the names in a design.
func (f Form) Brief() (b design.Brief) {
	for _, stream := range f.Streams {
		known := design.Stream{Name: stream.Name}
		for _, key := range stream.Keys {
			known.Fields = append(known.Fields, design.Field{Name: key})
		}
		b.Streams = append(b.Streams, known)
	}
	for _, job := range f.Jobs {
		b.Jobs = append(b.Jobs, design.Job{Name: job.Name, Reads: job.Reads})
	}
	return b
}
