package app

import (
	"context"
	"log/slog"
	"time"

	"caseload.example/caseload.git/internal/app/jobs"
	"caseload.example/caseload.git/internal/service/backup"
	"caseload.example/caseload.git/internal/service/friend"
)

func startBackups(ctx context.Context, log *slog.Logger, config Config, backups *backup.Service) (stop func()) {
	if config.BackupDir == "" {
		return func() {}
	}
	return jobs.StartBackups(ctx, log, backups, config.BackupDir, 10*time.Minute)
}

// startListening keeps live sessions' streams informed. They end with ctx, so that they do not hold up a shutdown.
func startListening(ctx context.Context, log *slog.Logger, config Config, mocks *friend.Service) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		mocks.Listen(ctx, log, config.DatabaseURL)
	}()
	return func() {
		cancel()
		<-done
	}
}
