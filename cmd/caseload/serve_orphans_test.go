//go:build unix

package main

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

func awaitFile(t *testing.T, pattern string) string {
	t.Helper()
	var files []string
	eventually(t, pattern+" is written", func() bool {
		files, _ = filepath.Glob(pattern)
		return len(files) > 0
	})
	return files[0]
}

var printedImport = regexp.MustCompile(`(?m)^  (caseload import .*)\n`)

func aLostDatabaseIsRestoredByThePrintedCommand(t *testing.T) {
	dir := filepath.Join(pgtest.Dir(t), "it's my data")
	first := caseload(t, "--data-dir", dir).ready(t)
	name := filepath.Base(awaitFile(t, filepath.Join(dir, "backups", "*", "local-*.json")))
	empty := first.Do(t, "GET /api/v1/backup", nil).Body
	session := writeDrafts(t, first, 1)
	good := first.Do(t, "GET /api/v1/backup", nil).Body
	first.stop(t, syscall.SIGTERM)
	if strings.Contains(first.stderr.String(), "not in this database") {
		t.Errorf("nothing is lost yet: %s", &first.stderr)
	}

	must.Do(t, os.RemoveAll(filepath.Join(dir, "postgres")))
	must.Do(t, os.RemoveAll(filepath.Join(dir, "backups")))
	for day, text := range map[string]string{"2020-01-01": empty, "2020-01-02": good, "2020-01-03": good[:len(good)/2]} {
		must.Do(t, os.MkdirAll(filepath.Join(dir, "backups", day), 0o700))
		must.Do(t, os.WriteFile(filepath.Join(dir, "backups", day, name), []byte(text), 0o600))
	}
	second := caseload(t, "--data-dir", dir).ready(t)
	second.Do(t, "GET /api/v1/sessions/"+session.ID, nil).Expect(t, http.StatusNotFound)
	eventually(t, "the command is printed", func() bool { return printedImport.MatchString(second.stderr.String()) })
	command := printedImport.FindStringSubmatch(second.stderr.String())[1]
	shell := launch(t, "sh", "PATH="+filepath.Dir(program)+":"+os.Getenv("PATH"), "-c", command)
	if shell.exit(t) != 0 {
		t.Fatalf("%s: %s", command, &shell.stderr)
	}
	expectIntact(t, second, session, 1)
}
