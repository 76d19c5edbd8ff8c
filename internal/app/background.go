package app

import (
	"context"
	"log/slog"
	"time"

	"caseload.example/caseload.git/internal/app/jobs"
	"caseload.example/caseload.git/internal/service/backup"
	"caseload.example/caseload.git/internal/service/friend"
)

func startBackups(ctx context.Context, log *slog.Logger, backups *backup.Service) (stop func()) {
	if backups.DailyDir == "" {
		return func() {}
	}
	return jobs.StartBackups(ctx, log, backups, 10*time.Minute)
}

// startListening forwards session changes to the event streams. The streams end with ctx, so that they do not delay a shutdown.
func startListening(ctx context.Context, log *slog.Logger, config Config, friends *friend.Service) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		friends.Listen(ctx, log, config.DatabaseURL)
	}()
	return func() {
		cancel()
		<-done
	}
}
