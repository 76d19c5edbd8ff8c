package catalog

import (
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"caseload.example/caseload.git/internal/problem"
)

//go:embed skeleton
var skeleton embed.FS

// NewCase writes a small working case into the content folder dir, and returns the files' paths. It never overwrites.
func NewCase(dir, id string) (paths []string, err error) {
	if err := checkCaseID(id); err != nil {
		return nil, problem.New(problem.Invalid, "Cannot create the case: %v. %s", err, idHelp)
	}
	if slices.Contains(builtIn().ids(), id) {
		return nil, problem.New(problem.Conflict, "%s is a built-in case. Choose another id.", id)
	}
	if _, err := fs.Stat(builtIn().prompts.fsys, id+".md"); err == nil {
		return nil, problem.New(problem.Conflict, "%s is a built-in practice prompt, and cases and prompts share their ids. Choose another id.", id)
	}
	folder, rubric := filepath.Join(dir, "cases", id), filepath.Join(dir, "rubrics", id+".yaml")
	for _, taken := range []string{folder, rubric, strings.TrimSuffix(rubric, "yaml") + "yml"} {
		if _, err := os.Lstat(taken); err == nil {
			return nil, problem.New(problem.Conflict, "%s already exists. Choose another id, or move it away.", taken)
		}
	}
	title := strings.ToUpper(id[:1]) + strings.ReplaceAll(id[1:], "-", " ")
	err = fs.WalkDir(skeleton, "skeleton", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := skeleton.ReadFile(name)
		if err != nil {
			return err
		}
		target := rubric
		if inCase, ok := strings.CutPrefix(name, "skeleton/case/"); ok {
			target = filepath.Join(folder, filepath.FromSlash(inCase))
		}
		if err := writeNew(target, strings.ReplaceAll(string(data), "CASE_TITLE", `"`+title+`"`)); err != nil {
			return err
		}
		paths = append(paths, target)
		return nil
	})
	if err != nil {
		return paths, problem.New(problem.Invalid, "Cannot create the case: %v. Choose a folder that you may write to.", err)
	}
	return paths, nil
}

func writeNew(name, text string) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}
