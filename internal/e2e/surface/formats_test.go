package surface

import (
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"reflect"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/rules/rubric"
	"caseload.example/caseload.git/internal/rules/session"
	"caseload.example/caseload.git/internal/stress/design"
	"caseload.example/caseload.git/migrations"
)

func designFile(_ *testing.T, now *facts) {
	now.addType("", reflect.TypeFor[design.File](), "yaml")
}

// backup restores the first release's backup, which has rows in every section, and lists what a new one holds.
func backup(t *testing.T, now *facts) {
	packed, err := os.Open("../../service/backup/testdata/version1.json.gz")
	must.Do(t, err)
	defer packed.Close()
	unpacked, err := gzip.NewReader(packed)
	must.Do(t, err)
	first, err := io.ReadAll(unpacked)
	must.Do(t, err)

	app := apptest.Start(t, apptest.Options{Catalog: builtIn(t)})
	app.API(t, "POST /restore", string(first), nil)
	reply := app.Do(t, "GET /api/v1/backup", nil)
	reply.Expect(t, http.StatusOK)
	now.addValue("", decode(t, reply.Body), 2)
	// These pass through a restore as they are, so only the types that read them show a change.
	now.addType(".sessions[].state", reflect.TypeFor[session.State](), "json")
	now.addType(".sessions[].result", reflect.TypeFor[rubric.Result](), "json")
}

func migrationSums(t *testing.T, now *facts) {
	names, err := fs.Glob(migrations.FS, "*.sql")
	must.Do(t, err)
	for _, name := range names {
		text, err := migrations.FS.ReadFile(name)
		must.Do(t, err)
		// Git may check a file out with other line ends.
		now.add(name, fmt.Sprintf("sha256 %x", sha256.Sum256([]byte(strings.ReplaceAll(string(text), "\r\n", "\n")))))
	}
}
