package drill_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/content/catalog/catalogtest"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/fsrs"
	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/rules/session"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/drill"
	"caseload.example/caseload.git/internal/stress"
	"caseload.example/caseload.git/internal/stress/sheet"
)

func TestAnEstimateComesBackWithNewNumbers(t *testing.T) {
	f := newFixture(t)
	f.start(session.Mock)
	f.write("estimate.peak_rate", "1/s")
	f.throughDives()
	f.debrief()
	f.want("an empty estimate on paper is no miss", f.schedule(), peak+" 06-11")

	last := f.view().Estimates[0].Check.Working.Markdown
	for range 4 {
		f.wait(1)
		working := f.reveal(peak, "").Answer.Markdown
		if working == last {
			t.Errorf("the numbers are the same as last time: %s", working)
		}
		right := regexp.MustCompile(`[\d,.]+/s`).FindAllString(working, -1)
		for text, want := range map[string]string{"": "right 3", " * 1.6": "near 2", " * 50": "off 1"} {
			check := f.reveal(peak, right[len(right)-1]+text).Check
			f.want("check of"+text, fmt.Sprint(check.Grade, " ", check.Suggested), want)
		}
		f.grade(peak, fsrs.Again)
		last = working
	}
	f.refused(second(f.Reveal(t.Context(), f.user, peak, f.card(peak).Turn, "banana")), problem.Invalid, "no number")
}

func (f *fixture) record(misses ...drill.Miss) {
	f.ok(f.Record(f.t.Context(), f.user, uuid.New(), misses))
}

func TestAnEstimateHasJustTheFactsItNeeds(t *testing.T) {
	f := newFixture(t)
	f.restart(must.Get(catalog.Load("")))
	f.record(drill.Miss{Ref: drill.Ref{Kind: drill.Estimate, Case: "ad-clicks", ID: "hour_of_ids"}})
	facts := fmt.Sprint(f.card("estimate:ad-clicks:hour_of_ids").Facts)
	needed := regexp.MustCompile(`00 million a day.*The peak is \d times.*An id takes 50 bytes`)
	if !needed.MatchString(facts) || strings.Contains(facts, "campaigns") || strings.Contains(facts, "Postgres") {
		t.Errorf("the facts are %s", facts)
	}

	f.record(drill.Miss{Ref: drill.Ref{Kind: drill.Estimate, Case: "ad-clicks", ID: "offline_clicks"}, Twist: "day-late"})
	f.want("in a twist", len(f.card("estimate:ad-clicks:offline_clicks").Facts) > 0, "true")
}

func TestAPointIsAskedInTheTwistItWasMissedIn(t *testing.T) {
	f := newFixture(t)
	must.Get(f.reviews.SetStatus(t.Context(), f.user, "sample", schedule.Solid, studyday.Date{}))
	f.attempt(session.Review, "resizes-early")
	back := f.reveal("point:sample:resizes-early", "")
	f.want("answer", back.Answer.Markdown, "Stop producing and drain first.")
	f.want("taught at", back.TaughtAt, "/sessions/"+f.session.String()+"/compare#twist")
}

func TestAFailedVerdictShowsTheUsersOwnLines(t *testing.T) {
	f := newFixture(t)
	f.restart(must.Get(catalog.LoadFS(catalogtest.StressFS())))
	f.start(session.Mock)
	f.write(session.SheetPart, `cluster: {brokers: 3}
topics:
  mine: {stream: scans, key: parcel_id, partitions: 500, replication_factor: 3}
  spare: {stream: scans, partitions: 1, replication_factor: 3}
producers:
  depot: {topic: mine, publish: outbox}
consumers:
  tracker: {job: tracking, topics: [mine], instances: 500, commit: after}
`)
	f.throughDives()
	f.do(session.Advance{To: session.Stress})
	for _, requirement := range f.view().Stress.Requirements {
		f.do(session.Predict{Requirement: requirement.ID, Holds: true})
	}
	f.ok(f.practice.RunStress(t.Context(), f.user, f.session))
	f.debrief()

	const flaw = "flaw:sample:tracking.no_duplicates"
	var names []string
	for _, line := range f.card(flaw).Design {
		names = append(names, line.Name)
	}
	f.want("lines", names, "[cluster mine depot tracker]")
	if v := f.reveal(flaw, "").Verdict; len(v.Trace) == 0 || len(v.Fixes) == 0 {
		t.Errorf("the answer is %+v", v)
	}
}

// notes reads the export as Anki does: lines that begin with # are headers, and quotes are doubled.
func (f *fixture) notes() [][]string {
	reader := csv.NewReader(bytes.NewReader(must.Get(f.Anki(f.t.Context(), f.user))))
	reader.Comma, reader.Comment, reader.FieldsPerRecord = '\t', '#', 5
	return must.Get(reader.ReadAll())
}

func TestTheAnkiFileKeepsTextAsText(t *testing.T) {
	f := newFixture(t)
	f.restart(must.Get(catalog.LoadFS(catalogtest.StressFS())))
	const odd = "=1+1\t\"<img src=x>\"\n#[sound:a.mp3]"
	f.record(drill.Miss{
		Ref:    drill.Ref{Kind: drill.Flaw, Case: "sample", ID: "tracking.order"},
		Detail: drill.Detail{Design: []sheet.Line{{Name: odd}}, Verdict: &stress.Verdict{Summary: odd, Trace: []string{odd}}},
	})
	note := f.notes()[0]
	f.want("guid, deck, tags", []string{note[0], note[1], note[4]}, "[caseload:flaw:sample:tracking.order Caseload flaw sample]")
	for _, side := range note[2:4] {
		if side[0] != '<' || !strings.Contains(side, "&lt;img") || strings.Contains(side, "<img") || strings.Contains(side, "[sound:") {
			t.Errorf("a side is %q", side)
		}
	}
}
