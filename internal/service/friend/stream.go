package friend

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/practice"
)

// MaxStreams is how many streams each side of a link can have open, on all servers together.
const MaxStreams = 4

const (
	checkEvery     = time.Second // how often to check whether the link has expired
	heartbeatEvery = 10 * time.Second
	lease          = 3 * heartbeatEvery // how long a stream's row outlives its last heartbeat
	closeTimeout   = 3 * time.Second
)

// Event is a message on a stream. Events carry no data: the reader fetches the current state, so a missed event loses nothing.
type Event string

// The events.
const (
	Changed Event = "changed" // also the first of every stream
	Alive   Event = "alive"
	Ended   Event = "ended" // the link has expired, or was replaced or revoked
)

// Stream follows one session for one reader. Whoever opens it must Run it.
type Stream struct {
	service *Service
	id      uuid.UUID
	link    practice.Link
	friend  bool
	woken   chan struct{}
}

// FriendStream opens a stream for the holder of a link. While it lasts, the friend is connected.
func (s *Service) FriendStream(ctx context.Context, secret string) (*Stream, error) {
	return s.open(ctx, true, hash(secret))
}

// CandidateStream opens a stream on the user's own session, which must have a live link.
func (s *Service) CandidateStream(ctx context.Context, user account.User, id uuid.UUID) (*Stream, error) {
	link, err := s.practice.LinkOf(ctx, user.ID, id)
	if errors.Is(err, practice.ErrNoLink) {
		err = problem.New(problem.NotFound, "There is no such session with a live link. Make a link first.")
	}
	if err != nil {
		return nil, err
	}
	return s.open(ctx, false, link.Hash)
}

// Watching reports whether a friend has the link open, on any server. It is a practice.FriendWatching.
func (s *Service) Watching(ctx context.Context, linkHash []byte) (watching bool, err error) {
	err = s.db.Get(ctx, &watching, `SELECT EXISTS (SELECT FROM mock_streams WHERE secret_hash = $1 AND friend AND alive_until > $2)`, linkHash, s.clock.Now())
	return watching, err
}

func (s *Service) open(ctx context.Context, friend bool, linkHash []byte) (*Stream, error) {
	stream := &Stream{service: s, id: uuid.New(), friend: friend, woken: make(chan struct{}, 1)}
	err := s.db.InTx(ctx, func(ctx context.Context) (err error) {
		// Lock the link, so that streams that open at the same time cannot exceed the limit.
		if stream.link, err = s.practice.LockLink(ctx, linkHash); err != nil {
			return err
		}
		now := s.clock.Now()
		var open int
		if err := s.db.Get(ctx, &open, `
			WITH lapsed AS (DELETE FROM mock_streams WHERE secret_hash = $1 AND alive_until <= $3)
			SELECT count(*) FROM mock_streams WHERE secret_hash = $1 AND friend = $2 AND alive_until > $3`, stream.link.Hash, friend, now); err != nil {
			return err
		}
		if open >= MaxStreams {
			return problem.New(problem.Conflict, "This session is already open live in %d tabs, which is the limit. Close one.", MaxStreams)
		}
		if err := s.db.Exec(ctx, `INSERT INTO mock_streams (id, secret_hash, friend, alive_until) VALUES ($1, $2, $3, $4)`,
			stream.id, stream.link.Hash, friend, now.Add(lease)); err != nil {
			return err
		}
		return stream.notifyCandidate(ctx)
	})
	return stream, err
}

// Run sends events until the link ends, ctx ends, the server stops, or send or the database fails.
// Unless the link has ended, the reader is expected to reconnect.
func (t *Stream) Run(ctx context.Context, send func(Event) error) {
	t.service.hub.add(t)
	defer t.close(ctx)
	t.wake()
	check, heartbeat := time.NewTicker(checkEvery), time.NewTicker(heartbeatEvery)
	defer check.Stop()
	defer heartbeat.Stop()
	for {
		var event Event
		var err error
		select {
		case <-ctx.Done():
			return
		case <-t.service.hub.closed:
			return
		case <-check.C:
			if t.service.clock.Now().Before(t.link.ExpiresAt) {
				continue
			}
			err = practice.ErrNoLink
		case <-t.woken:
			event, err = Changed, t.checkLink(ctx)
		case <-heartbeat.C:
			event, err = Alive, t.renew(ctx)
		}
		if errors.Is(err, practice.ErrNoLink) {
			_ = send(Ended) // the stream ends either way
		}
		if err != nil || send(event) != nil {
			return
		}
	}
}

// wake never blocks. Changes that arrive faster than the reader takes them are coalesced.
func (t *Stream) wake() {
	select {
	case t.woken <- struct{}{}:
	default:
	}
}

func (t *Stream) checkLink(ctx context.Context) error {
	_, err := t.service.practice.LinkByHash(ctx, t.link.Hash)
	return err
}

var errLeaseExpired = errors.New("the stream's lease has expired")

func (t *Stream) renew(ctx context.Context) error {
	if err := t.checkLink(ctx); err != nil {
		return err
	}
	renewed, err := t.service.db.Count(ctx, `UPDATE mock_streams SET alive_until = $2 WHERE id = $1`, t.id, t.service.clock.Now().Add(lease))
	if err != nil || renewed == 1 {
		return err
	}
	return errLeaseExpired
}

func (t *Stream) close(ctx context.Context) {
	t.service.hub.remove(t)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), closeTimeout)
	defer cancel()
	// If this fails, the row expires with its lease.
	_ = t.service.db.InTx(ctx, func(ctx context.Context) error {
		if err := t.service.db.Exec(ctx, `DELETE FROM mock_streams WHERE id = $1`, t.id); err != nil {
			return err
		}
		return t.notifyCandidate(ctx)
	})
}

// notifyCandidate tells the candidate that a friend has connected or disconnected.
func (t *Stream) notifyCandidate(ctx context.Context) error {
	if !t.friend {
		return nil
	}
	return t.service.practice.Notify(ctx, t.link.Candidate(), t.link.SessionID)
}
