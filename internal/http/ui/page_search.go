package ui

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/service/search"
)

type searchPage struct {
	Query string
	Hits  []search.Hit
}

// Cut reports whether there may be more hits than are shown.
func (p searchPage) Cut() bool { return len(p.Hits) == search.MaxHits }

func (s Services) search(c echo.Context) (err error) {
	page := searchPage{Query: postgres.Storable(c.QueryParam("q"))}
	if page.Hits, err = s.Search.Find(page.Query); err != nil {
		return err
	}
	return render(c, "search", "Search", "search", page)
}

// verdictLesson leads from a stress verdict to the lesson that teaches it.
func (s Services) verdictLesson(c echo.Context) error {
	lesson := s.Catalog.Study().LessonForVerdict(c.QueryParam("verdict"))
	if lesson == nil {
		return c.Redirect(http.StatusSeeOther, "/learn")
	}
	return c.Redirect(http.StatusSeeOther, "/learn/lessons/"+lesson.ID)
}
