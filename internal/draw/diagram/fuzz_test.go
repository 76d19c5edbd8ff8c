package diagram

import (
	"encoding/xml"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/draw/figure"
	"caseload.example/caseload.git/internal/problem"
)

// FuzzParse holds that only a limit refuses a text, that each box has a cell of its own, and that the drawing is well-formed.
func FuzzParse(f *testing.F) {
	f.Add(checkout)
	f.Add("1. a [db] @2,2 <-> b, c --x--> d: <script>&\nc @2,2: remark\nnote\n[e] => a @99,0 → e")
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "\uFFFD") // as JSON and Postgres hand it over
		d, err := Parse(text)
		if err != nil {
			if problem.KindOf(err) != problem.TooLarge {
				t.Fatal(err)
			}
			return
		}
		taken := map[cell]bool{}
		for _, b := range d.Boxes {
			if taken[cellOf(b)] || checkCell(cellOf(b)) != nil || checkKind(b.Kind) != nil {
				t.Fatalf("%+v is misplaced among %+v", b, d.Boxes)
			}
			taken[cellOf(b)] = true
		}
		for _, a := range d.Arrows {
			if d.box(a.From) == nil || d.box(a.To) == nil {
				t.Fatalf("%+v has a loose end", a)
			}
		}
		if windows, err := Parse("\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")); err == nil && !reflect.DeepEqual(windows.Figure, d.Figure) {
			t.Fatalf("from Windows it is %+v, not %+v", windows.Figure, d.Figure)
		}
		svg := xml.NewDecoder(strings.NewReader(strings.Map(xmlRune, string(d.SVG(figure.Options{Shown: -1})))))
		for {
			token, err := svg.Token()
			if errors.Is(err, io.EOF) {
				break
			}
			if element, _ := token.(xml.StartElement); err != nil || element.Name.Local == "script" {
				t.Fatalf("the drawing has %v, %v", token, err)
			}
		}
	})
}

// xmlRune drops what HTML allows and XML does not.
func xmlRune(r rune) rune {
	if r < ' ' || r == 0xFFFE || r == 0xFFFF {
		return ' '
	}
	return r
}
