// Package source reads hand-written files: content and designs. Everything read keeps its
// line, and mistakes are collected in a Log so that all are reported at once.
package source

import (
	"bytes"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the most bytes that a file may have.
const MaxSize = 1_000_000

// File is a file's text, in UTF-8 with "\n" line ends and no no-break spaces.
type File struct {
	Name string // as shown in problems
	Text string
}

// Pos is a line of a file, counted from 1.
type Pos struct {
	File *File
	Line int
}

// Start returns the file's first line.
func (f *File) Start() Pos { return Pos{f, 1} }

// Path is the position of a problem with a whole file or folder.
func Path(name string) Pos { return (&File{Name: name}).Start() }

// Find returns the first line at or after p that contains the first line of text, or p if there is none.
// It searches because YAML folds lines, so an offset in a value does not give a line of the file.
func (p Pos) Find(text string) Pos {
	text, _, _ = strings.Cut(text, "\n")
	n := 0
	for line := range strings.Lines(p.File.Text) {
		if n++; n >= p.Line && strings.Contains(line, text) {
			return Pos{p.File, n}
		}
	}
	return p
}

// A no-break space looks like a space, but Markdown and YAML do not accept it after a # or a colon, or as indentation.
var plainSpaces = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ")

// UTF8 reads text in UTF-8 or, after a byte order mark, in UTF-16. It gives UTF-8 without the mark,
// and fails with encoding.ErrInvalidUTF8 at the first byte that is neither.
func UTF8(r io.Reader) io.Reader {
	return transform.NewReader(r, transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator))
}

// Decode returns a file's text. If it is too large or is not text, Decode logs that and returns nil.
func Decode(name string, data []byte, log *Log) *File {
	if len(data) > MaxSize {
		log.Add(Path(name), "Split it or shorten it.", "the file is larger than 1 MB")
		return nil
	}
	data, err := io.ReadAll(UTF8(bytes.NewReader(data)))
	text, _, hasNUL := strings.Cut(plainSpaces.Replace(string(data)), "\x00")
	f := &File{Name: name, Text: text}
	if err != nil || hasNUL {
		log.Add(Pos{f, strings.Count(text, "\n") + 1}, "Save the file as UTF-8.", "this line is not UTF-8 text")
		return nil
	}
	return f
}
