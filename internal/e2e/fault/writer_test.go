package fault

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// writer is one tab. It shares its user with others but has a case, a question and a lesson
// to itself, so it knows just what the server must hold of them.
type writer struct {
	browser
	name     string
	user     string
	random   *rand.Rand
	texts    int
	hasNotes bool // a user has only one page

	caseID, question, lesson string

	sessions []*attempt // oldest first
	statuses []string   // the review log's actions, with the status of each "set"
	replies  []string   // to the question
	grades   []string   // the drill log's actions
	notes    versioned
	ticked   bool
}

// attempt is what a session must hold.
type attempt struct {
	ID       string
	Phase    string
	Pauses   int
	Revealed int `json:"steps_revealed"`
	Answers  map[string]versioned
}

// writes lists every kind of write. The commonest is there twice.
var writes = []func(*writer){
	(*writer).saveAnswer, (*writer).saveAnswer, (*writer).command, (*writer).setStatus,
	(*writer).answerQuestion, (*writer).gradeDrill, (*writer).saveNotes, (*writer).tick,
}

func (w *writer) text() string {
	w.texts++
	return fmt.Sprintf("%s, text %d", w.name, w.texts)
}

// session returns the attempt under way, having started one if need be.
func (w *writer) session() *attempt {
	if n := len(w.sessions); n > 0 && w.sessions[n-1].Phase != "abandoned" {
		return w.sessions[n-1]
	}
	w.change("POST /sessions", map[string]string{"case": w.caseID})
	fresh := slices.DeleteFunc(w.sessionIDs(), func(id string) bool {
		return slices.ContainsFunc(w.sessions, func(a *attempt) bool { return a.ID == id })
	})
	if len(fresh) != 1 {
		fail("one start made %d sessions", len(fresh))
	}
	w.sessions = append(w.sessions, &attempt{ID: fresh[0], Phase: "design", Answers: map[string]versioned{}})
	return w.sessions[len(w.sessions)-1]
}

func (w *writer) sessionIDs() (ids []string) {
	var list struct{ Sessions []struct{ ID string } }
	w.get("/sessions?case="+w.caseID, &list)
	for _, s := range list.Sessions {
		ids = append(ids, s.ID)
	}
	return ids
}

func (w *writer) waitingStep(a *attempt) (id, part string) {
	var view struct {
		Dives []struct{ Steps []struct{ ID, Part string } }
	}
	if w.get("/sessions/"+a.ID, &view); len(view.Dives) == 0 {
		fail("the hand-in of %s is lost", a.ID)
	}
	steps := view.Dives[len(view.Dives)-1].Steps
	return steps[len(steps)-1].ID, steps[len(steps)-1].Part
}

func (w *writer) savePart(a *attempt, part string) {
	a.Answers[part] = w.save("/sessions/"+a.ID+"/answers/"+part, a.Answers[part], w.text())
}

func (w *writer) saveAnswer() {
	a, part := w.session(), "requirements"
	if a.Phase == "dives" {
		_, part = w.waitingStep(a)
	}
	w.savePart(a, part)
}

// command takes a session one step on its way: some pauses, the hand-in, two reveals and the end.
func (w *writer) command() {
	a := w.session()
	post := "POST /sessions/" + a.ID
	switch {
	case a.Phase == "design" && w.random.IntN(2) == 0:
		w.change(post+"/pause", nil)
		w.change(post+"/resume", nil)
		a.Pauses++
	case a.Phase == "design":
		w.change(post+"/hand-in", nil)
		a.Phase = "dives"
	case a.Revealed < 2:
		step, part := w.waitingStep(a)
		w.savePart(a, part)
		w.change(post+"/reveal", map[string]string{"step": step})
		a.Revealed++
	default:
		w.change(post+"/abandon", nil)
		a.Phase = "abandoned"
	}
}

// setStatus sets two statuses and undoes the second. The undo names no entry, so applied twice it would undo both.
func (w *writer) setStatus() {
	levels := []string{"studied", "shaky", "solid", "mastered"}
	round := len(w.statuses) / 3
	for i := range 2 {
		status := levels[(round+i)%len(levels)]
		w.change("PUT /statuses/"+w.caseID, map[string]string{"status": status})
		w.statuses = append(w.statuses, "set "+status)
	}
	w.change("POST /statuses/"+w.caseID+"/undo", nil)
	w.statuses = append(w.statuses, "undo")
}

func (w *writer) answerQuestion() {
	text := w.text()
	w.change("POST /questions/"+w.question+"/answers", map[string]string{"text": text})
	w.replies = append(w.replies, text)
}

// gradeDrill undoes each grade, since a drill takes only one a day.
func (w *writer) gradeDrill() {
	if len(w.grades) == 0 {
		w.answerQuestion()
		var list struct{ Answers []struct{ ID string } }
		if w.get("/questions/"+w.question+"/answers", &list); len(list.Answers) == 0 {
			fail("the answer to %s is lost", w.question)
		}
		w.change("PUT /questions/"+w.question+"/answers/"+list.Answers[0].ID, map[string]string{"mark": "missed"})
		w.grades = append(w.grades, "miss")
	}
	drill := "/drills/question:" + w.question
	var card struct{ Turn string }
	w.get(drill, &card)
	w.change("POST "+drill+"/grade", map[string]any{"turn": card.Turn, "grade": 1 + w.random.IntN(4)})
	w.get(drill, &card)
	w.change("POST "+drill+"/undo", map[string]any{"turn": card.Turn})
	w.grades = append(w.grades, "grade", "undo")
}

func (w *writer) saveNotes() {
	if w.hasNotes {
		w.notes = w.save("/notes/page", w.notes, w.text())
	}
}

// tick checks the last tick first, because the next would hide its loss.
func (w *writer) tick() {
	w.auditTick()
	w.change("PUT /learn/ticks/"+w.lesson, map[string]bool{"done": !w.ticked})
	w.ticked = !w.ticked
}
