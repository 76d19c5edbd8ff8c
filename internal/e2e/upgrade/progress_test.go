package upgrade

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
)

// A comparison names fields whose values must be the same today as in the release's reply. Wording, suggestions
// and plans are left out, because a later release may improve them.
type comparison struct {
	route  string // a pattern for path.Match
	fields string // such patterns, separated by white space, for the paths that flatten gives

	ifListed bool // skip an item that is gone: it is built-in content that a later release may drop
	ifFilled bool // skip a field that was empty: the test has filled it in since
}

// storedAsWritten is the progress that needs no catalog.
var storedAsWritten = []comparison{
	{route: "/sessions", fields: `sessions/*/phase sessions/*/score sessions/*/level sessions/*/status`},
	{route: "/sessions/*", fields: typedInASession + `
		case title mode phase started_at on_paper unseen asked limit_seconds paused pauses prompt twist/* facts/*/answer
		answers/*/version answers/*/frozen estimates/*/check/value estimates/*/check/grade
		dives/*/steps/*/answer dives/*/steps/*/hint dives/*/steps/*/dont_know stress/requirements/*/predicted_to_hold
		stress/*_run/sheet/yaml stress/last_run/verdicts/*/result stress_result/* stress_result/failed/*
		reference/figure/arrows/*/label score level status debrief/score debrief/level debrief/dimensions/*/score
		debrief/friend/marks/*`},
	{route: "/notes", fields: `page/text page/version page/kept/*/text cases/*/noted_points/*/notes/*/text`},
	{route: "/settings", fields: `*`},
	{route: "/backup", fields: `
		settings/* note_page/* note_kept_texts/*/* case_snapshots/*/source sessions/*/draw/* sessions/*/state/clock/*_at
		answers/*/* kept_texts/*/* stress_runs/*/* images/*/added_at mock_marks/*/*
		review_log/*/* drill_log/*/* question_answers/*/* self_checks/*/* study_ticks/*/*`},
}

// typedInASession stays the same even when the session is finished.
const typedInASession = `answers/*/text kept/*/text images/*/* rubric/*/mark rubric/*/evidence stress/first_run/verdicts/*/result`

// shownWithContent is the progress that is hidden while its content is not in the catalog.
var shownWithContent = []comparison{
	{route: "/statuses/*", fields: `status practiced_on due paused snoozed_until undo history/*/*`},
	{route: "/questions/*/answers", fields: `answers/*/text answers/*/mark answers/*/answered_at`},
	{route: "/queue", fields: `day streak interview/on items/payments-ledger/due`},
	{route: "/tracker", fields: `trend/*/score trend/*/level questions/known questions/tried`},
	{route: "/drills", fields: `drills/*:` + ownCase + `:*/due drills/question:*/due`},
	{route: "/drills", fields: `drills/*/due drills/*/last_graded_on`, ifListed: true},
	{route: "/learn", fields: `modules/*/lessons/*/done modules/*/mastery/*/done labs/*/done`, ifListed: true},
	{route: "/readiness", fields: `checks/*/met`, ifListed: true},
}

func (r release) expectProgress(t *testing.T, app *apptest.App) {
	r.expect(t, app, slices.Concat(storedAsWritten, shownWithContent))
}

func (r release) expect(t *testing.T, app *apptest.App, comparisons []comparison) {
	for _, c := range comparisons {
		matched := map[string]bool{}
		for route := range r.Replies {
			if matches(t, c.route, route) {
				for _, pattern := range r.compare(t, app, route, c) {
					matched[pattern] = true
				}
			}
		}
		for pattern := range strings.FieldsSeq(c.fields) {
			if !matched[pattern] {
				t.Errorf("%s: no recorded value was compared for %s", c.route, pattern)
			}
		}
	}
}

// compare checks one route, and returns the patterns that matched a recorded value.
func (r release) compare(t *testing.T, app *apptest.App, route string, c comparison) (matched []string) {
	var then, now any
	must.Do(t, json.Unmarshal(r.Replies[route], &then))
	app.API(t, "GET "+route, nil, &now)
	was, is := flatten(then), flatten(now)
	for _, field := range slices.Sorted(maps.Keys(was)) {
		if _, listed := is[field]; c.ifListed && !listed || c.ifFilled && isEmpty(was[field]) {
			continue
		}
		for pattern := range strings.FieldsSeq(c.fields) {
			if !matches(t, pattern, field) {
				continue
			}
			matched = append(matched, pattern)
			// An empty value may be left out, as when a later release no longer asks a probe that had no answer.
			if was[field] != is[field] && (!isEmpty(was[field]) || !isEmpty(is[field])) {
				t.Errorf("GET %s: %s was %.200q, and is %.200q", route, field, fmt.Sprint(was[field]), fmt.Sprint(is[field]))
			}
		}
	}
	return matched
}

func matches(t *testing.T, pattern, name string) bool {
	matched, err := path.Match(pattern, name)
	must.Do(t, err)
	return matched
}

func isEmpty(value any) bool { return value == nil || value == "" || value == false || value == 0.0 }

// flatten gives every scalar in a JSON value by its path, such as "rubric/outbox/mark".
func flatten(value any) map[string]any {
	scalars := map[string]any{}
	var walk func(at string, value any)
	walk = func(at string, value any) {
		switch value := value.(type) {
		case object:
			for name, field := range value {
				walk(path.Join(at, name), field)
			}
		case []any:
			for i, item := range value {
				walk(path.Join(at, identify(item, i)), item)
			}
		default:
			scalars[at] = value
		}
	}
	walk("", value)
	return scalars
}

// identify names a list's item by its id if it has one, so that the list may be reordered or added to.
func identify(item any, index int) string {
	fields, _ := item.(object)
	for _, key := range []string{"id", "ref", "hash", "check_id", "part", "point", "number", "session", "case"} {
		if id, ok := fields[key]; ok {
			if session, ok := fields["session_id"]; ok {
				return fmt.Sprint(session, ":", id)
			}
			return fmt.Sprint(id)
		}
	}
	return fmt.Sprint(index)
}
