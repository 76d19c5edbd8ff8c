package review_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"pgregory.net/rapid"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/rules/studyday"
)

// After any run of changes, the stored state equals the one rebuilt from the
// log, and it and the queue agree with a plain stack of the changes made.
func TestStoredStateIsTheFoldOfTheLog(t *testing.T) {
	type change struct {
		status schedule.Status
		on     studyday.Date
	}
	f, ctx := newFixture(t), t.Context()
	id, statuses := f.info.ID, rapid.SampledFrom(schedule.Statuses)
	rapid.Check(t, func(t *rapid.T) {
		u := f.user("UTC", 4)
		today := func() studyday.Date { return u.Rule.Day(f.clock.Now()) }
		stack, changes := []uuid.UUID{uuid.Nil}, map[uuid.UUID]change{uuid.Nil: {status: schedule.NotStarted}}
		top := func() uuid.UUID { return stack[len(stack)-1] }
		push := func(entry uuid.UUID, c change) {
			if entry != top() {
				stack = append(stack, entry)
			}
			changes[entry] = c
		}

		t.Repeat(map[string]func(*rapid.T){
			"set": func(t *rapid.T) {
				status, ago := statuses.Draw(t, "status"), rapid.IntRange(0, 25).Draw(t, "days ago")
				push(f.set(u, status, ago).Undo, change{status, today().AddDays(-ago)})
			},
			"debrief": func(t *rapid.T) {
				status := statuses.Draw(t, "status")
				push(f.debrief(u, id, status).Undo, change{status, today()})
			},
			"review": func(t *rapid.T) {
				standing, err := f.Reviewed(ctx, u, id)
				if status := changes[top()].status; status != schedule.NotStarted {
					push(must.Get(standing, err).Undo, change{status, today()})
				} else if problem.KindOf(err) != problem.Conflict {
					t.Fatalf("reviewing a case that is not started gave %v", err)
				}
			},
			"undo": func(t *rapid.T) {
				if top() == uuid.Nil {
					t.Skip("nothing to undo")
				}
				must.Get(f.Undo(ctx, u, id, top()))
				stack = stack[:len(stack)-1]
			},
			"wait": func(t *rapid.T) {
				f.clock.Advance(time.Duration(rapid.IntRange(-30, 200).Draw(t, "hours")) * time.Hour)
				if rapid.Bool().Draw(t, "fill") {
					f.fill()
				}
			},
			"travel": func(t *rapid.T) {
				u = f.move(u, rapid.SampledFrom([]string{"Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu"}).Draw(t, "zone"), 4)
			},
			"": func(t *rapid.T) {
				stored, rebuilt := f.StoredAndFolded(ctx, u.ID, id)
				if stored != rebuilt {
					t.Fatalf("stored %+v, rebuilt %+v", stored, rebuilt)
				}
				last, place := changes[top()], ""
				switch age := today().Sub(last.on); {
				case last.status == schedule.NotStarted:
					last.on = studyday.Date{}
				case age <= 0:
					place = "done"
				case age >= last.status.Days():
					place = "due"
				}
				if got := f.place(u); got != place || last != (change{stored.Status, stored.PracticedOn}) {
					t.Fatalf("on %s: %+v is %q, want %+v and %q", today(), stored, got, last, place)
				}
			},
		})
	})
}

func TestRebuildGivesTheSameRows(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	rapid.Check(t, func(t *rapid.T) {
		u, id := f.user("UTC", 4), f.info.ID
		f.addDrill(u, "question:a", 1, 0)
		grade := f.logDrill(u, "question:a", uuid.Nil)
		for range 15 {
			var err error
			switch n := rapid.IntRange(1, 3).Draw(t, "n"); rapid.IntRange(0, 7).Draw(t, "step") {
			case 0:
				f.set(u, rapid.SampledFrom(schedule.Statuses).Draw(t, "status"), n-1)
			case 1:
				f.debrief(u, id, schedule.Shaky)
			case 2:
				_, err = f.Snooze(ctx, u, id, n)
			case 3:
				_, err = f.SetPaused(ctx, u, id, n == 1)
			case 4:
				_, err = f.Undo(ctx, u, id, uuid.Nil)
			case 5:
				grade = f.logDrill(u, "question:a", uuid.Nil)
			case 6:
				f.logDrill(u, "question:a", grade)
			case 7:
				f.passDays(n)
				f.fill()
			}
			if err != nil && problem.KindOf(err) != problem.Conflict {
				t.Fatal(err)
			}
		}
		if stored, rebuilt := f.derived(u), f.rebuilt(u); stored != rebuilt {
			t.Fatalf("stored:\n%s\nrebuilt:\n%s", stored, rebuilt)
		}
	})
}
