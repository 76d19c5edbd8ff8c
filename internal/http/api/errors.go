package api

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/service/practice"
	"caseload.example/caseload.git/internal/stress/design"
	"caseload.example/caseload.git/internal/text/quantity"
)

// maxCauses keeps an error short however much is wrong.
const maxCauses = 5

// huma takes these only as package variables.
func init() {
	huma.NewError = invalidRequest
	huma.DefaultArrayNullable = false
}

// failure is the body of every error.
type failure struct {
	server.Problem
	Current   *practice.Answer `json:"current,omitempty" doc:"On a refused save: the answer as it stands"`
	Kept      uuid.UUID        `json:"kept,omitzero" doc:"On a refused save: the id under which the refused text is kept, unless it was empty or the same"`
	Ambiguous *bool            `json:"ambiguous,omitempty" doc:"On a quantity that was not read: whether it has several readings, as opposed to none"`
	Problems  design.Problems  `json:"problems,omitempty" doc:"On a design file that was not read: its mistakes, by line"`
}

func (f *failure) Error() string             { return f.Detail }
func (f *failure) GetStatus() int            { return f.Status }
func (f *failure) ContentType(string) string { return server.ProblemType }

func explain(c echo.Context, err error) *failure {
	if unread, ok := errors.AsType[*quantity.Error](err); ok {
		return &failure{Problem: server.NewProblem(http.StatusUnprocessableEntity, unread.Cause), Ambiguous: &unread.Ambiguous}
	}
	f := &failure{Problem: server.Explain(c, err)}
	if conflict, ok := errors.AsType[*practice.SaveConflict](err); ok {
		f.Current, f.Kept = &conflict.Current, conflict.Kept
	}
	return f
}

// invalidRequest reports huma's validation errors. Unlike huma's default, it puts the causes in detail and never echoes the body.
func invalidRequest(status int, message string, errs ...error) huma.StatusError {
	var causes []string
	for _, err := range errs {
		if detail, ok := errors.AsType[*huma.ErrorDetail](err); ok {
			causes = append(causes, cause(detail))
		}
	}
	if len(causes) > 0 {
		slices.Sort(causes)
		wrong := "The request does not fit this route"
		if status == http.StatusBadRequest {
			wrong = "The request is not valid JSON"
		}
		message = fmt.Sprintf("%s (%s). %s/openapi.json describes what to send.",
			wrong, strings.Join(causes[:min(len(causes), maxCauses)], "; "), prefix)
	}
	return &failure{Problem: server.NewProblem(status, message)}
}

var (
	// huma passes 12.0 as an integer, and encoding/json then refuses it in Go's terms.
	notAnInt = regexp.MustCompile(`^json: cannot unmarshal number \S+ into Go struct field \w*\.(\S+) of type int`)
	exponent = regexp.MustCompile(`\d(\.\d+)?e\+\d+$`)
)

// cause names a field and what is wrong with it.
func cause(detail *huma.ErrorDetail) string {
	field, message := strings.TrimPrefix(detail.Location, "body."), detail.Message
	if found := notAnInt.FindStringSubmatch(message); found != nil {
		field, message = found[1][strings.LastIndexByte(found[1], '.')+1:], "expected integer, in 18 digits at most and with no point or exponent"
	}
	message = exponent.ReplaceAllStringFunc(message, func(bound string) string {
		n, _ := strconv.ParseFloat(bound, 64) // the pattern is a number's
		return strconv.FormatFloat(n, 'f', -1, 64)
	})
	return fmt.Sprintf("%.40s: %.160s", field, message)
}
