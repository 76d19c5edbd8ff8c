// Package atomicfile writes files that survive a crash whole or not at all.
package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
)

// Write makes a file that only its owner can read. It appears complete and on disk, or not at all.
func Write(path string, write func(io.Writer) error) error {
	// The draft's name is fixed, so that the next try clears away one that a kill left.
	name := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".part")
	_ = os.Remove(name) // if one stays, the next line says so
	draft, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	err = errors.Join(write(draft), draft.Sync())
	ours, _ := draft.Stat()
	named, _ := os.Stat(name)
	if err = errors.Join(err, draft.Close()); !os.SameFile(ours, named) {
		return errors.Join(err, errors.New("another program is writing "+path))
	}
	if err == nil {
		err = os.Rename(name, path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(name))
	}
	return SyncDir(filepath.Dir(path))
}

// SyncDir makes a rename in dir survive a power cut. Windows cannot flush a directory.
func SyncDir(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	f, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}
