package surface

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
)

const releasedAPI = "testdata/released/openapi.json"

func TestAPI(t *testing.T) {
	t.Parallel()
	reply := apptest.Start(t, apptest.Options{}).Do(t, "GET /api/v1/openapi.json", nil)
	reply.Expect(t, http.StatusOK)
	for _, broken := range breakingChanges(t, read(t, releasedAPI), reply.Body) {
		t.Error(broken)
	}
	if *record && !t.Failed() {
		must.Do(t, os.WriteFile(releasedAPI, []byte(reply.Body), 0o644))
	}
}

// openAPI is the part of an OpenAPI document that a script depends on. Schemas' names and descriptions are free to change.
type openAPI struct {
	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]*schema }
}

type operation struct {
	Parameters []struct {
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

// parameters gives the query and header parameters as the fields of an object.
func (o operation) parameters() *schema {
	all := &schema{Properties: map[string]*schema{}}
	for _, p := range o.Parameters {
		if p.In == "path" {
			continue
		}
		all.Properties[p.In+" "+p.Name] = p.Schema
		if p.Required {
			all.Required = append(all.Required, p.In+" "+p.Name)
		}
	}
	return all
}

func (d openAPI) resolve(s *schema) *schema {
	if s != nil && s.Ref != "" {
		return d.Components.Schemas[path.Base(s.Ref)]
	}
	return cmp.Or(s, &schema{})
}

func (s *schema) kind() (name string, nullable bool) {
	name, _ = s.Type.(string)
	if names, ok := s.Type.([]any); ok {
		name, nullable = names[0].(string), true
	}
	if strings.HasPrefix(s.Format, "date") {
		name = s.Format
	}
	return name, nullable
}

// element is the schema of a list's items or a map's values, or nil.
func (s *schema) element() *schema {
	var values *schema
	if json.Unmarshal(s.AdditionalProperties, &values) == nil {
		return values
	}
	return s.Items
}

func (s *schema) least() *float64 { return cmp.Or(s.Minimum, s.MinLength, s.MinItems) }
func (s *schema) most() *float64  { return cmp.Or(s.Maximum, s.MaxLength, s.MaxItems) }

// apiDiff walks two documents side by side.
type apiDiff struct {
	released, current openAPI
	compared          map[schemaPair]bool // many routes share a schema
	breaks            []string
}

type schemaPair struct {
	was, is *schema
	isInput bool
}

func breakingChanges(t *testing.T, released, current string) []string {
	d := apiDiff{compared: map[schemaPair]bool{}}
	must.Do(t, json.Unmarshal([]byte(released), &d.released))
	must.Do(t, json.Unmarshal([]byte(current), &d.current))
	for address, methods := range d.released.Paths {
		for method, was := range methods {
			route := strings.ToUpper(method) + " " + address
			is, exists := d.current.Paths[address][method]
			if d.require(exists, route, "is gone") {
				d.operation(route, was, is)
			}
		}
	}
	slices.Sort(d.breaks)
	return d.breaks
}

func (d *apiDiff) require(holds bool, at, otherwise string) bool {
	if !holds {
		d.breaks = append(d.breaks, at+" "+otherwise)
	}
	return holds
}

func (d *apiDiff) operation(route string, was, is operation) {
	d.schema(route+" parameters", was.parameters(), is.parameters(), true)
	if len(was.RequestBody.Content) == 0 {
		sent := d.current.resolve(is.RequestBody.Content["application/json"].Schema)
		d.require(len(sent.Required) == 0, route, "now needs a body")
	}
	d.body(route+" body", was.RequestBody, is.RequestBody, true)
	for status, reply := range was.Responses {
		if current, exists := is.Responses[status]; d.require(exists, route+" reply "+status, "is gone") {
			d.body(route+" reply "+status, reply, current, false)
		}
	}
}

func (d *apiDiff) body(at string, was, is body, isInput bool) {
	for header := range was.Headers {
		d.require(is.Headers[header] != nil, at+" header "+header, "is gone")
	}
	for media, content := range was.Content {
		if current, exists := is.Content[media]; d.require(exists, at+" "+media, "is gone") {
			d.schema(at, content.Schema, current.Schema, isInput)
		}
	}
}

func (d *apiDiff) schema(at string, was, is *schema, isInput bool) {
	was, is = d.released.resolve(was), d.current.resolve(is)
	if d.compared[schemaPair{was, is, isInput}] {
		return
	}
	d.compared[schemaPair{was, is, isInput}] = true

	wasKind, wasNullable := was.kind()
	kind, nullable := is.kind()
	d.require(kind == wasKind, at, fmt.Sprintf("was %q and is %q", wasKind, kind))
	for _, word := range was.Enum {
		d.require(slices.Contains(is.Enum, word) || isInput && is.Enum == nil, at, "has lost "+word)
	}
	if isInput {
		d.require(nullable || !wasNullable, at, "no longer takes null")
		d.require(is.least() == nil || was.least() != nil && *is.least() <= *was.least(), at, "has a higher minimum")
		d.require(is.most() == nil || was.most() != nil && *is.most() >= *was.most(), at, "has a lower maximum")
		for _, name := range is.Required {
			d.require(slices.Contains(was.Required, name), at+"."+name, "is now required")
		}
	} else {
		d.require(wasNullable || !nullable, at, "may now be null")
		for _, name := range was.Required {
			d.require(is.Properties[name] == nil || slices.Contains(is.Required, name), at+"."+name, "may now be absent")
		}
	}
	for name, field := range was.Properties {
		if d.require(is.Properties[name] != nil, at+"."+name, "is gone") {
			d.schema(at+"."+name, field, is.Properties[name], isInput)
		}
	}
	if was.element() != nil {
		d.schema(at+"[]", was.element(), is.element(), isInput)
	}
}

func TestWhatBreaksAScript(t *testing.T) {
	const released = `{
		"paths": {"/a": {"put": {
			"parameters": [{"name": "q", "in": "query", "required": false, "schema": {"type": "boolean"}}],
			"requestBody": {"content": {"application/json": {"schema": {"$ref": "#/In"}}}},
			"responses": {"200": {"content": {"application/json": {"schema": {"$ref": "#/Out"}}}}}}}},
		"components": {"schemas": {
			"In": {"required": ["n"], "properties": {"n": {"type": "integer", "minimum": 1, "maximum": 9}}},
			"Out": {"required": ["list"], "properties": {"list": {"type": "array", "items": {"type": "string", "enum": ["x", "y"]}}}}}}}`
	for _, c := range []struct{ old, new, want string }{
		{"Out", "Renamed", ""},
		{`"maximum": 9`, `"maximum": 10`, ""},
		{`["n"]`, `[]`, ""},
		{`"y"]`, `"y", "z"]`, ""},
		{`"properties": {`, `"properties": {"more": {}, `, ""},
		{`"put"`, `"post"`, "PUT /a is gone"},
		{`"200"`, `"201"`, "PUT /a reply 200 is gone"},
		{`"required": false`, `"required": true`, "PUT /a parameters.query q is now required"},
		{`"integer"`, `"string"`, `PUT /a body.n was "integer" and is "string"`},
		{`"minimum": 1`, `"minimum": 2`, "PUT /a body.n has a higher minimum"},
		{`"maximum": 9`, `"maximum": 8`, "PUT /a body.n has a lower maximum"},
		{`["n"]`, `["n", "m"]`, "PUT /a body.m is now required"},
		{`"list"`, `"items"`, "PUT /a reply 200.list is gone"},
		{`["list"]`, `[]`, "PUT /a reply 200.list may now be absent"},
		{`"array"`, `["array", "null"]`, "PUT /a reply 200.list may now be null"},
		{`, "y"]`, `]`, "PUT /a reply 200.list[] has lost y"},
	} {
		if got := strings.Join(breakingChanges(t, released, strings.ReplaceAll(released, c.old, c.new)), "; "); got != c.want {
			t.Errorf("%s to %s: got %q, want %q", c.old, c.new, got, c.want)
		}
	}
}
