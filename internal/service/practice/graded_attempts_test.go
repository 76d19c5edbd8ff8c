package practice_test

import (
	"strings"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/rules/session"
)

func TestTheDebriefSaysWhyAnAttemptIsNoEvidence(t *testing.T) {
	f := newFixture(t)
	for _, c := range []struct {
		rest, spent, paused time.Duration
		words               int
		says                string
	}{
		{0, 30 * time.Minute, 0, 100, ""},
		{time.Hour, 30 * time.Minute, 0, 100, "within 12 hours"},
		{13 * time.Hour, 5 * time.Minute, 0, 100, "33% of the clock"},
		{13 * time.Hour, 30 * time.Minute, 11 * time.Minute, 100, "paused"},
		{13 * time.Hour, 30 * time.Minute, 0, 99, "fewer than 100 words"},
		{13 * time.Hour, 30 * time.Minute, 9 * time.Minute, 100, ""},
	} {
		f.now.Advance(c.rest)
		f.start(session.Mock)
		f.write("hard_parts", strings.Repeat("word ", c.words))
		f.do(session.SetPaused{Paused: true})
		f.now.Advance(c.paused)
		f.do(session.SetPaused{})
		f.now.Advance(c.spent)
		got := f.toDebrief().Debrief.NotEvidence
		if (got == "") != (c.says == "") || !strings.Contains(got, c.says) {
			t.Errorf("%v: got %q", c, got)
		}
		want(t, "in the export", strings.Contains(must.Get(f.Markdown(t.Context(), f.user, f.id)).Text, "does not count toward readiness. "+got), got != "")
		f.do(session.Advance{To: session.Done})
	}
	f.start(session.Open)
	want(t, "open practice", f.toDebrief().Debrief.NotEvidence, "Open practice has no clock.")
}
