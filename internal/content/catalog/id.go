package catalog

import (
	"fmt"
	"regexp"
	"slices"

	"caseload.example/caseload.git/internal/text/source"
)

const (
	maxIDLength = 64
	idHelp      = "An id is lower-case words joined by hyphens, like ride-matching, of up to 64 characters."
)

var idPattern = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

func validID(id string) bool { return len(id) <= maxIDLength && idPattern.MatchString(id) }

func checkCaseID(id string) error {
	if !validID(id) {
		return fmt.Errorf("%.70q is not a valid id", id)
	}
	if slices.Contains(sharedFiles, id+".yaml") {
		return fmt.Errorf("the id %q is reserved for rubrics/%[1]s.yaml", id)
	}
	return nil
}

// entry is an id and the place where it is written.
type entry struct {
	id string
	at source.Pos
}

func (e entry) key() entry { return e }

type keyed interface{ key() entry }

func newEntry(id string, at source.Pos, log *source.Log) entry {
	if id != "" && !validID(id) {
		log.Add(at, idHelp, "%.70q is not a valid id", id)
	}
	return entry{id, at}
}

func index[T keyed](list []T, id string) int {
	return slices.IndexFunc(list, func(e T) bool { return e.key().id == id })
}

func ids[T keyed](list []T) []string {
	return mapSlice(list, func(e T) string { return e.key().id })
}

// maxEntries limits every list in a case, because lookups by id are linear.
const maxEntries = 200

// add appends e, or logs a problem if its id is taken or the list is full. It skips an empty id,
// which was reported when it was read.
func add[T keyed](list *[]T, e T, log *source.Log) {
	k := e.key()
	switch i := index(*list, k.id); {
	case k.id == "":
	case i >= 0:
		first := (*list)[i].key().at
		log.Add(k.at, "Give each its own id.", "%q is already used at %s:%d", k.id, first.File.Name, first.Line)
	case len(*list) == maxEntries:
		log.Add(k.at.File.Start(), "Split the case.", "a list has more than %d entries", maxEntries)
	default:
		*list = append(*list, e)
	}
}
