package app

import (
	"context"
	"log/slog"
	"time"

	"caseload.example/caseload.git/internal/app/jobs"
	"caseload.example/caseload.git/internal/service/archive"
	"caseload.example/caseload.git/internal/service/mock"
)

func startBackups(ctx context.Context, log *slog.Logger, config Config, archives *archive.Service) (stop func()) {
	if config.BackupDir == "" {
		return func() {}
	}
	return jobs.StartBackups(ctx, log, archives, config.BackupDir, 10*time.Minute)
}

// startListening keeps live sessions' streams informed. They end with ctx, so that they do not hold up a shutdown.
func startListening(ctx context.Context, log *slog.Logger, config Config, mocks *mock.Service) (stop func()) {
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
