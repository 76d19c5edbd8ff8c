package idempotency

import (
	"context"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres/pgtest"
	"caseload.example/caseload.git/internal/problem"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type fixture struct {
	*Service
	t      *testing.T
	now    *clock.Manual
	user   uuid.UUID
	writes atomic.Int32
}

func start(t *testing.T) *fixture {
	now := clock.NewManual(time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC))
	f := &fixture{Service: New(pgtest.New(t), now), t: t, now: now}
	f.user = f.newUser()
	return f
}

func (f *fixture) newUser() uuid.UUID {
	id := uuid.New()
	f.db.Pool.MustExec(`INSERT INTO users (id, created_at) VALUES ($1, now())`, id)
	return id
}

// send tries a write that would end with status, and expects the outcome want.
func (f *fixture) send(user uuid.UUID, key string, status, want int) {
	f.t.Helper()
	got, _, err := New(f.db, f.now).Once(f.t.Context(), user, key, []byte("request"), func(context.Context) Outcome {
		f.writes.Add(1)
		time.Sleep(10 * time.Millisecond) // so that others find it running
		return Outcome{Status: status}
	})
	if err != nil || got.Status != want {
		f.t.Errorf("key %s ended with %d, %v; want %d", key, got.Status, err, want)
	}
}

func (f *fixture) wantWrites(n int32) {
	f.t.Helper()
	if got := f.writes.Load(); got != n {
		f.t.Errorf("%d writes, want %d", got, n)
	}
}

func (f *fixture) wantRefusal(key, request, cause string) {
	f.t.Helper()
	_, called, err := f.Once(f.t.Context(), f.user, key, []byte(request), func(context.Context) Outcome { return Outcome{Status: 200} })
	if called || problem.KindOf(err) == 0 || !strings.Contains(err.Error(), cause) {
		f.t.Errorf("called: %t, with %v; want %q", called, err, cause)
	}
}

func TestRacingServersWriteOnceForEachUser(t *testing.T) {
	f := start(t)
	users := []uuid.UUID{f.user, f.newUser()}
	var servers sync.WaitGroup
	for i := range 20 {
		servers.Go(func() { f.send(users[i%2], "a", 200, 200) })
	}
	servers.Wait()
	f.wantWrites(2)
}

func TestAFailureIsTriedAgainButARefusalStands(t *testing.T) {
	f := start(t)
	f.send(f.user, "a", 0, 0)
	f.send(f.user, "a", 409, 409)
	f.send(f.user, "a", 200, 409)
	f.wantWrites(2)
	f.wantRefusal("a", "another", "different request")
	f.wantRefusal(strings.Repeat("k", 256), "request", "255 bytes")
}

func TestAWriteAndItsKeyCommitTogether(t *testing.T) {
	f := start(t)
	f.db.Pool.MustExec(`CREATE TABLE changes ()`)
	try := func(status int, then func(), wantErr bool, wantChanges int) {
		t.Helper()
		_, _, err := f.Once(t.Context(), f.user, "a", nil, func(ctx context.Context) Outcome {
			must.Do(t, f.db.Exec(ctx, `INSERT INTO changes DEFAULT VALUES`))
			then()
			return Outcome{Status: status}
		})
		var changes int
		if readErr := f.db.Pool.Get(&changes, `SELECT count(*) FROM changes`); readErr != nil || (err != nil) != wantErr || changes != wantChanges {
			t.Errorf("%d changes, want %d: %v, %v", changes, wantChanges, err, readErr)
		}
	}
	try(0, func() {}, false, 0)
	try(200, func() { pgtest.Restart(t) }, true, 0)
	try(200, func() {}, false, 1)
	try(200, func() {}, false, 1)
}

func TestOldKeysArePruned(t *testing.T) {
	f := start(t)
	f.send(f.user, "a", 200, 200)
	f.now.Advance(Retention)
	f.send(f.user, "a", 200, 200)
	f.send(f.user, "b", 200, 200)
	f.wantWrites(2)
	f.now.Advance(time.Second)
	f.send(f.user, "c", 200, 200)
	var kept int
	if err := f.db.Pool.Get(&kept, `SELECT count(*) FROM idempotency_keys`); err != nil || kept != 2 {
		t.Errorf("%d keys are kept, %v; want b and c", kept, err)
	}
}

func TestAge(t *testing.T) {
	now := time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)
	ctx, err := WithAge(context.Background(), "3600")
	if err != nil || MadeAt(ctx, now).Hour() != 11 || !MadeAt(context.Background(), now).Equal(now) {
		t.Errorf("an hour's age was not taken off: %v", err)
	}
	for age, want := range map[string]problem.Kind{"-1": problem.Invalid, "soon": problem.Invalid, "7776000": problem.Conflict} {
		if _, err := WithAge(ctx, age); problem.KindOf(err) != want {
			t.Errorf("an age of %s gives %v", age, err)
		}
	}
}
