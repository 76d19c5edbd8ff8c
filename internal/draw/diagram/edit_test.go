package diagram

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"caseload.example/caseload.git/internal/draw/figure"
	"caseload.example/caseload.git/internal/problem"
)

func arrow(from, to, label string) *figure.Arrow {
	return &figure.Arrow{From: from, To: to, Label: label}
}

func TestAnEditChangesOnlyWhatItMust(t *testing.T) {
	for _, c := range []struct {
		text string
		edit Edit
		want string
	}{
		{"Note.", Edit{Op: "add", Box: "t", Kind: figure.Topic, Col: 1}, "Note.\nt [topic] @2,1\n"},
		{"a=>b\r\n", Edit{Op: "move", Box: "b", Col: 1, Row: 1}, "a=>b\r\nb @2,2\r\n"},
		{"a -> b @2,1: x", Edit{Op: "move", Box: "B", Col: 2}, "a -> b @3,1: x"},
		{"a @1,1\nb @2,1", Edit{Op: "move", Box: "a", Col: 1}, "a @2,1\nb @1,1"},
		{"- A-->b: a\na is slow\nb->a", Edit{Op: "rename", Box: "a", Text: " new  name"}, "- new name-->b: a\na is slow\nb->new name"},
		{"a -> db", Edit{Op: "rename", Box: "db", Text: "orders"}, "a -> orders\norders [database]\n"},
		{"a -> b (db)", Edit{Op: "set_kind", Box: "b", Kind: figure.Topic}, "a -> b [topic]"},
		{"a -> b -> c: x\nNote.", Edit{Op: "delete", Box: "c"}, "a -> b\nNote."},
		{"a [db]: sharded", Edit{Op: "delete", Box: "a"}, "# a [db]: sharded"},
		{"a -> b\nNote.", Edit{Op: "connect", Arrow: arrow("b", "a", "ack")}, "a -> b\nb -> a: ack\nNote."},
		{"b <- a: old", Edit{Op: "label", Arrow: arrow("a", "b", "old"), Text: "two\nlines"}, "b <- a: two lines"},
		{"* a -> b -> c", Edit{Op: "label", Arrow: arrow("a", "b", ""), Text: "x"}, "* a -> b: x\n* b -> c"},
		{"a -> b -> c", Edit{Op: "disconnect", Arrow: arrow("b", "c", "")}, "a -> b\nc [service] @3,1\n"},
	} {
		if got, err := Apply(c.text, c.edit); got != c.want || err != nil {
			t.Errorf("%+v on %q gives %q, %v; want %q", c.edit, c.text, got, err, c.want)
		}
	}
}

func TestBadEditsAreExplained(t *testing.T) {
	for want, edit := range map[string]Edit{
		"already a box":  {Op: "rename", Box: "a", Text: "B"},
		"as a name":      {Op: "rename", Box: "a", Text: "x -> y"},
		"box is no":      {Op: "delete", Box: "z"},
		"arrow is no":    {Op: "disconnect", Arrow: arrow("b", "a", "")},
		"names no arrow": {Op: "connect"},
		"off the grid":   {Op: "move", Box: "a", Col: -1},
		"cell is taken":  {Op: "add", Box: "c", Kind: figure.Cache},
		"no kind":        {Op: "set_kind", Box: "a", Kind: "blob"},
		"no edit":        {Op: "paint"},
	} {
		if _, err := Apply("a -> b", edit); problem.KindOf(err) == 0 || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v, want %q", edit, err, want)
		}
	}
}

// FuzzEdit holds that any text reads, and that an edit keeps the notes and leaves the other boxes be.
func FuzzEdit(f *testing.F) {
	for box := range uint8(10) {
		f.Add(checkout, box, "orders (v2)")
		f.Add("\uFEFF1. a [db] @2,2 <-> b, c --x--> d: y\r\nc @2,2: remark\r\nnote\r\n[e] => a", box, "E.f")
	}
	f.Fuzz(func(t *testing.T, text string, pick uint8, name string) {
		before, err := Parse(text)
		if err != nil || before.Boxes == nil || !utf8.ValidString(text+" "+name) {
			return
		}
		b := before.Boxes[int(pick)%len(before.Boxes)]
		edits := []Edit{
			{Op: "delete", Box: b.ID}, {Op: "rename", Box: b.ID, Text: name}, {Op: "set_kind", Box: b.ID, Kind: figure.Cache},
			{Op: "move", Box: b.ID, Col: 9, Row: 9}, {Op: "connect", Arrow: arrow(b.ID, before.Boxes[0].ID, name)},
		}
		if before.Arrows != nil {
			a := &before.Arrows[int(pick)%len(before.Arrows)]
			edits = append(edits, Edit{Op: "disconnect", Arrow: a}, Edit{Op: "label", Arrow: a, Text: name})
		}
		for _, e := range edits {
			if edited, err := Apply(text, e); err == nil {
				checkEdit(t, before, e, edited)
			} else if problem.KindOf(err) == 0 {
				t.Fatal(err)
			}
		}
	})
}

func checkEdit(t *testing.T, before Diagram, e Edit, edited string) {
	t.Helper()
	after := parse(t, edited)
	for _, b := range before.Boxes {
		swapped := e.Op == "move" && cellOf(b) == cell{e.Col, e.Row}
		if got := after.box(b.ID); b.ID != e.Box && !swapped && (got == nil || got.Kind != b.Kind || cellOf(*got) != cellOf(b)) {
			t.Fatalf("%+v changed %v to %v in %q", e, b, got, edited)
		}
	}
	for _, note := range before.Notes {
		if readLine(note, "").mentions == nil && !slices.Contains(after.Notes, note) {
			t.Fatalf("%+v lost the note %q in %q", e, note, edited)
		}
	}
	arrows := len(before.Arrows) + map[string]int{"connect": 1, "disconnect": -1}[e.Op]
	if e.Op != "delete" && len(after.Arrows) != arrows || e.Op == "delete" && after.box(e.Box) != nil {
		t.Fatalf("%+v gives %v in %q", e, after.Figure, edited)
	}
}
