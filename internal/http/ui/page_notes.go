package ui

import (
	"time"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/notes"
)

type notesPage struct {
	notes.Notebook
	Query    notes.Query
	MaxQuery int
	rule     studyday.Rule
}

// Day is the study day on which something was written.
func (p notesPage) Day(at time.Time) studyday.Date { return p.rule.Day(at) }

func (s Services) addNotePages(e *echo.Echo) {
	e.GET("/notes", s.notes)
	e.GET("/notes/print", s.notesPrint)
}

func (s Services) notes(c echo.Context) error {
	ctx := c.Request().Context()
	user := server.User(ctx)
	query, err := notes.ParseQuery(c.QueryParam("q"))
	if err != nil {
		return err
	}
	book, err := s.Notes.Notebook(ctx, user, query)
	if err != nil {
		return err
	}
	return render(c, "notes", "Notes", "notes", notesPage{Notebook: book, Query: query, MaxQuery: notes.MaxQuery, rule: user.Rule})
}
