package ui

import (
	"html/template"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/review"
)

type sharedKey struct {
	name  string
	value any
}

// sharedParts holds under 1 KB a part.
var sharedParts, _ = lru.New[sharedKey, template.HTML](4000) // fails only for a size below 1

// shared is the template action for a part that recurs from page to page and from user to user. It is drawn once
// for each value, which must be comparable and must not point to anything that changes.
func (s *site) shared(name string, value any) (template.HTML, error) {
	key := sharedKey{name, value}
	if part, ok := sharedParts.Get(key); ok {
		return part, nil
	}
	var drawn strings.Builder
	if err := s.templates.ExecuteTemplate(&drawn, name, value); err != nil {
		return "", err
	}
	part := template.HTML(drawn.String()) //nolint:gosec // html/template drew it
	sharedParts.Add(key, part)
	return part, nil
}

// standingRow is a standing as a line in a list, in a form that can be shared.
type standingRow struct {
	ID, Title      string
	Minutes, DueIn int
	Status         schedule.Status
	Paused         bool
	SnoozedUntil   studyday.Date
}

func rowsOf(standings []review.Standing) []standingRow {
	rows := make([]standingRow, len(standings))
	for i, s := range standings {
		rows[i] = standingRow{s.Case.ID, s.Case.Title, s.Case.Minutes, s.DueIn, s.Status, s.Paused, s.SnoozedUntil}
	}
	return rows
}
