package cluster_test

import (
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/postgres/cluster"
)

func TestCommitsAreFlushedPastTheDrivesCache(t *testing.T) {
	for goos, want := range map[string]string{"darwin": "fsync_writethrough", "windows": "fsync", "linux": ""} {
		args := strings.Join(cluster.Settings(goos, "/socket"), " ")
		_, rest, _ := strings.Cut(args, "-c wal_sync_method=")
		if got, _, _ := strings.Cut(rest, " "); got != want {
			t.Errorf("on %s, wal_sync_method is %q, want %q: %s", goos, got, want, args)
		}
	}
}
