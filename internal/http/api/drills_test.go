package api_test

import (
	"net/http"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/app/apptest"
)

func TestAMissedQuestionIsDrilled(t *testing.T) {
	app := apptest.Start(t, apptest.Options{})
	const answers, drill, modelAnswer = "/questions/acked-on-disk/answers", "/api/v1/drills/question:acked-on-disk", "page cache"
	var answer struct{ ID string }
	app.API(t, "POST "+answers, nil, &answer)
	for _, step := range [][2]string{{"missed", "acked-on-disk"}, {"knew", `"drills":[]`}, {"partly", `"due":"2026-03-03"`}} {
		app.API(t, "PUT "+answers+"/"+answer.ID, map[string]string{"mark": step[0]}, nil)
		app.Do(t, "GET /api/v1/drills", nil).Expect(t, http.StatusOK, step[1])
	}

	app.Clock.Advance(24 * time.Hour)
	for _, path := range []string{"/drills", "/drills/all", "/api/v1/drills/today?all=1", drill} {
		app.Do(t, "GET "+path, nil).Expect(t, http.StatusOK, "on disk?", "!"+modelAnswer)
	}
	var at struct {
		Turn string `json:"turn"`
	}
	app.Do(t, "GET "+drill, nil).Decode(t, &at)
	app.Do(t, "POST "+drill+"/reveal", at).Expect(t, http.StatusOK, modelAnswer, `"intervals":[1,2,3,8]`)
	app.Do(t, "POST "+drill+"/grade", `{"turn": "mine", "grade": 3}`).Expect(t, http.StatusUnprocessableEntity, "not a turn")
	app.Do(t, "POST /api/v1/drills/no%00ne/snooze", at).Expect(t, http.StatusNotFound, "no such drill")
	app.Do(t, "POST "+drill+"/snooze", map[string]any{"turn": at.Turn, "days": 0}).Expect(t, http.StatusUnprocessableEntity, "not 0")
	graded := app.Do(t, "POST "+drill+"/grade", map[string]any{"turn": at.Turn, "grade": 3})
	graded.Expect(t, http.StatusOK, `"due":"2026-03-06"`)
	app.Do(t, "POST "+drill+"/snooze", at).Expect(t, http.StatusConflict, "has changed")
	graded.Decode(t, &at)
	app.Do(t, "POST "+drill+"/undo", at).Expect(t, http.StatusOK, `"due":"2026-03-03"`)
	app.Do(t, "GET /api/v1/drills/anki.txt", nil).Expect(t, http.StatusOK, "#separator:Tab\n#html:true\n", modelAnswer)
}
