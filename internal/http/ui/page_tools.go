package ui

import (
	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/kafka/tools"
	"caseload.example/caseload.git/internal/problem"
)

func addToolPages(e *echo.Echo) {
	e.GET("/tools", func(c echo.Context) error { return render(c, "tools", "Tools", "tools", tools.All) })
	e.GET("/tools/:name", func(c echo.Context) error {
		tool, ok := tools.Find(c.Param("name"))
		if !ok {
			return problem.New(problem.NotFound, "There is no such tool. The Tools page lists them all.")
		}
		return render(c, "tool", tool.Title, "tools", tool.Run(c.QueryParams()))
	})
}
