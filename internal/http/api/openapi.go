package api

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/drill"
	"caseload.example/caseload.git/internal/service/practice"
	"caseload.example/caseload.git/internal/service/search"
	"caseload.example/caseload.git/internal/service/study"
	"caseload.example/caseload.git/internal/stress"
	"caseload.example/caseload.git/internal/stress/design"
)

// newDescription returns the API's description, which each route adds itself to.
func newDescription() *huma.OpenAPI {
	return &huma.OpenAPI{
		Info:    &huma.Info{Title: "Caseload", Version: "1"},
		Servers: []*huma.Server{{URL: prefix}},
		Components: &huma.Components{
			Schemas: newRegistry(),
			SecuritySchemes: map[string]*huma.SecurityScheme{
				"token": {Type: "http", Scheme: "bearer", Description: "From the Account page. Needed only on a server with accounts"},
			},
		},
		Security: []map[string][]string{{}, {"token": {}}}, // none, or a token
	}
}

// serveDescription serves the OpenAPI description. Call it after the last route is added.
func serveDescription(group *echo.Group, spec *huma.OpenAPI) error {
	// A request with an unknown field is a mistake, but a reply may gain fields.
	for name, schema := range spec.Components.Schemas.Map() {
		if !strings.HasSuffix(name, "Request") {
			schema.AdditionalProperties = nil
		}
	}
	description, err := json.Marshal(spec)
	if err != nil {
		return fmt.Errorf("describe the API: %w", err)
	}
	group.GET("/openapi.json", func(c echo.Context) error { return c.JSONBlob(http.StatusOK, description) })
	return nil
}

// schemaNames renames the types whose Go names say too little outside their package.
var schemaNames = map[reflect.Type]string{
	reflect.TypeFor[practice.View]():    "Session",
	reflect.TypeFor[practice.Summary](): "SessionSummary",
	reflect.TypeFor[study.Question]():   "InterviewQuestion",
	reflect.TypeFor[study.Map]():        "StudyMap",
	reflect.TypeFor[study.Item]():       "StudyItem",
	reflect.TypeFor[study.Reply]():      "QuestionAnswer",
	reflect.TypeFor[practice.Outline](): "PromptOutline",
	reflect.TypeFor[search.Hit]():       "SearchHit",
	reflect.TypeFor[drill.Summary]():    "DrillSummary",
	reflect.TypeFor[drill.Card]():       "Drill",
	reflect.TypeFor[drill.Back]():       "DrillAnswer",
	reflect.TypeFor[drill.Checked]():    "DrillCheck",
	reflect.TypeFor[drill.Fact]():       "DrillFact",
	reflect.TypeFor[drill.Round]():      "DrillRound",
	reflect.TypeFor[drill.LastReview](): "DrillReview",
	reflect.TypeFor[drill.Scheduled]():  "DrillSchedule",
	reflect.TypeFor[design.Problem]():   "DesignProblem",
	reflect.TypeFor[stress.Report]():    "StressReport",
	reflect.TypeFor[stress.Item]():      "FrameItem",
	reflect.TypeFor[trackerReply]():     "Tracker",
	reflect.TypeFor[failure]():          "Problem",
}

// newRegistry returns a registry that panics, when a route is added, if two types would share a name.
func newRegistry() huma.Registry {
	registry := huma.NewMapRegistry("#/components/schemas/", func(t reflect.Type, hint string) string {
		if t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
		if name, ok := schemaNames[t]; ok {
			return name
		}
		return strings.TrimSuffix(huma.DefaultSchemaNamer(t, hint), "View")
	})
	registry.RegisterTypeAlias(reflect.TypeFor[catalog.Text](), reflect.TypeFor[string]())
	registry.RegisterTypeAlias(reflect.TypeFor[uuid.UUID](), reflect.TypeFor[string]())
	registry.RegisterTypeAlias(reflect.TypeFor[studyday.Date](), reflect.TypeFor[dateSchema]())
	return registry
}

type dateSchema struct{}

func (dateSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeString, Format: "date", Nullable: true}
}
