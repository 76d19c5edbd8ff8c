package surface

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/app"
	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

var (
	pageParameter = regexp.MustCompile(`:\w+`)
	metric        = regexp.MustCompile(`(?m)^# TYPE (caseload_\w+) (\w+)$`)
)

// routes asks the running app: for its pages, its API and its metrics.
func routes(t *testing.T, fs *facts) {
	url := pgtest.URL(t)
	db, err := postgres.Open(t.Context(), url)
	must.Do(t, err)
	defer db.Close()
	running, err := app.New(t.Context(), app.Config{DB: db, DatabaseURL: url, Clock: clock.System{}, Catalog: builtIn(t), Metrics: true})
	must.Do(t, err)
	defer running.Close()

	for _, route := range running.Handler.(*server.Server).Echo.Routes() {
		if route.Method == http.MethodGet && !strings.HasPrefix(route.Path, "/api/") && !strings.HasPrefix(route.Path, "/static/") {
			fs.add("page " + pageParameter.ReplaceAllString(route.Path, "*"))
		}
	}
	var api description
	must.Do(t, json.Unmarshal([]byte(get(t, running.Handler, "/api/v1/openapi.json")), &api))
	for address, methods := range api.Paths {
		for method, o := range methods {
			api.addOperation(fs, strings.ToUpper(method)+" "+api.Servers[0].URL+address, o)
		}
	}
	for _, found := range metric.FindAllStringSubmatch(get(t, running.Metrics, "/metrics"), -1) {
		fs.add("metric "+found[1], found[2])
	}
}

func get(t *testing.T, handler http.Handler, address string) string {
	reply := httptest.NewRecorder()
	handler.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "http://localhost"+address, nil))
	if reply.Code != http.StatusOK {
		t.Fatalf("%s: %d %s", address, reply.Code, reply.Body)
	}
	return reply.Body.String()
}

// description is as much of OpenAPI as the API uses.
type description struct {
	Servers    []struct{ URL string }
	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]*schema }
}

type operation struct {
	OperationID string
	Parameters  []struct {
		Name, In string
		Required bool
		Schema   *schema
	}
	RequestBody body
	Responses   map[string]body
}

type body struct {
	Headers map[string]any
	Content map[string]struct{ Schema *schema }
}

type schema struct {
	Ref                  string `json:"$ref"`
	Type                 any    // a name, or a list of a name and "null"
	Format               string
	Enum                 []string
	Items                *schema
	Properties           map[string]*schema
	AdditionalProperties json.RawMessage // false, or the schema of a map's values
	Required             []string

	Minimum, Maximum, MinLength, MaxLength, MinItems, MaxItems *float64
}

func (d description) addOperation(fs *facts, route string, o operation) {
	fs.add(route, "id "+o.OperationID)
	for _, p := range o.Parameters {
		if p.In != "path" { // those are in the route
			d.addInput(fs, route, route+" "+p.In+" "+p.Name, p.Schema, p.Required)
		}
	}
	for media, content := range o.RequestBody.Content {
		if media != "application/json" {
			fs.add(route + " takes " + media)
			continue
		}
		// No body counts as {}, so only its fields can be required.
		fs.add(route+" body", content.Schema.name())
		d.addFields(fs, route, route+" body", content.Schema)
	}
	for status, reply := range o.Responses {
		subject := route + " replies " + status
		if len(reply.Content) == 0 {
			fs.add(subject)
		}
		for media, content := range reply.Content {
			fs.add(subject, media, content.Schema.name())
			d.addReply(fs, content.Schema, map[string]bool{})
		}
		for header := range reply.Headers {
			fs.add(subject + " with " + header)
		}
	}
}

func (d description) addInput(fs *facts, partOf, subject string, s *schema, needed bool) {
	traits := []string{s.name(), when(s.nullable(), "takes null"), when(needed, required)}
	if least := cmp.Or(s.Minimum, s.MinLength, s.MinItems); least != nil {
		traits = append(traits, atLeast+strconv.FormatFloat(*least, 'f', -1, 64))
	}
	if most := cmp.Or(s.Maximum, s.MaxLength, s.MaxItems); most != nil {
		traits = append(traits, atMost+strconv.FormatFloat(*most, 'f', -1, 64))
	}
	fs.addInput(partOf, subject, traits...)
	fs.addChoices(subject, s.innermost().Enum)
	d.addFields(fs, subject, subject, s)
}

func (d description) addFields(fs *facts, partOf, subject string, s *schema) {
	_, object := d.object(s)
	for name, field := range object.Properties {
		d.addInput(fs, partOf, subject+"."+name, field, slices.Contains(object.Required, name))
	}
}

// addReply lists fields under their schema's name, as many routes share a reply.
func (d description) addReply(fs *facts, s *schema, seen map[string]bool) {
	owner, object := d.object(s)
	if seen[owner] {
		return
	}
	seen[owner] = true
	for name, field := range object.Properties {
		subject := "reply " + owner + "." + name
		fs.add(subject, field.name(), when(field.nullable(), mayBeNull), when(!slices.Contains(object.Required, name), mayBeAbsent))
		fs.addChoices(subject, field.innermost().Enum)
		d.addReply(fs, field, seen)
	}
}

// object returns the named schema that s is, or is a list or a map of. It is empty if there is none.
func (d description) object(s *schema) (string, *schema) {
	if s == nil || s.innermost().Ref == "" {
		return "", &schema{}
	}
	name := s.innermost().name()
	return name, d.Components.Schemas[name]
}

// element returns the schema of a list's items or a map's values, or nil.
func (s *schema) element() *schema {
	var values *schema
	if json.Unmarshal(s.AdditionalProperties, &values) == nil {
		return values
	}
	return s.Items
}

func (s *schema) innermost() *schema {
	if element := s.element(); element != nil {
		return element.innermost()
	}
	return s
}

func (s *schema) nullable() bool {
	_, several := s.Type.([]any)
	return several
}

func (s *schema) name() string {
	switch {
	case s == nil:
		return ""
	case s.Ref != "":
		return path.Base(s.Ref)
	case s.Items != nil:
		return "list of " + s.Items.name()
	case s.element() != nil:
		return "map of " + s.element().name()
	case strings.HasPrefix(s.Format, "date"):
		return s.Format
	case s.nullable():
		return s.Type.([]any)[0].(string)
	}
	name, _ := s.Type.(string)
	return cmp.Or(name, "any")
}
