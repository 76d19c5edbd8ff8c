package ui

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/practice"
	"caseload.example/caseload.git/internal/text/quantity"
)

// estimateEcho is the line under an estimate's field.
type estimateEcho struct {
	Text   string `json:"text"`
	Unread bool   `json:"unread"`
}

func echoOf(text string, dimension quantity.Dimension) estimateEcho {
	if strings.TrimSpace(text) == "" {
		return estimateEcho{}
	}
	reading, err := quantity.Read(text, dimension)
	if err != nil {
		return estimateEcho{err.Error(), true}
	}
	return estimateEcho{Text: strings.Join(append([]string{"Read as " + reading.Echo}, reading.Notes...), "; ")}
}

// echoEstimate replies 200 even if the text cannot be read, unlike the API. A half-typed estimate is normal, and browsers log every 4xx as an error.
func echoEstimate(c echo.Context) error {
	dimension, err := quantity.ParseDimension(c.QueryParam("dimension"))
	if err != nil {
		return problem.New(problem.Invalid, "%v", err)
	}
	return c.JSON(http.StatusOK, echoOf(c.QueryParam("text"), dimension))
}

// EchoOf is the line under an estimate as it was saved.
func (p sessionPage) EchoOf(e practice.EstimateView) estimateEcho {
	return echoOf(p.Answers[e.Part].Text, e.Dimension)
}
