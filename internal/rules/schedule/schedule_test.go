package schedule

import (
	"strings"
	"testing"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/studyday"
)

func TestParseStatus(t *testing.T) {
	for text, want := range map[string]Status{
		"not_started": NotStarted, "Not started": NotStarted, "NOT-STARTED": NotStarted, " Solid\n": Solid,
	} {
		if got, err := ParseStatus(text); got != want || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "done"} {
		if _, err := ParseStatus(text); problem.KindOf(err) != problem.Invalid || !strings.Contains(err.Error(), "shaky, solid") {
			t.Errorf("%q: got %v, want a problem that lists the statuses", text, err)
		}
	}
}

func TestReviewMinutes(t *testing.T) {
	for _, test := range [][3]int{{45, 0, 36}, {45, 1, 29}, {45, 9, 29}, {50, 1, 33}, {42, 0, 34}} {
		if got := ReviewMinutes(test[0], test[1]); got != test[2] {
			t.Errorf("ReviewMinutes(%d, %d) = %d, want %d", test[0], test[1], got, test[2])
		}
	}
}

func TestFold(t *testing.T) {
	first, err := studyday.Parse("2026-06-01")
	if err != nil {
		t.Fatal(err)
	}
	june := func(day int) studyday.Date { return first.AddDays(day - 1) }
	id := func(n byte) uuid.UUID { return uuid.UUID{n} } // id(0) is Nil
	set := func(n byte, status Status, day int, session byte) Entry {
		return Entry{ID: id(n), Action: Set, Status: status, PracticedOn: june(day), Session: id(session)}
	}
	undo := func(n, undoes byte) Entry { return Entry{ID: id(n), Action: Undo, Undoes: id(undoes)} }

	for name, test := range map[string]struct {
		log  []Entry
		want State
	}{
		"empty":      {nil, State{Status: NotStarted}},
		"all undone": {[]Entry{set(1, Solid, 1, 9), undo(2, 1)}, State{Status: NotStarted}},
		"reset":      {[]Entry{set(1, Solid, 1, 9), set(2, NotStarted, 2, 0)}, State{Status: NotStarted, Latest: id(2), Sessions: 1}},
		"the last wins, though dated earlier": {
			[]Entry{set(1, Mastered, 10, 0), set(2, Shaky, 2, 0)},
			State{Status: Shaky, PracticedOn: june(2), Due: june(5), Latest: id(2)},
		},
		"two devices undid the same entry": {
			[]Entry{set(1, Studied, 1, 0), set(2, Solid, 2, 0), undo(3, 2), undo(4, 2)},
			State{Status: Studied, PracticedOn: june(1), Due: june(2), Latest: id(1)},
		},
		"a session counts once": {
			[]Entry{set(1, Shaky, 1, 8), set(2, Solid, 4, 9), set(3, Mastered, 4, 9)},
			State{Status: Mastered, PracticedOn: june(4), Due: june(25), Latest: id(3), Sessions: 2, StartedBefore: true, SessionsBefore: 1},
		},
	} {
		if got := Fold(test.log); got != test.want {
			t.Errorf("%s:\n got %+v\nwant %+v", name, got, test.want)
		}
	}
}
