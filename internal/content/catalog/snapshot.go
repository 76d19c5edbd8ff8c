package catalog

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	"caseload.example/caseload.git/internal/text/source"
)

const snapshotFormat = 1

// snapshot is a copy of a case's files, stored so that a session survives edits to its case.
// Every later version must be able to open it.
type snapshot struct {
	Format int               `json:"format"`
	ID     string            `json:"id"`
	Files  map[string]string `json:"files"`
}

// Snapshot returns the case's files, rubric and scale as one JSON document, and
// its SHA-256 in hex. The same text always gives the same bytes. Do not change data.
func (c *Case) Snapshot() (hash string, data []byte) { return c.hash, c.snapshot }

func takeSnapshot(id string, files bundle) (hash string, data []byte) {
	s := snapshot{Format: snapshotFormat, ID: id, Files: map[string]string{}}
	for name, file := range files {
		s.Files[name] = file.Text
	}
	data, _ = json.Marshal(s) // cannot fail for strings; map keys are sorted, so the hash is stable
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:]), data
}

// OpenSnapshot parses a stored case. It checks only the structure, so that new lint rules cannot lock out old sessions.
func OpenSnapshot(data []byte) (*Case, error) {
	var s snapshot
	if err := json.Unmarshal(data, &s); err != nil {
		return nil, fmt.Errorf("the stored case is damaged: %w", err)
	}
	if s.Format > snapshotFormat {
		return nil, errors.New("the stored case was written by a newer version of Caseload: upgrade to open it")
	}
	files := bundle{}
	for name, text := range s.Files {
		files[name] = &source.File{Name: name, Text: text}
	}
	needed, parse := []string{caseFile, rubricFile, scaleFile}, parseCase
	if files[promptFile] != nil {
		needed, parse = []string{scaleFile}, parsePrompt
	}
	for _, name := range needed {
		if files[name] == nil {
			return nil, fmt.Errorf("the stored case is damaged: it has no %s", name)
		}
	}
	var log source.Log
	c := parse(s.ID, files, &log)
	if err := log.Err(); err != nil {
		return nil, err
	}
	return c, nil
}
