package upgrade

import (
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

// The files in a release's folder.
const (
	databaseFile  = "database.sql.gz" // one user's progress, without accounts
	backupFile    = "backup.json.gz"  // the same progress, exported
	accountsFile  = "accounts.sql.gz" // a second database, with accounts
	recordingFile = "recording.json.gz"
	contentFolder = "content" // the user's own case
)

type object = map[string]any

// release is a folder in testdata. Its exported fields are the recording file.
type release struct {
	folder string

	At       time.Time
	Replies  map[string]json.RawMessage // what the release's API said, by path
	Sessions map[string]string          // ids, by a description of where each was left

	// The databases hold only hashes of these. They open nothing else.
	CalendarFeed, FriendLink string
	Account                  struct{ Name, Password, Cookie, Token, Note string }
}

func openRelease(t *testing.T, folder string) release {
	r := release{folder: folder}
	must.Do(t, json.Unmarshal([]byte(r.read(t, recordingFile)), &r))
	r.Replies["/backup"] = json.RawMessage(r.read(t, backupFile))
	return r
}

func (r release) read(t *testing.T, name string) string {
	file, err := os.Open(filepath.Join(r.folder, name))
	must.Do(t, err)
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	must.Do(t, err)
	text, err := io.ReadAll(unpacked)
	must.Do(t, err)
	return string(text)
}

// catalog is today's built-in content, with the user's own case.
func (r release) catalog(t *testing.T) *catalog.Catalog {
	content, err := catalog.Load(filepath.Join(r.folder, contentFolder))
	must.Do(t, err)
	return content
}

// load returns the URL of a new database that holds a dump, not yet migrated.
func (r release) load(t *testing.T, dump string) string {
	url := emptyDatabase(t)
	execute(t, url, r.read(t, dump))
	return url
}

func emptyDatabase(t *testing.T) string {
	url := pgtest.URL(t)
	execute(t, url, `DROP SCHEMA public CASCADE; CREATE SCHEMA public`)
	return url
}

func execute(t *testing.T, url, script string) {
	db, err := sql.Open("postgres", url)
	must.Do(t, err)
	defer db.Close()
	_, err = db.ExecContext(t.Context(), script)
	must.Do(t, err)
}
