package app_test

import (
	"net/url"
	"strings"

	"caseload.example/caseload.git/internal/kafka/tools"
)

// tools covers what is read and not stored.
func (w *typist) tools() {
	query := url.QueryEscape(w.awkward)
	for _, tool := range tools.All {
		for _, name := range fieldNames(w.read("/tools/" + tool.Name)) {
			w.read("/tools/" + tool.Name + "?" + name + "=" + query)
		}
	}
	for _, page := range []string{
		"/tools/check?example=", "/attempts?case=", "/attempts?a=", "/attempts/compare?b=1&a=", "/drills/answer?ref=", w.at + "/compare?flawed=",
	} {
		w.read(page + query)
	}
	for _, folder := range []string{"", "/cases", "/tools", "/questions", "/sessions", w.at} {
		w.read(folder + "/" + url.PathEscape(w.awkward))
	}
	w.everyAPIField()

	var drawing struct{ SVG string }
	w.app.API(w.t, "POST /tools/diagram", map[string]string{"text": w.awkward + " -> store: " + w.awkward}, &drawing)
	w.parse("the diagram", drawing.SVG)
}

// everyAPIField puts the text in each parameter and each text field that the API describes, alone and together.
// Most are ids and keywords, which must be refused.
func (w *typist) everyAPIField() {
	type schema struct {
		Ref        string `json:"$ref"`
		Properties map[string]struct{ Type any }
	}
	var api struct {
		Paths map[string]map[string]struct {
			Parameters  []struct{ Name, In string }
			RequestBody struct {
				Content map[string]struct{ Schema schema }
			}
		}
		Components struct{ Schemas map[string]schema }
	}
	w.app.API(w.t, "GET /openapi.json", nil, &api)
	for pattern, methods := range api.Paths {
		for method, operation := range methods {
			route := strings.ToUpper(method) + " " + strings.Replace(pattern, "/sessions/{id}", w.at, 1)
			for _, parameter := range operation.Parameters {
				route = strings.Replace(route, "{"+parameter.Name+"}", url.PathEscape(w.awkward), 1)
			}
			for _, parameter := range operation.Parameters {
				if parameter.In == "query" {
					w.try(route+"?"+parameter.Name+"="+url.QueryEscape(w.awkward), nil)
				}
			}
			name := strings.TrimPrefix(operation.RequestBody.Content["application/json"].Schema.Ref, "#/components/schemas/")
			all := map[string]string{}
			for field, property := range api.Components.Schemas[name].Properties {
				if property.Type == "string" {
					all[field] = w.awkward
					w.try(route, map[string]string{field: w.awkward})
				}
			}
			if len(all) > 1 || strings.Contains(route, canary) {
				w.try(route, all)
			}
		}
	}
}
