// Package surface holds Caseload to what it has released: commands, routes, formats and ids.
// Each file in testdata/released lists facts, one a line. Breaking one fails the test, and adding one does not.
//
//	go test ./internal/e2e/surface -record   # adds the new facts, and never removes a line
package surface

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

var record = flag.Bool("record", false, "add new facts to testdata/released")

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestWhatIsReleasedStays(t *testing.T) {
	for area, gather := range map[string]func(*testing.T, *facts){
		"commands":      commands,
		"routes":        routes,
		"words":         words,
		"design-file":   designFile,
		"content-files": contentFiles,
		"backup":        backup,
		"content-ids":   contentIDs,
		"migrations":    migrationSums,
	} {
		t.Run(area, func(t *testing.T) {
			t.Parallel()
			var now facts
			if gather(t, &now); !t.Failed() {
				holdTo(t, filepath.Join("testdata", "released", area+".txt"), now)
			}
		})
	}
}

func holdTo(t *testing.T, file string, now facts) {
	released := strings.FieldsFunc(read(t, file), func(r rune) bool { return r == '\n' || r == '\r' })
	breaks, added := compare(released, now)
	switch {
	case len(breaks) > 0:
		t.Errorf("this breaks what %s promises. Keep the old beside the new:\n%s", file, strings.Join(breaks, "\n"))
	case *record:
		lines := slices.Sorted(slices.Values(append(released, added...)))
		must.Do(t, os.WriteFile(file, []byte(strings.Join(lines, "\n")+"\n"), 0o644))
	case len(released) == 0:
		t.Errorf("%s is empty. Run this test with -record", file)
	case len(added) > 0:
		t.Logf("not yet recorded; -record adds them:\n%s", strings.Join(added, "\n"))
	}
}

func read(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	must.Do(t, err)
	return string(text)
}
