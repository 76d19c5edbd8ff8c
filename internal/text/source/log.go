package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Problem is a mistake in a content file.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"` // a clause, without a full stop
	Remedy  string `json:"remedy"`  // whole sentences
}

func (p Problem) String() string {
	return fmt.Sprintf("%s:%d: %s. %s", p.File, p.Line, p.Message, p.Remedy)
}

// Problems is an error of one line for each problem.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// Log collects problems. Its zero value is ready for use.
type Log struct {
	problems Problems
	seen     map[Problem]bool
	context  string
	added    int
}

// Add records a problem, unless it is known already.
func (l *Log) Add(at Pos, remedy, format string, args ...any) {
	l.added++
	message := strings.TrimSuffix(fmt.Sprintf(format, args...), ".")
	key := Problem{File: at.File.Name, Line: at.Line, Message: message}
	if l.seen[key] {
		return
	}
	if l.seen == nil {
		l.seen = map[Problem]bool{}
	}
	l.seen[key] = true
	l.problems = append(l.problems, Problem{key.File, key.Line, l.context + message, remedy})
}

// Within runs check, and prefixes the message of each new problem that it logs with context.
func (l *Log) Within(context string, check func()) {
	outer := l.context
	l.context = context
	check()
	l.context = outer
}

// Clean runs check and reports whether it logged nothing, not even a duplicate.
func (l *Log) Clean(check func()) bool {
	before := l.added
	check()
	return l.added == before
}

// Count is how many times Add was called.
func (l *Log) Count() int { return l.added }

// Problems returns the problems by file and line. It is never nil.
func (l *Log) Problems() Problems {
	ps := append(Problems{}, l.problems...)
	slices.SortStableFunc(ps, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return ps
}

// Err returns the problems as an error, or nil if there are none.
func (l *Log) Err() error {
	if len(l.problems) == 0 {
		return nil
	}
	return l.Problems()
}
