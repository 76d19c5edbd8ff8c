package backup

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"

	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/text/source"
)

// These bound the memory that any file can take.
const (
	maxItemBytes  = 24 << 20 // holds the largest image in base64
	maxItemValues = 250_000  // each takes far more room once it is decoded
)

func invalid(format string, args ...any) error {
	return problem.New(problem.Invalid, format+" Nothing was changed.", args...)
}

func damaged(format string, args ...any) error {
	return invalid("This backup is damaged: %.300s. Export it again, or use an earlier backup.", fmt.Sprintf(format, args...))
}

func notABackup(why string) error {
	return invalid("This file is not a Caseload backup: %s. Choose a file from the Tracker's Download button or `caseload export`.", why)
}

// reader walks a JSON object one item at a time.
type reader struct {
	json    *json.Decoder
	limited *io.LimitedReader
}

func newReader(file *io.SectionReader) *reader {
	limited := &io.LimitedReader{R: fullReader{source.UTF8(io.NewSectionReader(file, 0, file.Size()))}, N: maxItemBytes}
	return &reader{json.NewDecoder(limited), limited}
}

// fullReader fills the whole buffer on each Read. json.Decoder rescans a run of white space after every read,
// so the small reads of the UTF-8 decoder would make a long run take quadratic time.
type fullReader struct{ io.Reader }

func (f fullReader) Read(buffer []byte) (int, error) {
	n, err := io.ReadFull(f.Reader, buffer)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = io.EOF
	}
	return n, err
}

// explain converts a decoding error to a message about the file. Other errors pass through.
func (r *reader) explain(err error) error {
	syntax, isSyntax := errors.AsType[*json.SyntaxError](err)
	ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
	switch {
	case ended && r.limited.N <= 0:
		return damaged("one item is over %d MB", maxItemBytes>>20)
	case ended:
		return invalid("This backup is truncated: it ends before it is complete. Download or copy it again.")
	case errors.Is(err, encoding.ErrInvalidUTF8):
		return invalid("This backup is not in UTF-8: it is truncated, or an editor has changed it. Download or copy the original again.")
	case isSyntax && strings.Contains(syntax.Error(), "max depth"):
		return damaged("one item nests over 10,000 levels")
	case isSyntax:
		return damaged("it is not valid JSON after byte %d (%v)", r.json.InputOffset(), syntax)
	}
	return err
}

func (r *reader) token() (json.Token, error) {
	r.limited.N = maxItemBytes
	token, err := r.json.Token()
	return token, r.explain(err)
}

func (r *reader) value() (raw json.RawMessage, err error) {
	r.limited.N = maxItemBytes
	err = r.json.Decode(&raw)
	return raw, r.explain(err)
}

var errStopReading = errors.New("read far enough")

// sections calls read with each key of the document. It must read that key's value.
func (r *reader) sections(read func(key string) error) error {
	if start, err := r.token(); err != nil || start != json.Delim('{') {
		return notABackup("it is not a JSON object")
	}
	for r.json.More() {
		key, err := r.token()
		if err != nil {
			return err
		}
		if err := read(fmt.Sprint(key)); err != nil {
			return err
		}
	}
	if _, err := r.token(); err != nil {
		return err
	}
	if _, err := r.json.Token(); !errors.Is(err, io.EOF) {
		return damaged("there is more after its closing brace")
	}
	return nil
}

// items calls read with each item of a section.
func (r *reader) items(t table, read func(json.RawMessage) error) error {
	if t.single {
		raw, err := r.value()
		if err != nil || string(raw) == "null" {
			return err
		}
		return read(raw)
	}
	start, err := r.token()
	if err != nil {
		return err
	}
	if start != json.Delim('[') {
		return damaged("%s is not a list", t.title())
	}
	for r.json.More() {
		raw, err := r.value()
		if err != nil {
			return err
		}
		if err := read(raw); err != nil {
			return err
		}
	}
	_, err = r.token()
	return err
}

// skip reads past a value of any size, and returns its first token.
func (r *reader) skip() (json.Token, error) {
	first, err := r.token()
	if _, nested := first.(json.Delim); !nested {
		return first, err
	}
	for r.json.More() {
		if first == json.Delim('{') {
			if _, err := r.token(); err != nil {
				return nil, err
			}
		}
		if _, err := r.value(); err != nil {
			return nil, err
		}
	}
	_, err = r.token()
	return first, err
}

// checkHeader validates the format and version in a separate pass, because an editor that sorts keys puts the version last.
func checkHeader(file *io.SectionReader) error {
	head := make([]byte, 2)
	_, _ = file.ReadAt(head, 0) // a shorter file matches neither
	switch {
	case file.Size() == 0:
		return notABackup("it is empty")
	case bytes.Equal(head, []byte("\x1f\x8b")), bytes.Equal(head, []byte("PK")):
		return invalid("This file is compressed. Unpack it, and choose the .json file.")
	}
	r, header := newReader(file), map[string]json.Token{}
	err := r.sections(func(key string) error {
		value, err := r.skip()
		if err == nil && (key == "format" || key == "version") {
			if header[key] = value; len(header) == 2 {
				return errStopReading
			}
		}
		return err
	})
	if err != nil && !errors.Is(err, errStopReading) {
		return err
	}
	if header["format"] != formatName {
		return notABackup(`it has no "format": "` + formatName + `"`)
	}
	switch version, err := strconv.ParseFloat(fmt.Sprint(header["version"]), 64); {
	case err != nil || version < 1:
		return damaged("it has no version")
	case version > formatVersion:
		return invalid("This backup is from a newer Caseload: its format is version %v, and this build reads up to %d. Upgrade Caseload, then restore it.",
			version, formatVersion)
	}
	return nil
}
