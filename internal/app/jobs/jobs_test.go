package jobs

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/robfig/cron/v3"

	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/content/catalog/catalogtest"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres/pgtest"
	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service"
	"caseload.example/caseload.git/internal/service/account"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestCronFillsTheQueue(t *testing.T) {
	must.BeFullRun(t)
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	ctx, db, now := t.Context(), pgtest.New(t), clock.NewManual(time.Date(2026, 6, 10, 12, 0, 0, 0, time.UTC))
	cases, err := catalog.LoadFS(catalogtest.FS())
	check(err)
	user, err := account.New(db, now).Local(ctx)
	check(err)
	reviews := service.New(db, now, cases).Review
	_, err = reviews.SetStatus(ctx, user, cases.Cases()[0].ID, schedule.Studied, studyday.Date{})
	check(err)

	now.Advance(24 * time.Hour)
	defer Start(ctx, slog.New(slog.DiscardHandler), reviews, time.Second)()
	for _, day := range []string{"2026-06-11", "2026-06-12"} {
		deadline := time.Now().Add(30 * time.Second)
		for found := false; !found; time.Sleep(20 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("the queue was not filled for %s", day)
			}
			check(db.Pool.Get(&found, `SELECT EXISTS (SELECT FROM queue_items WHERE day = $1 AND NOT done)`, day))
		}
		now.Advance(24 * time.Hour)
	}
}

func TestJobOutlivesPanicsErrorsAndHangs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var output bytes.Buffer
		var runs, running atomic.Int32
		stop := repeat(t.Context(), slog.New(slog.NewTextHandler(&output, nil)), time.Minute, func(ctx context.Context) error {
			running.Add(1)
			defer running.Add(-1)
			switch runs.Add(1) {
			case 1:
				panic("first run panics")
			case 2:
				return errors.New("second run fails")
			}
			<-ctx.Done()
			time.Sleep(time.Second)
			return ctx.Err()
		})
		for _, step := range []struct {
			wait time.Duration
			runs int32
		}{{time.Second, 1}, {time.Minute, 2}, {time.Minute, 3}, {runLimit - time.Minute, 3}, {2 * time.Minute, 4}} {
			if time.Sleep(step.wait); runs.Load() != step.runs {
				t.Errorf("at %s: %d runs, want %d", time.Now().Format(time.TimeOnly), runs.Load(), step.runs)
			}
		}
		if stop(); running.Load() != 0 {
			t.Error("stop returned during a run")
		}
		for text, want := range map[string]bool{"first run panics": true, "second run fails": true, "deadline exceeded": true, "canceled": false} {
			if strings.Contains(output.String(), text) != want {
				t.Errorf("%q in the log: want %t, in\n%s", text, want, &output)
			}
		}
	})
}

func TestAJobGoesOnAfterTheClockIsSetBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var runs atomic.Int32
		timer := cron.New()
		// This is how cron sees its next run once the clock has gone back a month.
		timer.Schedule(cron.Every(30*24*time.Hour), cron.FuncJob(func() { runs.Add(1) }))
		timer.Start()
		defer timer.Stop()
		ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute+time.Second)
		defer cancel()
		rescheduleIfClockMoved(ctx, timer, cron.Every(time.Minute))
		if runs.Load() != 3 {
			t.Errorf("%d runs in four minutes, want one a minute from the second on", runs.Load())
		}
	})
}
