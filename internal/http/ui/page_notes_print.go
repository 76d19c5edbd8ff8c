package ui

import (
	"html/template"
	"strings"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/rules/rubric"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/notes"
	"caseload.example/caseload.git/internal/service/practice"
)

// maxPrintedLines is more lines than fit on the printed page. The browser, which knows the fonts, makes the exact cut.
const maxPrintedLines = 150

// printSection is a section of the printed page. When space runs out, earlier sections have priority.
type printSection struct {
	Title     string
	One, Many string // what its items are called, when some are left out
	Total     int    // counting items that were not sent
	Groups    []printGroup
}

// printGroup is one case's items. The browser takes items from a section's groups in turn, so that no case crowds out the others.
type printGroup struct {
	Title string
	Items []printItem
}

type printItem struct {
	Lead    string
	Own     string
	Content template.HTML
}

func (s *printSection) add(title string, items []printItem) {
	if len(items) > 0 {
		s.Total += len(items)
		s.Groups = append(s.Groups, printGroup{title, items[:min(len(items), maxPrintedLines)]})
	}
}

type printPage struct {
	InterviewOn studyday.Date
	HeldBack    []practice.Summary
	Sections    []printSection
}

func (s Services) notesPrint(c echo.Context) error {
	ctx := c.Request().Context()
	user := server.User(ctx)
	book, err := s.Notes.Notebook(ctx, user, notes.Query{})
	if err != nil {
		return err
	}
	page := printPage{InterviewOn: user.InterviewOn, HeldBack: book.HeldBack, Sections: printSections(book, user.TargetLevel)}
	return render(c, "notes_print", "One page for the interview", "notes", page)
}

func printSections(book notes.Notebook, level string) (sections []printSection) {
	own := printSection{Title: "Your own page", One: "line of your own page", Many: "lines of your own page"}
	var lines []printItem
	for line := range strings.Lines(book.Page.Text) {
		if strings.TrimSpace(line) != "" {
			lines = append(lines, printItem{Own: strings.TrimRight(line, " \t\r\n")})
		}
	}
	own.add("", lines)

	noted := printSection{Title: "What to say next time", One: "note on a point", Many: "notes on points"}
	traps := printSection{Title: "Traps you missed last time", One: "trap", Many: "traps"}
	signals := printSection{One: "signal", Many: "signals"}
	for _, c := range book.Cases {
		noted.add(c.Title, printedNotes(c.Points))
		traps.add(c.Title, printedTraps(c.Traps))
		var items []printItem
		for _, signal := range c.Signals {
			item := printItem{Lead: signal.Title}
			signals.Title, item.Content = signalAt(level, signal.ByLevel)
			items = append(items, item)
		}
		signals.add(c.Title, items)
	}
	for _, section := range []printSection{own, noted, traps, signals} {
		if section.Total > 0 {
			sections = append(sections, section)
		}
	}
	return sections
}

// printedNotes lists the newest note of every point before any older one.
func printedNotes(points []practice.NotedPoint) []printItem {
	var newest, older []printItem
	for _, point := range points {
		newest = append(newest, printItem{Own: point.Notes[0].Text, Content: point.Text.HTML})
		for _, note := range point.Notes[1:] {
			older = append(older, printItem{Own: note.Text, Content: point.Text.HTML})
		}
	}
	return append(newest, older...)
}

func printedTraps(traps []practice.MissedTrap) (items []printItem) {
	for _, trap := range traps {
		item := printItem{Content: trap.Text.HTML}
		if trap.Mark == rubric.WhenAsked {
			item.Lead = "Only when asked"
		}
		items = append(items, item)
	}
	return items
}

func signalAt(level string, signal practice.ByLevel) (heading string, content template.HTML) {
	switch level {
	case "sde2":
		return "What an SDE-2 shows", signal.SDE2.HTML
	case "staff":
		return "What a staff engineer adds", signal.Staff.HTML
	}
	return "What a senior adds", signal.Senior.HTML
}
