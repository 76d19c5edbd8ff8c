// Package jobs runs the app's background work on a timer.
package jobs

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/robfig/cron/v3"

	"caseload.example/caseload.git/internal/service/backup"
	"caseload.example/caseload.git/internal/service/review"
)

// runLimit cancels a run that hangs. Otherwise every later run would be skipped.
const runLimit = 5 * time.Minute

// Start fills the revision queue now, in the background, and then at each interval (a second at least).
// Stop cancels a run in progress and waits for it.
func Start(ctx context.Context, log *slog.Logger, reviews *review.Service, every time.Duration) (stop func()) {
	return repeat(ctx, log.With("job", "fill queue"), every, func(ctx context.Context) error {
		users, err := reviews.FillDue(ctx)
		if users > 0 {
			log.Info("filled the revision queue", "users", users)
		}
		return err
	})
}

// StartBackups writes the day's backups. It checks now and at each interval, because a laptop may be
// off at any fixed hour. If a run times out, the next one continues with the remaining users.
func StartBackups(ctx context.Context, log *slog.Logger, backups *backup.Service, every time.Duration) (stop func()) {
	return repeat(ctx, log.With("job", "daily backup"), every, func(ctx context.Context) error {
		users, err := backups.WriteDaily(ctx)
		if users > 0 {
			log.Info("wrote the daily backup", "users", users, "dir", backups.DailyDir)
		}
		return err
	})
}

func repeat(ctx context.Context, log *slog.Logger, every time.Duration, run func(context.Context) error) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	logger := cronLogger{log}
	// In the other order, a panic would leave the job marked as running for ever.
	job := cron.NewChain(cron.SkipIfStillRunning(logger), cron.Recover(logger)).Then(cron.FuncJob(func() {
		limited, done := context.WithTimeout(ctx, runLimit)
		defer done()
		if err := run(limited); err != nil && ctx.Err() == nil {
			log.Error("job failed, and will run again", "error", err)
		}
	}))

	// An interval, because a time of day is skipped or repeated when the clocks change.
	timer := cron.New(cron.WithLogger(logger))
	schedule := cron.Every(every)
	timer.Schedule(schedule, job)
	timer.Start()
	var background sync.WaitGroup
	background.Go(job.Run)
	background.Go(func() { rescheduleIfClockMoved(ctx, timer, schedule) })

	return func() {
		cancel()
		background.Wait()
		<-timer.Stop().Done()
	}
}

// rescheduleIfClockMoved reschedules a run that is more than one interval away. cron waits for a wall-clock time,
// so setting the system clock back by a month would otherwise stop the job for a month.
func rescheduleIfClockMoved(ctx context.Context, timer *cron.Cron, schedule cron.ConstantDelaySchedule) {
	for tick := time.Tick(schedule.Delay); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		for _, entry := range timer.Entries() {
			if time.Until(entry.Next) > schedule.Delay {
				timer.Remove(entry.ID)
				timer.Schedule(schedule, entry.Job)
			}
		}
	}
}

// cronLogger passes cron's messages to slog. Its "info" is a line at every tick.
type cronLogger struct{ log *slog.Logger }

func (l cronLogger) Info(message string, args ...any) { l.log.Debug("cron: "+message, args...) }

func (l cronLogger) Error(err error, message string, args ...any) {
	l.log.Error("cron: "+message, append(args, "error", err)...)
}
