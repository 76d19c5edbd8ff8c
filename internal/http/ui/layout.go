package ui

import (
	"html"
	"regexp"
	"strings"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/service/account"
)

// frame is a page, and what the layout puts around it.
type frame struct {
	Title   string
	Section string // the navigation link to mark
	User    account.User
	Page    any
}

// layoutKind is all that the layout's conditions can see, so it is drawn once for each kind.
// Where pages of a kind differ, it is drawn with holes.
type layoutKind struct {
	Section               string
	HasUser               bool // false on a public page, which has no navigation
	HasAccount, ZoneKnown bool
}

const (
	titleHole = "HOLE_title"
	idHole    = "HOLE_id"
	mainHole  = "HOLE_main"
)

var anyHole = regexp.MustCompile(`HOLE_[a-z]+`)

func (layoutKind) Title() string  { return titleHole }
func (layoutKind) UserID() string { return idHole }
func (layoutKind) Main() string   { return mainHole }

// layoutPart is fixed text, and the hole after it, if any.
type layoutPart struct {
	text piece
	hole string
}

func (s *site) layout(kind layoutKind) ([]layoutPart, error) {
	if parts, ok := s.layouts.Load(kind); ok {
		return parts.([]layoutPart), nil
	}
	var drawn strings.Builder
	if err := s.templates.ExecuteTemplate(&drawn, "layout.html", kind); err != nil {
		return nil, err
	}
	var parts []layoutPart
	holes := append(anyHole.FindAllString(drawn.String(), -1), "")
	for i, text := range anyHole.Split(drawn.String(), -1) {
		parts = append(parts, layoutPart{newPiece([]byte(text)), holes[i]})
	}
	s.layouts.Store(kind, parts)
	return parts, nil
}

// around returns the whole page, given its main part.
func (s *site) around(f frame, main piece) ([]piece, error) {
	kind := layoutKind{Section: f.Section, HasUser: f.User.ID != uuid.Nil, HasAccount: f.User.Name != "", ZoneKnown: f.User.ZoneKnown}
	parts, err := s.layout(kind)
	texts := map[string]string{titleHole: f.Title, idHole: f.User.ID.String()}
	pieces := make([]piece, 0, 2*len(parts))
	for _, part := range parts {
		filling := main
		if part.hole != mainHole {
			filling = newPiece([]byte(html.EscapeString(texts[part.hole])))
		}
		pieces = append(pieces, part.text, filling)
	}
	return pieces, err
}
