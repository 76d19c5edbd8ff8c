package ui

import (
	"encoding/json"

	"caseload.example/caseload.git/internal/stress/sheet"
)

// sheetView is the design sheet, for the "sheet" template.
type sheetView struct {
	field
	form sheet.Form
}

// newSheet edits the answer f, which holds a design as YAML.
func newSheet(form sheet.Form, f field) sheetView { return sheetView{f, form} }

// Start returns the initial state for the sheet's script, as JSON, so that the form appears without a request.
func (v sheetView) Start() (string, error) {
	start, err := json.Marshal(struct {
		Form    sheet.Form    `json:"form"`
		Reading sheet.Reading `json:"reading"`
	}{v.form, sheet.Read(v.Text, v.form.Brief())})
	return string(start), err
}
