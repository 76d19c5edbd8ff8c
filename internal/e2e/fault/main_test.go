// Package fault kills, starves and stalls the whole app while clients write to it,
// and then looks for every write that it acknowledged. docs/architecture.md has the commands.
package fault

import (
	"flag"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/postgres/pgtest"
)

var seed = flag.Uint64("seed", 1, "chooses the clients' writes and the faults")

// patience is how long anything may take before it counts as stuck.
const patience = 3 * time.Minute

func TestMain(m *testing.M) { pgtest.Main(m) }

func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(10 * time.Millisecond) {
		if t.Failed() || time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
