package atomicfile_test

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"caseload.example/caseload.git/internal/atomicfile"
	"caseload.example/caseload.git/internal/must"
)

func TestWriteLeavesNoDraft(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "backup.json")
	write := func(text string, then func() error) error {
		return atomicfile.Write(path, func(to io.Writer) error {
			_, _ = io.WriteString(to, text)
			return then()
		})
	}
	wantOnly := func(text string) {
		t.Helper()
		entries, _ := os.ReadDir(dir)
		if got, err := os.ReadFile(path); string(got) != text || len(entries) != 1 {
			t.Errorf("%q among %v, want only %q: %v", got, entries, text, err)
		}
	}
	succeed := func() error { return nil }

	func() {
		defer func() { _ = recover() }()
		_ = write("half", func() error { panic("killed") })
	}()
	must.Do(t, write("whole", succeed))
	wantOnly("whole")
	if write("half", func() error { return io.ErrShortWrite }) == nil {
		t.Error("a failure went unreported")
	}
	wantOnly("whole")
	if write("overtaken", func() error { return write("later", succeed) }) == nil {
		t.Error("a write that was overtaken went unreported")
	}
	wantOnly("later")
}
