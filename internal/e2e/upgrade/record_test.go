package upgrade

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
)

var (
	binary      = flag.String("binary", "", "the absolute path of a released caseload, for TestRecord")
	releaseName = flag.String("release", "", "the folder that TestRecord makes in testdata")
)

// TestRecord makes a release's folder by using its binary. It needs pg_dump on the PATH.
func TestRecord(t *testing.T) {
	if *binary == "" || *releaseName == "" {
		t.Skip("needs -binary and -release")
	}
	r := &release{folder: filepath.Join("testdata", *releaseName), Replies: map[string]json.RawMessage{}, Sessions: map[string]string{}}
	must.Do(t, os.Mkdir(r.folder, 0o755)) // fails if the release is already recorded
	r.recordAccount(t)
	r.recordProgress(t)
	recording, err := json.Marshal(r)
	must.Do(t, err)
	r.write(t, recordingFile, recording)
}

func (r *release) recordAccount(t *testing.T) {
	database := emptyDatabase(t)
	s := serve(t, "--database-url", database, "--accounts")
	account := &r.Account
	account.Name, account.Password, account.Note = "candidate", apptest.Password, "Only this account reads this."
	key := s.awaitOutput(t, `/join\S*[#=]([\w-]+)`)
	user := s.Enter(t, "POST /api/v1/join", object{"key": key, "name": account.Name, "password": account.Password})
	user.API(t, "PUT /notes/page", object{"text": account.Note, "version": 0}, nil)
	var created struct{ Token string }
	user.API(t, "POST /account/tokens", object{"label": "script"}, &created)
	account.Token, account.Cookie = created.Token, user.Cookie.Name+"="+user.Cookie.Value
	s.stop()
	r.write(t, accountsFile, dump(t, database))
}

func (r *release) recordProgress(t *testing.T) {
	database, content, bothCases := emptyDatabase(t), filepath.Join(r.folder, contentFolder), t.TempDir()
	output(t, *binary, "new-case", ownCase, "--content", content)
	must.Do(t, os.CopyFS(bothCases, os.DirFS(content)))
	output(t, *binary, "new-case", removedCase, "--content", bothCases)

	s := serve(t, "--database-url", database, "--content", bothCases)
	routes := history{t, s.Client, r}.play()
	s.stop()

	s = serve(t, "--database-url", database, "--content", content)
	for _, route := range routes {
		var reply json.RawMessage
		s.API(t, "GET "+route, nil, &reply)
		r.Replies[route] = reply
	}
	backup := s.Do(t, "GET /api/v1/backup", nil)
	backup.Expect(t, http.StatusOK)
	r.At = time.Now().UTC()
	s.stop()
	r.write(t, backupFile, []byte(backup.Body))
	r.write(t, databaseFile, dump(t, database))
}

func (r *release) write(t *testing.T, name string, data []byte) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write(data)
	must.Do(t, err)
	must.Do(t, packer.Close())
	must.Do(t, os.WriteFile(filepath.Join(r.folder, name), packed.Bytes(), 0o644))
}

// dump gives plain SQL, without the backslash commands that only psql understands.
func dump(t *testing.T, database string) []byte {
	script := output(t, "pg_dump", "--inserts", "--no-owner", "--no-privileges", "--no-comments", database)
	return regexp.MustCompile(`(?m)^\\(un)?restrict .*$`).ReplaceAll(script, nil)
}

func output(t *testing.T, program string, args ...string) []byte {
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stderr = t.Output()
	out, err := cmd.Output()
	must.Do(t, err)
	return out
}

// server is the released binary, running.
type server struct {
	apptest.Client
	stop    func()
	lines   *bufio.Scanner
	printed string
}

func serve(t *testing.T, args ...string) *server {
	cmd := exec.CommandContext(t.Context(), *binary, append(args, "--addr", "127.0.0.1:0")...)
	out, err := cmd.StdoutPipe()
	must.Do(t, err)
	cmd.Stderr = cmd.Stdout
	must.Do(t, cmd.Start())
	s := &server{lines: bufio.NewScanner(out), stop: func() {
		must.Do(t, cmd.Process.Signal(os.Interrupt))
		must.Do(t, cmd.Wait())
	}}
	s.URL = s.awaitOutput(t, `running at (http://[\d.:]+)`)
	return s
}

// awaitOutput returns the pattern's first group, once the server has printed a match.
func (s *server) awaitOutput(t *testing.T, pattern string) string {
	wanted := regexp.MustCompile(pattern)
	for !wanted.MatchString(s.printed) {
		if !s.lines.Scan() {
			t.Fatalf("the server ended without printing %s:\n%s", pattern, s.printed)
		}
		s.printed += s.lines.Text() + "\n"
	}
	return wanted.FindStringSubmatch(s.printed)[1]
}
