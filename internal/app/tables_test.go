package app_test

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"testing"

	"caseload.example/caseload.git/internal/must"
)

var (
	createdTable = regexp.MustCompile(`CREATE TABLE (\w+)`)
	usedTable    = regexp.MustCompile(`\b(?:FROM|JOIN|INTO|UPDATE|USING) +(\w+)`)
)

func TestEachTableIsUsedByOneService(t *testing.T) {
	users := map[string][]string{}
	for _, migration := range must.Get(fs.Glob(repo, "migrations/*.sql")) {
		for _, match := range createdTable.FindAllSubmatch(must.Get(fs.ReadFile(repo, migration)), -1) {
			users[string(match[1])] = nil
		}
	}
	for _, name := range sourceFiles(t) {
		pkg := path.Dir(name)
		// A backup is a copy of the tables, so that service alone reads and writes them all.
		if !within(pkg, "internal/service") || pkg == "internal/service/backup" {
			continue
		}
		for _, match := range usedTable.FindAllSubmatch(must.Get(fs.ReadFile(repo, name)), -1) {
			if known, isTable := users[string(match[1])]; isTable && !slices.Contains(known, pkg) {
				users[string(match[1])] = append(known, pkg)
			}
		}
	}
	for table, services := range users {
		if len(services) != 1 {
			t.Errorf("%s is used by %v. Keep its queries in one service, and call that", table, services)
		}
	}
}
