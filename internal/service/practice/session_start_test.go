package practice_test

import (
	"io/fs"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/content/catalog/catalogtest"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/rubric"
	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/rules/session"
	"caseload.example/caseload.git/internal/rules/studyday"
	. "caseload.example/caseload.git/internal/service/practice"
)

// edited returns the sample case with a replacement made in its paths and texts.
func edited(from, to string) *catalog.Catalog {
	files := fstest.MapFS{}
	err := fs.WalkDir(catalogtest.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			text := string(must.Get(fs.ReadFile(catalogtest.FS(), name)))
			files[strings.ReplaceAll(name, from, to)] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(text, from, to))}
		}
		return err
	})
	return must.Get(catalog.LoadFS(must.Get(files, err)))
}

func TestASessionKeepsItsCase(t *testing.T) {
	f := newFixture(t)
	f.start(session.Mock)
	f.do(session.Ask{})
	first, before := f.id, f.view()

	f.restart(edited("Depots", "Couriers"))
	want(t, "prompt after an edit", f.view().Prompt, before.Prompt)
	want(t, "a new session has the edit", strings.HasPrefix(f.start(session.Open).Prompt.Markdown, "Couriers"), true)

	f.restart(edited("sample", "renamed"))
	f.id = first
	want(t, "numbers after removal", f.toDebrief().Facts[0], before.Facts[0])
	f.ok(f.Settle(t.Context(), f.user, f.id, schedule.Shaky))
	want(t, "phase", f.view().Phase, session.Done)
	refused(t, second(f.Start(t.Context(), f.user, Request{Case: "sample", Mode: session.Mock})), problem.NotFound, "no case")
}

func TestReviewsChangeTheNumbersTheClockAndThenTheCase(t *testing.T) {
	f := newFixture(t)
	var numbers string
	for _, c := range []struct {
		mode    session.Mode
		minutes int
		twist   bool
		settle  schedule.Status
	}{
		{session.Mock, 40, false, schedule.Shaky},
		{session.Review, 32, false, schedule.Solid},
		{session.Review, 26, true, schedule.Mastered},
		{session.Review, 26, true, schedule.Solid},
		{session.Mock, 40, false, schedule.Solid},
	} {
		f.start(c.mode)
		v := f.toDebrief()
		suggested := 0
		for _, part := range v.Parts {
			suggested += part.Minutes
		}
		want(t, "clock", v.LimitSeconds, c.minutes*60)
		want(t, "the parts' minutes", suggested, c.minutes)
		want(t, "twist", v.Twist != nil, c.twist)
		want(t, "the twist's point", f.point("resizes-early").ID != "", c.twist)
		want(t, "same numbers", v.Facts[0].Answer.Markdown == numbers, false)
		numbers = v.Facts[0].Answer.Markdown
		f.ok(f.Settle(t.Context(), f.user, f.id, c.settle))
		f.now.Advance(30 * 24 * time.Hour)
	}
}

func TestTheFreshestTwistIsChosen(t *testing.T) {
	f := newFixture(t)
	f.restart(must.Get(catalog.Load("")))
	c := f.catalog.Cases()[0]
	must.Get(f.reviews.SetStatus(t.Context(), f.user, c.ID, schedule.Solid, studyday.Date{}))
	lastSeen := map[string]int{}
	for i := range 2 * len(c.Twists) {
		f.id = must.Get(f.Start(t.Context(), f.user, Request{Case: c.ID, Mode: session.Review}))
		v := f.view()
		if last, seen := lastSeen[v.Twist.ID]; seen {
			want(t, "reviews between repeats", i-last, len(c.Twists))
		}
		lastSeen[v.Twist.ID] = i
		want(t, "unseen with a status", v.Unseen, false)
	}
}

func TestConcurrentStartsResumeOneAttempt(t *testing.T) {
	f := newFixture(t)
	var clicks sync.WaitGroup
	for range 5 {
		clicks.Go(func() {
			want(t, "start", second(f.Start(t.Context(), f.user, Request{Case: " Sample", Mode: session.Mock, Resume: true})), nil)
		})
	}
	clicks.Wait()
	want(t, "running", len(must.Get(f.Running(t.Context(), f.user))), 1)
}

func TestReadingIsRememberedAndWaitsForAnAttempt(t *testing.T) {
	f := newFixture(t)
	ctx, reading := t.Context(), f.start(session.Read).ID
	f.do(session.Reveal{Step: "ordering.key"})
	want(t, "reading again", f.start(session.Read).ID, reading)
	want(t, "unseen after reading", f.start(session.Mock).Unseen, false)

	refused(t, second(f.Start(ctx, f.user, Request{Case: "sample", Mode: session.Read})), problem.Conflict, "under way")
	refused(t, second(f.View(ctx, f.user, reading)), problem.Conflict, "under way")
	refused(t, f.Do(ctx, f.user, reading, session.Reveal{Step: "ordering.resize"}), problem.Conflict, "under way")
	f.do(session.HandIn{}, session.Abandon{})
	want(t, "facts of an abandoned attempt", len(f.view().Facts), 2)
	want(t, "steps read", f.start(session.Read).Revealed, 1)
}

func TestAMinimalCaseRunsToTheEnd(t *testing.T) {
	f := newFixture(t)
	f.restart(must.Get(catalog.LoadFS(fstest.MapFS{
		"cases/sample/case.yaml": {Data: []byte("format: 1\ntitle: Tiny\nminutes: {requirements: 1, estimates: 1, topics: 1, architecture: 1, hard_parts: 1}\n")},
		"cases/sample/text.md":   {Data: []byte("# Prompt\nDesign it.\n# Dive: One {#one}\n## Only {#only}\n### Probe\nWhy?\n### Hint\nThink.\n### Answer\nBecause.\n")},
		"rubrics/sample.yaml": {Data: []byte("format: 1\npoints:\n" +
			"  - {id: p, text: Says why., dimension: topics, level: sde2, weight: 1, taught_in: one, drill: {question: Why, answer: Because}}\n")},
	})))
	f.start(session.Mock)
	f.do(session.Ask{})
	f.write("topics", "because")
	f.toGrade()
	refused(t, f.try(session.ShowArrows{UpTo: 1}), problem.Invalid, "no arrows")
	f.do(mark("p", rubric.Unprompted, ""))
	v := f.toDebrief()
	want(t, "score", v.Debrief.Score, 100)
	want(t, "signal", v.Dives[0].Signal, nil)
	f.ok(f.Settle(t.Context(), f.user, f.id, v.Debrief.Suggested))
	want(t, "status", f.standing().Status, schedule.Solid)
	export := must.Get(f.Markdown(t.Context(), f.user, f.id)).Text
	for _, absent := range []string{"trap", "## Estimates", "Interview signal"} {
		want(t, "the export has "+absent, strings.Contains(export, absent), false)
	}
}
