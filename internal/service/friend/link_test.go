package friend_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/draw/picture/picturetest"
	"caseload.example/caseload.git/internal/service/friend"
)

func TestALinkShowsOneSessionAndNothingPrivate(t *testing.T) {
	f := start(t)
	addPhoto := func() string {
		var view struct{ Images []struct{ ID string } }
		f.mine("POST", "/images", string(picturetest.Photo())).Decode(t, &view)
		return view.Images[0].ID
	}
	linked := f.session
	f.begin()
	f.write("hard_parts", "of another session")
	other, otherPhoto := f.session, addPhoto()
	f.session = linked

	f.write("hard_parts", "<script>an outbox</script>")
	f.mine("PUT", "/answers/hard_parts", `{"text": "a kept text", "version": 0}`).Expect(t, http.StatusConflict)
	photo := addPhoto()
	f.toGrade()
	f.write("note.one-key", "a private note")

	hidden := []string{"!a private note", "!a kept text", "!of another session", "!" + strings.TrimPrefix(other, "/sessions/")}
	f.theirs("GET", "", nil).Expect(t, http.StatusOK, append(hidden, "an outbox", photo)...)
	page := f.friend.Do(t, "GET "+f.link, nil)
	page.Expect(t, http.StatusOK, append(hidden, "&lt;script&gt;an outbox", "!data-user")...)
	image := f.theirs("GET", "/images/"+photo, nil)
	image.Expect(t, http.StatusOK)
	for _, reply := range []apptest.Reply{page, image} {
		if policy := reply.Header.Get("Referrer-Policy"); policy != "no-referrer" {
			t.Errorf("the referrer policy is %q", policy)
		}
	}
	f.theirs("GET", "/images/"+otherPhoto, nil).Expect(t, http.StatusNotFound)

	var row string
	if err := f.DB.Get(&row, `SELECT l::text || encode(secret_hash, 'escape') FROM mock_links l`); err != nil || strings.Contains(row, f.link[len("/live/"):]) {
		t.Errorf("stored %q: %v", row, err)
	}
}

func TestALinkEndsWithItsStreams(t *testing.T) {
	for name, end := range map[string]func(*fixture){
		"revoked":  func(f *fixture) { f.mine("DELETE", "/link", nil).Expect(f.t, http.StatusOK, `!"friend"`) },
		"replaced": func(f *fixture) { f.mine("POST", "/link", nil).Expect(f.t, http.StatusOK, "!"+f.link) },
		"expired":  func(f *fixture) { f.Clock.Advance(time.Second) },
	} {
		t.Run(name, func(t *testing.T) {
			f := start(t)
			f.Clock.Advance(friend.Lifetime - time.Second)
			streams := []stream{follow(t, f.friend, f.link), follow(t, f.App, f.session)}
			end(f)
			for _, s := range streams {
				s.await("ended")
				s.await("")
			}
			for _, reply := range []apptest.Reply{
				f.theirs("GET", "", nil), f.theirs("GET", "/events", nil), f.theirs("POST", "/probes/1", nil),
				f.theirs("PUT", "/marks/one-key", `{"mark": "missed"}`), f.friend.Do(t, "GET "+f.link, nil),
			} {
				reply.Expect(t, http.StatusNotFound, "ask the candidate for a new one")
			}
			f.mine("POST", "/hand-in", nil).Expect(t, http.StatusOK, `"probe_held":false`)
		})
	}
}

func TestAFriendNeedsNoAccountButMakingALinkDoes(t *testing.T) {
	f := start(t)
	hosted := apptest.Start(t, apptest.Options{Beside: f.App, Accounts: true})
	hosted.Do(t, "GET "+f.link, nil).Expect(t, http.StatusOK, "You are the interviewer")
	hosted.Do(t, "PUT /api/v1"+f.link+"/marks/one-key", `{"mark": "missed"}`).Expect(t, http.StatusNoContent)
	hosted.Do(t, "POST /api/v1"+f.session+"/link", nil).Expect(t, http.StatusUnauthorized)

	f.mine("POST", "/abandon", nil).Expect(t, http.StatusOK)
	f.mine("POST", "/link", nil).Expect(t, http.StatusConflict, "under way")
}

func TestTheSheetIsLikeReadingTheCase(t *testing.T) {
	f := start(t)
	const open = "POST /api/v1/cases/sample/interviewer-sheet"
	f.Do(t, open, nil).Expect(t, http.StatusConflict, "under way")
	f.Do(t, "GET "+f.session+"/interviewer", nil).Expect(t, http.StatusConflict)
	if _, err := f.DB.Exec(`DELETE FROM sessions`); err != nil {
		t.Fatal(err)
	}

	f.Do(t, "GET /cases/sample/interviewer", nil).Expect(t, http.StatusOK, "gives every answer away", "!Listen for")
	f.Do(t, "GET /api/v1/sessions", nil).Expect(t, http.StatusOK, `"sessions":[]`)
	var sheet struct{ Path string }
	f.Do(t, open, nil).Decode(t, &sheet)
	f.Do(t, "GET "+sheet.Path, nil).Expect(t, http.StatusOK, "Move on at", "Give each only when asked", "Probe 4", "Listen for", `name="one-key"`)

	f.begin()
	f.mine("GET", "", nil).Expect(t, http.StatusOK, `"unseen":false`)
	f.Do(t, "GET "+sheet.Path, nil).Expect(t, http.StatusConflict, "!Listen for")
}
