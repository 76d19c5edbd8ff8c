package account

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres/pgtest"
	"caseload.example/caseload.git/internal/problem"
)

const password = "clé de partition"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// withOwner returns a service with one account. Hashes are cheap until the test ends.
func withOwner(t *testing.T) (*Service, *clock.Manual, Login) {
	t.Helper()
	usual := currentCost
	currentCost.kibibytes = 8
	t.Cleanup(func() { currentCost = usual })
	now := clock.NewManual(time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC))
	s := New(pgtest.New(t), now)
	link, err := s.FirstLink(t.Context())
	check(t, err)
	login, err := s.Join(t.Context(), link.Key, "Owner", password)
	check(t, err)
	return s, now, login
}

func TestOnlyOneFirstLinkWinsTheLocalUser(t *testing.T) {
	s := New(pgtest.New(t), clock.System{})
	before := local(t, s)
	var group sync.WaitGroup
	var winners atomic.Int32
	var keys []string
	for range 3 {
		link, err := s.FirstLink(t.Context())
		check(t, err)
		keys = append(keys, link.Key)
	}
	for i, key := range append(keys, keys[0]) {
		group.Go(func() {
			if login, err := s.Join(t.Context(), key, fmt.Sprint("user ", i), password); err == nil && login.UserID == before.ID {
				winners.Add(1)
			} else if !errors.Is(err, errNoLink) {
				t.Errorf("got %v and %v", login.UserID, err)
			}
		})
	}
	group.Wait()
	again, err := s.FirstLink(t.Context())
	check(t, err)
	if _, err := s.Local(t.Context()); winners.Load() != 1 || again.Key != "" || !errors.Is(err, ErrHasAccounts) {
		t.Errorf("%d winners, a further link %q, and Local gives %v", winners.Load(), again.Key, err)
	}
}

func TestAnInvitationSurvivesMistakesButNotUseOrTime(t *testing.T) {
	s, now, _ := withOwner(t)
	link, err := s.OpenInvitation(t.Context())
	check(t, err)
	late, err := s.OpenInvitation(t.Context())
	check(t, err)
	for _, try := range []struct {
		name, password string
		want           problem.Kind
	}{
		{"ＯＷＮＥＲ", password, problem.Conflict},
		{"a\x00b", password, problem.Invalid},
		{"guest", "short", problem.Invalid},
		{"guest", password, 0},
		{"second guest", password, problem.NotFound},
	} {
		if _, err := s.Join(t.Context(), link.Key, try.name, try.password); problem.KindOf(err) != try.want || (err == nil) != (try.want == 0) {
			t.Errorf("%q gives %v", try.name, err)
		}
	}
	now.Advance(7 * 24 * time.Hour)
	if _, err := s.LookUpLink(t.Context(), late.Key); !errors.Is(err, errNoLink) {
		t.Errorf("after a week: %v", err)
	}
}

func TestGuessesAreLimitedButCannotLockTheOwnerOut(t *testing.T) {
	s, now, first := withOwner(t)
	servers := []*Service{s, New(s.db, now)}
	guesses := func(n int, address func(int) string) (judged int) {
		for i := range n {
			if _, err := servers[i%2].LogIn(t.Context(), Attempt{Name: "owner", Password: "a guess", Address: address(i)}); errors.Is(err, errWrongLogin) {
				judged++
			}
		}
		return judged
	}
	right := func(mark string) error {
		_, err := s.LogIn(t.Context(), Attempt{Name: "owner", Password: "cle\u0301 de partition", Address: "203.0.113.1", DeviceToken: mark})
		return err
	}
	if n := guesses(60, func(i int) string { return fmt.Sprintf("2001:db8::%x", i) }); n != 10 {
		t.Errorf("one subscriber had %d guesses", n)
	}
	check(t, right(""))
	if n := guesses(60, func(i int) string { return fmt.Sprint("192.0.2.", i) }); n != 40 {
		t.Errorf("many addresses had %d more guesses", n)
	}
	if denial, ok := errors.AsType[*Denial](right("forged")); !ok || denial.Wait != tryWindow {
		t.Errorf("a new browser gets %v", denial)
	}
	check(t, right(first.DeviceToken))
	now.Advance(tryWindow)
	check(t, right(""))
}

func TestAnUnknownNameIsRefusedLikeAWrongPassword(t *testing.T) {
	s, _, _ := withOwner(t)
	for _, name := range []string{"owner", "nobody", "", "a\x00"} {
		if _, err := s.LogIn(t.Context(), Attempt{Name: name, Password: "a guess", DeviceToken: deviceTokenOf(decoyHash)}); !errors.Is(err, errWrongLogin) {
			t.Errorf("%q gives %v", name, err)
		}
	}
	if !strings.HasPrefix(decoyHash, "$argon2id$v=19$m=19456,t=2,p=1$") {
		t.Errorf("the decoy is %s", decoyHash)
	}
}

func TestALoginLastsWhileItIsUsedAndIsWrittenOnceADay(t *testing.T) {
	s, now, login := withOwner(t)
	use := func(after time.Duration) (version string, err error) {
		now.Advance(after)
		_, err = s.Identify(t.Context(), login.Secret, false)
		check(t, s.db.Pool.GetContext(t.Context(), &version, `SELECT xmin::text FROM logins`))
		return version, err
	}
	first, _ := use(0)
	if second, err := use(23 * time.Hour); err != nil || second != first {
		t.Errorf("the row went from %s to %s: %v", first, second, err)
	}
	for range 3 {
		_, err := use(20 * 24 * time.Hour)
		check(t, err)
	}
	if _, err := use(idleLimit); !errors.Is(err, ErrNotLoggedIn) {
		t.Errorf("after 30 idle days: %v", err)
	}
}

func TestANewPasswordEndsWhatTheOldOneMade(t *testing.T) {
	s, _, login := withOwner(t)
	u, err := s.Identify(t.Context(), login.Secret, false)
	check(t, err)
	token, err := s.NewToken(t.Context(), u, "a script")
	check(t, err)
	if _, err := s.ChangePassword(t.Context(), u, "a guess", "another long password"); !errors.Is(err, errWrongPassword) {
		t.Fatalf("with a wrong password: %v", err)
	}
	next, err := s.ChangePassword(t.Context(), u, password, "another long password")
	check(t, err)
	_, oldLogin := s.Identify(t.Context(), login.Secret, false)
	_, oldToken := s.Identify(t.Context(), token.Secret, true)
	_, oldPassword := s.LogIn(t.Context(), Attempt{Name: "owner", Password: password})
	_, newLogin := s.Identify(t.Context(), next.Secret, false)
	if !errors.Is(oldLogin, ErrNotLoggedIn) || !errors.Is(oldToken, ErrNotLoggedIn) || !errors.Is(oldPassword, errWrongLogin) || newLogin != nil {
		t.Errorf("login: %v\ntoken: %v\npassword: %v\nnew login: %v", oldLogin, oldToken, oldPassword, newLogin)
	}
}

func TestTheRightToInvitePassesToTheOldestAccount(t *testing.T) {
	s, now, _ := withOwner(t)
	ctx := t.Context()
	join := func(link OneUseLink, name string) {
		now.Advance(time.Minute)
		must.Get(s.Join(ctx, link.Key, name, password))
	}
	remove := func(names ...string) {
		var group sync.WaitGroup
		for _, name := range names {
			u := must.Get(s.Named(ctx, name))
			group.Go(func() {
				if err := s.Delete(ctx, u); err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
	}
	expectInviter := func(want string) {
		t.Helper()
		for _, m := range must.Get(s.Members(ctx)) {
			if m.CanInvite != (m.Name == want) {
				t.Errorf("%s can invite: %t. Want only %s to", m.Name, m.CanInvite, want)
			}
		}
	}
	for _, name := range []string{"f", "e", "d", "c", "b", "a"} {
		join(must.Get(s.OpenInvitation(ctx)), name)
	}
	remove("f")
	expectInviter("Owner")
	remove("Owner")
	expectInviter("e")
	remove("e", "d", "c")
	expectInviter("b")

	outstanding := must.Get(s.OpenInvitation(ctx))
	remove("b", "a")
	join(outstanding, "latecomer")
	expectInviter("latecomer")
}
