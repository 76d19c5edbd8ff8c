// Package surface checks that what the manual promises to scripts and to people's own files still holds:
// commands, flags, routes, fields, fixed words, file formats and migrations. Stored progress is in package upgrade.
//
// Removing or changing something in testdata/released fails a test. An addition passes, and is protected once recorded:
//
//	go test ./internal/e2e/surface -record
package surface

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

var record = flag.Bool("record", false, "add what is new to testdata/released")

func TestMain(m *testing.M) { pgtest.Main(m) }

// expectReleased fails unless every line of a file in testdata/released is among the current ones.
func expectReleased(t *testing.T, name string, current []string) {
	t.Helper()
	file := filepath.Join("testdata", "released", name)
	for line := range strings.Lines(read(t, file)) {
		if line = strings.TrimSpace(line); !slices.Contains(current, line) {
			t.Errorf("%s: gone or changed: %s", file, line)
		}
	}
	if *record && !t.Failed() {
		slices.Sort(current)
		must.Do(t, os.WriteFile(file, []byte(strings.Join(slices.Compact(current), "\n")+"\n"), 0o644))
	}
}

func read(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	must.Do(t, err)
	return string(text)
}

// jsonFields lists the fields of a JSON text and of the objects directly in it, as lines like "prefix.problems[].line: number".
func jsonFields(t *testing.T, prefix, text string) []string {
	t.Helper()
	var value any
	must.Do(t, json.Unmarshal([]byte(text), &value))
	return fieldsToDepth(prefix, value, 2)
}

func fieldsToDepth(at string, value any, depth int) (lines []string) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			lines = append(lines, fieldsToDepth(at+"[]", item, depth)...)
		}
	case map[string]any:
		for name, field := range value {
			if field != nil && depth > 0 {
				lines = append(lines, at+"."+name+": "+jsonType(field))
				lines = append(lines, fieldsToDepth(at+"."+name, field, depth-1)...)
			}
		}
	}
	return lines
}

func jsonType(value any) string {
	switch value.(type) {
	case string:
		return "string"
	case float64:
		return "number"
	case bool:
		return "boolean"
	case []any:
		return "list"
	}
	return "object"
}
