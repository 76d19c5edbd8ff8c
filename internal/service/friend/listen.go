package friend

import (
	"context"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/service/practice"
)

const (
	pollEvery = 2 * time.Second // while there is no connection to listen on
	pingEvery = time.Minute     // detects a connection that was dropped without being closed
)

// Listen receives session changes from all servers with Postgres LISTEN, on a dedicated connection, and wakes this server's streams.
// When ctx ends, it ends the streams and returns. Call it once.
func (s *Service) Listen(ctx context.Context, log *slog.Logger, databaseURL string) {
	defer close(s.hub.closed)
	var listening atomic.Bool
	warned := false
	listener := postgres.NewListener(databaseURL, func(event pq.ListenerEventType, err error) {
		listening.Store(err == nil)
		if event == pq.ListenerEventConnectionAttemptFailed && !warned && ctx.Err() == nil {
			log.Warn("cannot listen for changes to live sessions; polling until it works", "error", err)
		}
		warned = event == pq.ListenerEventConnectionAttemptFailed
	})
	// The replies to Listen and Ping queue behind notifications, which only the loop below reads. So both run in goroutines.
	var refused atomic.Bool
	go func() {
		if err := listener.Listen(practice.Channel); err != nil && ctx.Err() == nil {
			log.Warn("the database refused LISTEN; polling for changes to live sessions", "error", err)
			refused.Store(true)
		}
		s.hub.wakeAll()
	}()
	defer func() {
		go func() {
			for range listener.Notify { //nolint:revive // lets the listener's goroutine finish
			}
		}()
		_ = listener.Close() // fails only if it is closed
	}()

	poll, ping := time.NewTicker(pollEvery), time.NewTicker(pingEvery)
	defer poll.Stop()
	defer ping.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case notification := <-listener.Notify:
			s.deliver(notification)
		case <-poll.C:
			if !listening.Load() || refused.Load() {
				s.hub.wakeAll()
			}
		case <-ping.C:
			go func() { _ = listener.Ping() }() // a failure makes it reconnect
		}
	}
}

func (s *Service) deliver(notification *pq.Notification) {
	// lib/pq sends nil after it reconnects, when any notification may have been missed.
	if notification == nil {
		s.hub.wakeAll()
		return
	}
	text, typing := strings.CutSuffix(notification.Extra, practice.Typing)
	if id, err := uuid.Parse(text); err == nil {
		s.hub.wake(id, typing)
	}
}
