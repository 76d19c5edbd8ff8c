package bench_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"
	"github.com/prometheus/procfs"

	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/postgres/pgtest"
	"caseload.example/caseload.git/internal/service"
)

// rig is the two servers, and the people in their database.
type rig struct {
	db         *sqlx.DB
	services   *service.Set
	content    *catalog.Catalog
	app, floor process
	people     []*person
	answerPath string // the same for everyone, since a session's id is only its user's
}

func newRig(tb testing.TB, users int) *rig {
	url, binary := pgtest.URL(tb), filepath.Join(tb.TempDir(), "caseload.exe")
	if output, err := exec.Command("go", "build", "-o", binary, "../../../cmd/caseload").CombinedOutput(); err != nil {
		tb.Fatalf("go build: %v\n%s", err, output)
	}
	db, err := postgres.Open(tb.Context(), url)
	must.Do(tb, err)
	tb.Cleanup(func() { db.Close() })
	content, err := catalog.Load("")
	must.Do(tb, err)

	floor := exec.Command(os.Args[0])
	floor.Env = append(os.Environ(), floorVariable+"="+url)
	r := &rig{db: db.Pool, services: service.New(db, clock.System{}, content), content: content, floor: start(tb, floor)}
	r.app = start(tb, exec.Command(binary, "--accounts", "--addr=127.0.0.1:0", "--log-level=warn", "--database-url="+url))
	r.seed(tb, users)
	return r
}

// process is a running server.
type process struct {
	url string
	pid int
}

// start runs a server that prints its address at the end of its first line.
func start(tb testing.TB, command *exec.Cmd) process {
	output, err := command.StdoutPipe()
	must.Do(tb, err)
	var log strings.Builder
	command.Stderr = &log
	must.Do(tb, command.Start())
	tb.Cleanup(func() {
		_, _ = command.Process.Kill(), command.Wait()
		if tb.Failed() {
			tb.Logf("%s:\n%.4000s", command.Path, log.String())
		}
	})
	line, err := bufio.NewReader(output).ReadString('\n')
	must.Do(tb, err)
	words := strings.Fields(line)
	return process{strings.TrimSuffix(words[len(words)-1], "/"), command.Process.Pid}
}

// usage returns the CPU seconds so far and the peak resident memory, or false on a system without /proc.
func (p process) usage() (seconds, peakMB float64, ok bool) {
	proc, err := procfs.NewProc(p.pid)
	if err != nil {
		return 0, 0, false
	}
	stat, statErr := proc.Stat()
	status, err := proc.NewStatus()
	return stat.CPUTime(), float64(status.VmHWM) / 1e6, statErr == nil && err == nil
}
