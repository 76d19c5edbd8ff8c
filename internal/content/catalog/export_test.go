package catalog

import (
	"io/fs"

	"caseload.example/caseload.git/internal/text/source"
)

// ReadStudy reads a study path other than the built-in one.
func ReadStudy(fsys fs.FS) (*Study, error) {
	var log source.Log
	study, _ := tree{lessons: folder{fsys, "lessons"}}.readStudy(&log)
	return study, log.Err()
}
