package surface

import (
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/stress/design"
	"caseload.example/caseload.git/migrations"
)

// A design file with an unknown field or choice is refused, so one that parses proves that all of its own still exist.
func TestDesignFile(t *testing.T) {
	text := read(t, "testdata/designs/every-field.yaml")
	_, err := design.Parse([]byte(text))
	must.Do(t, err)
	lines := regexp.MustCompile(`(?m)^(.*: )\w+ # or ([\w ]+)`).FindAllStringSubmatch(text, -1)
	if len(lines) == 0 {
		t.Fatal("the file lists no choices")
	}
	for _, line := range lines {
		for choice := range strings.FieldsSeq(line[2]) {
			if _, err := design.Parse([]byte(strings.Replace(text, line[0], line[1]+choice, 1))); err != nil {
				t.Errorf("%s%s: %v", strings.TrimSpace(line[1]), choice, err)
			}
		}
	}
}

// In testdata/content, the files named "most" use every field and heading, and those named "least" only the required ones.
func TestContentFiles(t *testing.T) {
	loaded, err := catalog.LoadFS(os.DirFS("testdata/content"))
	must.Do(t, err)
	if len(loaded.Cases()) != 2 || len(loaded.Prompts()) != 2 || len(loaded.Questions()) != 1 || len(loaded.Checklist().Self) != 1 {
		t.Error("some of testdata/content was not read")
	}
}

// Only ids whose loss would cost a user something are listed. Without its case or prompt a status is hidden, and without
// its question so is a written answer. A user's own case that names a missing lesson does not load.
func TestContentIDs(t *testing.T) {
	content := apptest.BuiltIn(t)
	var lines []string
	for _, c := range content.Cases() {
		lines = append(lines, "case "+c.ID)
	}
	for _, prompt := range content.Prompts() {
		lines = append(lines, "prompt "+prompt.ID)
	}
	for _, question := range content.Questions() {
		lines = append(lines, "question "+question.ID)
	}
	for _, module := range content.Study().Modules {
		for _, lesson := range module.Lessons {
			lines = append(lines, "lesson "+lesson.ID)
		}
	}
	expectReleased(t, "content-ids.txt", lines)
}

// The first release's backup has rows in every section, so a new backup of it shows every field.
func TestBackupFile(t *testing.T) {
	t.Parallel()
	packed, err := os.Open("../upgrade/testdata/f2e2a8c/backup.json.gz")
	must.Do(t, err)
	defer packed.Close()
	unpacked, err := gzip.NewReader(packed)
	must.Do(t, err)
	first, err := io.ReadAll(unpacked)
	must.Do(t, err)

	app := apptest.Start(t, apptest.Options{})
	app.API(t, "POST /restore", string(first), nil)
	reply := app.Do(t, "GET /api/v1/backup", nil)
	reply.Expect(t, http.StatusOK)
	expectReleased(t, "backup.txt", jsonFields(t, "", reply.Body))
	expectWords(t, app.Do(t, "GET /api/v1/drills", nil), "kind", "point estimate flaw question quiz")
}

func TestMigrationsAreNeverEdited(t *testing.T) {
	names, err := fs.Glob(migrations.FS, "*.sql")
	must.Do(t, err)
	var lines []string
	for _, name := range names {
		text, err := migrations.FS.ReadFile(name)
		must.Do(t, err)
		// Git may check a file out with CRLF.
		lines = append(lines, fmt.Sprintf("%s: sha256 %x", name, sha256.Sum256([]byte(strings.ReplaceAll(string(text), "\r\n", "\n")))))
	}
	expectReleased(t, "migrations.txt", lines)
}
