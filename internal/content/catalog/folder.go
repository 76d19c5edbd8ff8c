package catalog

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"caseload.example/caseload.git/internal/text/source"
)

// folder is a file system, with the path to show for it in messages.
type folder struct {
	fsys fs.FS
	name string
}

func (f folder) displayPath(name string) string {
	return filepath.Join(f.name, filepath.FromSlash(name))
}

// list follows symbolic links, and skips hidden files, drafts (_name) and editors' backups.
func (f folder) list(dir string, log *source.Log) (files, dirs []string) {
	entries, err := fs.ReadDir(f.fsys, dir)
	if err != nil {
		log.Add(source.Path(f.displayPath(dir)), "Check its permissions.", "the folder cannot be read: %s", cause(err))
	}
	for _, e := range entries {
		name := e.Name()
		if strings.ContainsAny(name[:1], "._#~") || strings.HasSuffix(name, "~") || path.Ext(name) == ".bak" {
			continue
		}
		if info, err := fs.Stat(f.fsys, path.Join(dir, name)); err == nil && info.IsDir() {
			dirs = append(dirs, name)
		} else {
			files = append(files, name)
		}
	}
	return files, dirs
}

func (f folder) read(name string, log *source.Log) *source.File {
	data, err := readLimited(f.fsys, name, source.MaxSize+1)
	if err != nil {
		log.Add(source.Path(f.displayPath(name)), "Check that it is an ordinary file that you may read.", "the file cannot be read: %s", cause(err))
		return nil
	}
	return source.Decode(f.displayPath(name), data, log)
}

func readLimited(fsys fs.FS, name string, limit int64) ([]byte, error) {
	// Opening a named pipe would wait for ever.
	if info, err := fs.Stat(fsys, name); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("its mode is %s", info.Mode())
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

// canonicalName lower-cases a file name and turns .yml into .yaml.
func canonicalName(name string) string {
	name = strings.ToLower(name)
	if stem, ok := strings.CutSuffix(name, ".yml"); ok {
		return stem + ".yaml"
	}
	return name
}

// cause returns an error's message without its path, since a Problem already names the file.
func cause(err error) string {
	if pe, ok := errors.AsType[*fs.PathError](err); ok {
		return pe.Err.Error()
	}
	return err.Error()
}
