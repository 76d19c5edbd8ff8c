package friend_test

import (
	"net/http"
	"strings"
	"sync"
	"testing"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
)

func TestProbesWaitForAConnectedFriend(t *testing.T) {
	f := start(t)
	dives := f.script().Dives
	first, second, third := dives[0].Steps[0], dives[0].Steps[1], dives[1].Steps[0]
	friend := follow(t, f.friend, f.link)
	f.theirs("POST", "/probes/1", nil).Expect(t, http.StatusConflict, "not handed in")

	f.mine("POST", "/hand-in", nil).Expect(t, http.StatusOK, `"probe_held":true`, `"facts"`, "!"+first.ID, `!"probe"`, `!"rubric"`)
	f.Do(t, "GET "+f.session, nil).Expect(t, http.StatusOK, "Go on alone", "!"+first.ID, "!"+f.link)
	f.mine("POST", "/hint", map[string]any{"step": first.ID}).Expect(t, http.StatusConflict)
	f.theirs("POST", "/probes/2", nil).Expect(t, http.StatusConflict, "in order")
	f.theirs("POST", "/probes/5", nil).Expect(t, http.StatusNotFound)
	f.theirs("POST", "/probes/1", nil).Expect(t, http.StatusNoContent)
	f.mine("GET", "", nil).Expect(t, http.StatusOK, `"probe_held":false`, first.ID, `!"hint"`, "!"+second.ID)

	f.write("step."+first.ID, "by parcel")
	f.mine("POST", "/reveal", map[string]any{"step": first.ID}).Expect(t, http.StatusOK, `"probe_held":true`, "!"+second.ID)
	// A repeat must not send the probe after it.
	f.theirs("POST", "/probes/1", nil).Expect(t, http.StatusNoContent)
	f.theirs("GET", "", nil).Expect(t, http.StatusOK, `"probe_held":true`, "by parcel")
	f.mine("POST", "/probes/2", nil).Expect(t, http.StatusOK, `"probe_held":false`, second.ID)

	friend.close()
	f.eventually("the friend has gone", func() bool { return strings.Contains(f.mine("GET", "", nil).Body, `"connected":false`) })
	f.mine("POST", "/reveal", map[string]any{"step": second.ID, "dont_know": true}).Expect(t, http.StatusOK, `"probe_held":false`, third.ID)
}

func TestTheFriendsMarksShowOnlyInTheDebrief(t *testing.T) {
	f := start(t)
	points := f.script().Rubric
	f.theirs("PUT", "/marks/nothing%00", `{"mark": "missed"}`).Expect(t, http.StatusNotFound)
	f.theirs("PUT", "/marks/one-key", `{"mark": "great"}`).Expect(t, http.StatusUnprocessableEntity, "when_asked")
	f.theirs("PUT", "/marks/one-key", `{"mark": "unprompted"}`).Expect(t, http.StatusNoContent)
	f.theirs("PUT", "/marks/one-key", `{"mark": "When asked"}`).Expect(t, http.StatusNoContent)
	f.toGrade()
	for _, point := range points {
		f.mine("PUT", "/marks/"+point.ID, `{"mark": "missed"}`).Expect(t, http.StatusOK, "!when_asked")
	}
	f.theirs("GET", "", nil).Expect(t, http.StatusOK, `"marks":{"one-key":"when_asked"}`, `!"mark":"missed"`)
	f.mine("POST", "/advance", `{"to": "debrief"}`).Expect(t, http.StatusOK, `"differs":["one-key"]`, "marked 1 of 6", "you were the stricter")

	for _, point := range points {
		f.theirs("PUT", "/marks/"+point.ID, `{"mark": "unprompted"}`).Expect(t, http.StatusNoContent)
	}
	f.mine("DELETE", "/link", nil).Expect(t, http.StatusOK, `"score":0`, "100%. You differ on 6")
	f.mine("GET", "/debrief.md", nil).Expect(t, http.StatusOK, "## Your friend's marks", "You: **Missed**. Your friend: **Unprompted**. "+points[0].Text)
	f.Do(t, "GET "+f.session, nil).Expect(t, http.StatusOK, "Where you differ")
}

func TestAFriendsBlockedWritesLeaveConnectionsForOthers(t *testing.T) {
	f := start(t)
	mark := "/marks/" + f.script().Rubric[0].ID
	f.mine("POST", "/hand-in", nil).Expect(t, http.StatusOK)
	lock := f.DB.MustBegin()
	defer func() { _ = lock.Rollback() }()
	lock.MustExec(`SELECT FROM sessions FOR NO KEY UPDATE`) // as a restore does

	var writes sync.WaitGroup
	for range postgres.PoolSize {
		writes.Go(func() { f.theirs("PUT", mark, `{"mark": "missed"}`).Expect(t, http.StatusNoContent) })
		writes.Go(func() { f.theirs("POST", "/probes/1", nil).Expect(t, http.StatusNoContent) })
	}
	waiting := func() (statements int) {
		must.Do(t, f.DB.Get(&statements, `SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`))
		return statements
	}
	f.eventually("the writes wait on the lock", func() bool { return waiting() >= postgres.ShareSize })
	f.friend.Do(t, "GET /healthz", nil).Expect(t, http.StatusOK)
	if held := waiting(); held != postgres.ShareSize {
		t.Errorf("one friend's writes hold %d connections", held)
	}
	must.Do(t, lock.Rollback())
	writes.Wait()
}
