package figure

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// attributes parses the markup strictly and gathers attribute values by name,
// and element names under "".
func attributes(t *testing.T, markup string) map[string][]string {
	t.Helper()
	found := map[string][]string{}
	decoder := xml.NewDecoder(strings.NewReader(markup))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return found
		} else if err != nil {
			t.Fatalf("%v in %s", err, markup)
		}
		if element, ok := token.(xml.StartElement); ok {
			found[""] = append(found[""], element.Name.Local)
			for _, a := range element.Attr {
				found[a.Name.Local] = append(found[a.Name.Local], a.Value)
			}
		}
	}
}

func TestRevealsLeakNothingAndMoveNothing(t *testing.T) {
	f := scatter(3, 4, 3, 10, 12)
	for i := range f.Boxes {
		f.Boxes[i].Label = "Name" + f.Boxes[i].ID
	}
	for i := range f.Arrows {
		f.Arrows[i].Label = fmt.Sprintf("step%02d", i)
	}
	whole := string(f.SVG(Options{Shown: -1, Numbered: true}))
	visible := map[string]bool{f.Arrows[0].From: true}
	for shown := range f.Arrows {
		markup := string(f.SVG(Options{Shown: shown, Numbered: true}))
		found := attributes(t, markup)
		for _, b := range f.Boxes {
			if strings.Contains(markup, b.Label) != visible[b.ID] || slices.Contains(found["data-box"], b.ID) != visible[b.ID] {
				t.Errorf("with %d shown, want box %s present: %t", shown, b.ID, visible[b.ID])
			}
		}
		for i, a := range f.Arrows {
			if strings.Contains(markup, a.Label) != (i < shown) || slices.Contains(found["data-arrow"], fmt.Sprint(i)) != (i < shown) {
				t.Errorf("with %d shown, want arrow %d present: %t", shown, i, i < shown)
			}
		}
		for _, part := range regexp.MustCompile(`<svg.*?>|<g .*?</g>`).FindAllString(markup, -1) {
			if !strings.Contains(whole, part) {
				t.Errorf("with %d shown, this differs from the whole figure: %s", shown, part)
			}
		}
		visible[f.Arrows[shown].From], visible[f.Arrows[shown].To] = true, true
	}
}

func TestPlaceholdersHideTheKind(t *testing.T) {
	markup := string(checkout.SVG(Options{}))
	for _, kind := range Kinds {
		if strings.Contains(markup, string(kind)) != (kind == Client) {
			t.Errorf("only the first box's kind should show; %s is wrong in %s", kind, markup)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	const text = `"><script>&'%s`
	f := Figure{
		Boxes:  []Box{{text, text, text, 0, 0}, {"b", "bad \xff byte", Topic, 1, 0}},
		Arrows: []Arrow{{text, "b", text}, {"b", "b", strings.Repeat(text, 50)}},
	}
	found := attributes(t, string(f.SVG(Options{Title: text, Shown: -1})))
	if slices.Contains(found[""], "script") || found["data-box"][0] != text || found["aria-label"][0] != text {
		t.Errorf("text was not kept as text: %q", found)
	}
}

func TestMarkupIsRepeatableAndSharesAPage(t *testing.T) {
	o := Options{Shown: -1, Numbered: true, Highlight: true}
	markup := webhooks.SVG(o)
	if markup != webhooks.SVG(o) {
		t.Error("two drawings differ")
	}
	if found := attributes(t, string(markup)); found["id"] != nil || found["style"] != nil || slices.Contains(found[""], "style") {
		t.Errorf("found an id or a style in %s", markup)
	}
}

func TestBadgesAndHighlightAreOptional(t *testing.T) {
	marked := string(checkout.SVG(Options{Shown: 3, Numbered: true, Highlight: true}))
	if strings.Count(marked, "fig-badge") != 3 || strings.Count(marked, "fig-current") != 1 || !strings.Contains(marked, `fig-current" data-arrow="2"`) {
		t.Errorf("want three badges and the third arrow accented in %s", marked)
	}
	if plain := string(checkout.SVG(Options{Shown: 3})); strings.Contains(plain, "fig-badge") || strings.Contains(plain, "fig-current") {
		t.Errorf("want no badges and no accent in %s", plain)
	}
}

func TestAFlawedFigureStillDraws(t *testing.T) {
	f := Figure{
		Boxes:  []Box{{ID: "a"}, {ID: "b"}, {ID: "a"}, {ID: "far", Col: 1 << 30, Row: -4}},
		Arrows: []Arrow{{"a", "gone", ""}, {"a", "b", ""}},
	}
	found := attributes(t, string(f.SVG(Options{Shown: 99})))
	if !slices.Equal(found["data-box"], []string{"a", "b", "far"}) || !slices.Equal(found["data-row"], []string{"0", "1", "0"}) ||
		!slices.Equal(found["data-arrow"], []string{"1"}) {
		t.Errorf("drew %q", found)
	}
	if found := attributes(t, string(Figure{}.SVG(Options{}))); found["data-box"] != nil {
		t.Errorf("an empty figure drew %q", found)
	}
}

func TestTheGridMarksEmptyCellsAndOneSpareRow(t *testing.T) {
	f := Figure{Boxes: []Box{{ID: "a", Kind: Service, Col: 1, Row: 1}}}
	svg := string(f.SVG(Options{Shown: -1, Compact: true, Grid: true}))
	if n := strings.Count(svg, "fig-cell"); n != 3*minGridCols-1 || strings.Contains(svg, `fig-cell" data-col="1" data-row="1"`) {
		t.Errorf("%d empty cells in %s", n, svg)
	}
	if strings.Contains(string(f.SVG(Options{Shown: -1})), "fig-cell") {
		t.Error("a plain figure shows the grid")
	}
}
