package cluster_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"testing"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres/cluster"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

const appDirVariable = "TEST_APP_DATA_DIR"

func TestMain(m *testing.M) {
	if dir := os.Getenv(appDirVariable); dir != "" {
		runApp(dir)
		return
	}
	pgtest.Main(m)
}

// runApp stands in for Caseload: it prints its database's URL and runs until its input closes.
func runApp(dir string) {
	private, err := cluster.Start(context.Background(), options(dir))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(private.URL())
	_, _ = io.Copy(io.Discard, os.Stdin)
	_ = private.Stop()
}

func options(dir string) cluster.Options {
	return cluster.Options{DataDir: dir, BinDir: os.Getenv("CASELOAD_POSTGRES_BIN")}
}

func start(t *testing.T, dir string) *cluster.Cluster {
	t.Helper()
	private, err := cluster.Start(t.Context(), options(dir))
	must.Do(t, err)
	t.Cleanup(func() { must.Do(t, private.Stop()) })
	return private
}
