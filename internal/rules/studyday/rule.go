// Package studyday decides which study day a moment belongs to. A study day is a calendar date in the
// user's time zone that starts at an hour of their choice, so that work after midnight counts for the day before.
package studyday

import (
	"time"
	_ "time/tzdata" // Windows and small containers have no zone database
)

// Rule says when one user's day starts.
type Rule struct {
	Zone      *time.Location // nil is UTC
	StartHour int            // 0 to 23
}

// Day returns the study day at t. A day begins when the wall clock first reads
// its start hour or later, so it never goes back, even when the clocks do.
func (r Rule) Day(t time.Time) Date {
	if r.Zone == nil {
		r.Zone = time.UTC
	}
	t = t.In(r.Zone)
	day := r.wallDay(t)
	// If the clocks went back across the start hour, keep the day that had already begun.
	if changed, _ := t.ZoneBounds(); !changed.IsZero() {
		if reached := r.wallDay(changed.Add(-time.Nanosecond)); day.Before(reached) {
			return reached
		}
	}
	return day
}

func (r Rule) wallDay(t time.Time) Date {
	if t.Hour() < r.StartHour {
		return dateOf(t).AddDays(-1)
	}
	return dateOf(t)
}
