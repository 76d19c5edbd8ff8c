package backup_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/must"
)

// exchange restores each device's backup on the other, and expects that a second time changes nothing.
func exchange(t *testing.T, a, b device) {
	t.Helper()
	ofA, ofB := a.backup(), b.backup()
	a.restore(ofB)
	b.restore(ofA)
	for _, again := range []struct {
		on   device
		file string
	}{{a, ofB}, {b, ofA}, {a, b.backup()}, {b, a.backup()}} {
		if outcome := again.on.restore(again.file); outcome.Changed {
			t.Errorf("restoring again gave %q", outcome.Summary)
		}
	}
}

func (s session) keeps(part, text string) bool {
	return slices.Contains(s.Kept, struct{ Part, Text string }{part, text})
}

func TestTwoDivergedDevicesMergeWithNothingLost(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	laptop, desk := newDevice(t), newDevice(t)
	at := laptop.begin()
	laptop.write(at, "requirements", "Orders")
	laptop.api("PUT /notes/page", `{"text": "Shared", "version": 0}`)
	laptop.tick(true)
	desk.restore(laptop.backup())

	laptop.write(at, "requirements", "Orders are never lost")
	laptop.write(at, "hard_parts", "Handed in on the laptop")
	laptop.finish(at, laptop.referenceSheet(), "missed")
	laptop.api("PUT /notes/page", `{"text": "Laptop notes", "version": 1}`)
	laptop.api("PUT /settings", `{"daily_minutes": 30}`)

	desk.Clock.Advance(time.Hour)
	desk.write(at, "hard_parts", "Written later at the desk")
	desk.write(at, "estimates", "Only at the desk")
	desk.api("PUT /notes/page", `{"text": "Desk notes", "version": 1}`)
	other := desk.Catalog.Cases()[1].ID
	desk.api("PUT /statuses/"+other, `{"status": "solid"}`)
	desk.tick(false)

	exchange(t, laptop, desk)
	for _, d := range []device{laptop, desk} {
		s := d.session("GET "+at, nil)
		if answer := s.Answers["hard_parts"]; s.Phase != "done" || answer.Text != "Handed in on the laptop" || !answer.Frozen {
			t.Errorf("the session is at %s, with %+v", s.Phase, answer)
		}
		if len(s.Kept) != 2 || !s.keeps("hard_parts", "Written later at the desk") || !s.keeps("estimates", "Only at the desk") {
			t.Errorf("kept %+v", s.Kept)
		}
		d.Do(t, "GET /api/v1/notes", nil).Expect(t, http.StatusOK, `"page":{"text":"Desk notes"`, "Laptop notes")
		d.Do(t, "GET /api/v1/cases", nil).Expect(t, http.StatusOK, `"shaky"`, `"solid"`)
		d.Do(t, "GET /api/v1/drills", nil).Expect(t, http.StatusOK, "point:order-checkout")
		d.Do(t, "GET /api/v1/settings", nil).Expect(t, http.StatusOK, `"daily_minutes":30`)
		d.Do(t, "GET /api/v1/backup", nil).Expect(t, http.StatusOK, `"met":false`)
		d.Do(t, "GET "+at, nil).Expect(t, http.StatusOK, "Written later at the desk")
	}
	// The laptop's tab still has its own page open, at the version that it saved.
	laptop.Do(t, "PUT /api/v1/notes/page", `{"text": "Laptop notes.", "version": 2}`).Expect(t, http.StatusConflict)
}

func TestASessionFinishedOnBothKeepsTheOtherMarksAndSheet(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	early, late := newDevice(t), newDevice(t)
	at, sheet := early.begin(), early.referenceSheet()
	early.api("PUT "+at+"/on-paper", `{"on_paper": true}`)
	late.restore(early.backup())
	late.Clock.Advance(time.Hour)
	early.finish(at, sheet+"# early\n", "missed")
	late.finish(at, sheet+"# late\n", "unprompted")

	exchange(t, early, late)
	for _, d := range []device{early, late} {
		s := d.session("GET "+at, nil)
		if !s.keeps("sheet", sheet+"# early\n") || !s.keeps("note."+s.Rubric[0].ID, "Another copy of this session marked this point: missed") {
			t.Errorf("kept %+v", s.Kept)
		}
		var ran string
		must.Do(t, d.DB.Get(&ran, `SELECT string_agg(sheet, '') FROM stress_runs`))
		if ran != sheet+"# late\n" || s.Answers["sheet"].Text != ran {
			t.Errorf("the run on record is of %q", ran)
		}
		d.Do(t, "GET "+at, nil).Expect(t, http.StatusOK)
	}
}

func TestOfTwoOpenAnswersTheLaterStays(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	early, late := newDevice(t), newDevice(t)
	at := early.begin()
	late.restore(early.backup())
	late.Clock.Advance(time.Minute)
	early.write(at, "hard_parts", "Early")
	late.write(at, "hard_parts", "Late")

	exchange(t, early, late)
	early.Do(t, "PUT /api/v1"+at+"/answers/hard_parts", `{"text": "Early", "version": 1}`).Expect(t, http.StatusConflict)
	for _, d := range []device{early, late} {
		if s := d.session("GET "+at, nil); s.Answers["hard_parts"].Text != "Late" || !s.keeps("hard_parts", "Early") {
			t.Errorf("the answer is %+v, and kept are %+v", s.Answers["hard_parts"], s.Kept)
		}
		d.write(at, "hard_parts", "Still open")
	}
}
