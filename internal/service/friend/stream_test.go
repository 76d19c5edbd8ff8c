package friend_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/service/friend"
	"caseload.example/caseload.git/internal/service/practice"
)

func TestChangesCrossServersAfterTheDatabaseDropsTheListeners(t *testing.T) {
	f := start(t)
	f.awaitListeners()
	friend := follow(t, f.friend, f.link)
	if _, err := f.DB.Exec(`SELECT pg_terminate_backend(pid, 10000) ` + listeners); err != nil {
		t.Fatal(err)
	}
	friend.await("changed") // for whatever was missed
	f.awaitListeners()

	// Only a notification ends a stream before its next beat.
	candidate := follow(t, f.App, f.session)
	f.friend.API(t, "DELETE "+f.session+"/link", nil, nil)
	for event := range candidate.events {
		if event == "alive" {
			t.Fatal("the stream outlived its link")
		}
	}
	friend.await("ended")
}

func TestOnlyASessionWithALiveLinkNotifies(t *testing.T) {
	f := start(t)
	listener := pq.NewListener(f.DatabaseURL, time.Second, time.Second, nil)
	defer listener.Close()
	if err := listener.Listen(practice.Channel); err != nil {
		t.Fatal(err)
	}
	// Notifications come in the order of their commits, so a marker shows that none came before it.
	expect := func(want string) {
		t.Helper()
		if _, err := f.DB.Exec(`SELECT pg_notify($1, 'marker')`, practice.Channel); err != nil {
			t.Fatal(err)
		}
		got := ""
		for notification := <-listener.Notify; notification.Extra != "marker"; notification = <-listener.Notify {
			got += notification.Extra
		}
		if got != want {
			t.Errorf("notified %q, want %q", got, want)
		}
	}
	linked := f.session
	id := strings.TrimPrefix(linked, "/sessions/")
	f.write("requirements", "linked")
	expect(id + practice.Typing)
	f.mine("POST", "/ask", nil).Expect(t, http.StatusOK)
	expect(id)

	f.begin()
	f.write("requirements", "never linked")
	f.mine("POST", "/ask", nil).Expect(t, http.StatusOK)
	f.session = linked
	f.Clock.Advance(friend.Lifetime)
	f.write("hard_parts", "expired")
	f.mine("POST", "/pause", nil).Expect(t, http.StatusOK)
	expect("")
}

func TestStreamsAreBoundedOverAllServers(t *testing.T) {
	f := start(t)
	first := follow(t, f.App, f.link)
	for range friend.MaxStreams - 1 {
		follow(t, f.friend, f.link)
	}
	f.theirs("GET", "/events", nil).Expect(t, http.StatusConflict, "Close one")
	follow(t, f.App, f.session)

	first.close()
	f.eventually("the place is free", func() bool {
		var n int
		return f.DB.Get(&n, `SELECT count(*) FROM mock_streams WHERE friend`) == nil && n < friend.MaxStreams
	})
	follow(t, f.friend, f.link)

	// Places that were not renewed lapse, as those of a server that died do.
	f.Clock.Advance(time.Minute)
	follow(t, f.friend, f.link)
}
