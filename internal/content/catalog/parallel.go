package catalog

import (
	"sync"

	"caseload.example/caseload.git/internal/text/source"
)

// readEach reads all the names at once. Results and problems keep the order of the names, and nil results are left out.
func readEach[T any](names []string, log *source.Log, read func(name string, log *source.Log) *T) (all []*T) {
	results, logs := make([]*T, len(names)), make([]source.Log, len(names))
	var group sync.WaitGroup
	for i, name := range names {
		group.Go(func() { results[i] = read(name, &logs[i]) })
	}
	group.Wait()
	for i, result := range results {
		report(logs[i].Problems(), log)
		if result != nil {
			all = append(all, result)
		}
	}
	return all
}

func report(problems Problems, log *source.Log) {
	for _, p := range problems {
		log.Add(source.Pos{File: &source.File{Name: p.File}, Line: p.Line}, p.Remedy, "%s", p.Message)
	}
}
