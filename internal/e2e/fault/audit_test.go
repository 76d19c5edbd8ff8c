package fault

import (
	"maps"
	"reflect"
	"slices"

	"github.com/jmoiron/sqlx"
)

// audit fails unless the server holds each of the writer's acknowledged writes once, in order, and nothing else.
func (w *writer) audit(db *sqlx.DB) {
	compareLog := func(what string, want []string, query, subject string) {
		var got []string
		if err := db.Select(&got, query, w.user, subject); err != nil {
			fail("read %s: %v", what, err)
		}
		if !slices.Equal(got, want) {
			fail("%d %s were acknowledged, and there are %d:\nwant %q\n got %q", len(want), what, len(got), want, got)
		}
	}
	compareLog("status changes", w.statuses, `SELECT CASE action WHEN 'set' THEN 'set ' || status ELSE action END
		FROM review_log WHERE user_id = $1 AND case_id = $2 ORDER BY position, id`, w.caseID)
	compareLog("answers to a question", w.replies, `SELECT text FROM question_answers WHERE user_id = $1 AND question_id = $2 ORDER BY serial`, w.question)
	compareLog("changes of a drill", w.grades, `SELECT action FROM drill_log WHERE user_id = $1 AND ref = $2 ORDER BY position, id`, "question:"+w.question)
	w.auditSessions()
	w.auditStanding()
	w.auditTick()
	if w.hasNotes {
		var notebook struct{ Page versioned }
		if w.get("/notes", &notebook); notebook.Page != w.notes {
			fail("the notes page is %v, want %v", notebook.Page, w.notes)
		}
	}
}

func (w *writer) auditSessions() {
	if ids := w.sessionIDs(); len(ids) != len(w.sessions) {
		fail("%d sessions were started, and there are %d", len(w.sessions), len(ids))
	}
	for _, want := range w.sessions {
		var got struct {
			attempt
			Kept []any
		}
		w.get("/sessions/"+want.ID, &got)
		maps.DeleteFunc(got.Answers, func(_ string, answer versioned) bool { return answer == versioned{} })
		if !reflect.DeepEqual(&got.attempt, want) || len(got.Kept) > 0 {
			fail("a session is %+v, want %+v", got, *want)
		}
	}
}

// auditStanding checks what the review log folds into: the first status of the last round.
func (w *writer) auditStanding() {
	if n := len(w.statuses); n > 0 {
		var standing struct{ Status string }
		if w.get("/statuses/"+w.caseID, &standing); "set "+standing.Status != w.statuses[n-3] {
			fail("the status is %s, after %q", standing.Status, w.statuses[n-3:])
		}
	}
}

type lesson struct {
	Ref  string
	Done bool
}

func (b browser) lessons() (all []lesson) {
	var path struct{ Modules []struct{ Lessons []lesson } }
	b.get("/learn", &path)
	for _, module := range path.Modules {
		all = append(all, module.Lessons...)
	}
	return all
}

func (w *writer) auditTick() {
	if !slices.Contains(w.lessons(), lesson{w.lesson, w.ticked}) {
		fail("the tick of %s is not %t", w.lesson, w.ticked)
	}
}
