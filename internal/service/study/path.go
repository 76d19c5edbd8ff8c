package study

import (
	"slices"

	"caseload.example/caseload.git/internal/content/catalog"
)

// Map is the study path with one user's ticks.
type Map struct {
	Modules []ModuleProgress `json:"modules"`
	Paths   []PathProgress   `json:"paths"`
	Labs    Items            `json:"labs"`
}

// ModuleProgress is a module's lessons and mastery checks.
type ModuleProgress struct {
	ID       string `json:"id"`
	Title    string `json:"title"`
	Summary  string `json:"summary"`
	Priority string `json:"priority" doc:"core, useful or deep"`
	Lessons  Items  `json:"lessons"`
	Mastery  Items  `json:"mastery"`
}

// PathProgress is a short way through the lessons.
type PathProgress struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	Lessons Items  `json:"lessons"`
}

// Item is something to tick: a lesson, a lab or a mastery check.
type Item struct {
	Ref     string `json:"ref" doc:"lesson:ID, lab:ID or mastery:MODULE.ID"`
	ID      string `json:"id"`
	Title   string `json:"title"`
	Summary string `json:"summary,omitempty"`
	Minutes int    `json:"minutes,omitempty"`
	Path    string `json:"path" doc:"Of its page"`
	Done    bool   `json:"done"`
}

// Items are in the order in which to do them.
type Items []Item

// Done counts those that are ticked.
func (items Items) Done() (n int) {
	for _, item := range items {
		if item.Done {
			n++
		}
	}
	return n
}

// Minutes is how long they take.
func (items Items) Minutes() (n int) {
	for _, item := range items {
		n += item.Minutes
	}
	return n
}

// Next returns the first that is not ticked, or nil.
func (items Items) Next() *Item {
	if i := slices.IndexFunc(items, func(item Item) bool { return !item.Done }); i >= 0 {
		return &items[i]
	}
	return nil
}

// Lessons lists the lessons of every module.
func (m Map) Lessons() (items Items) {
	for _, module := range m.Modules {
		items = append(items, module.Lessons...)
	}
	return items
}

// Mastery lists the mastery checks of every module.
func (m Map) Mastery() (items Items) {
	for _, module := range m.Modules {
		items = append(items, module.Mastery...)
	}
	return items
}

// newMap lists modules, mastery checks and labs in the same order as the content does.
func newMap(content *catalog.Study, ticked []string) Map {
	tick := func(kind string, item Item) Item {
		item.Ref = kind + ":" + item.ID
		item.Done = slices.Contains(ticked, item.Ref)
		return item
	}
	lesson := func(l *catalog.Lesson) Item {
		return tick("lesson", Item{ID: l.ID, Title: l.Title, Summary: l.Summary, Minutes: l.Minutes, Path: "/learn/lessons/" + l.ID})
	}
	m := Map{Modules: []ModuleProgress{}, Paths: []PathProgress{}, Labs: Items{}}
	for _, module := range content.Modules {
		progress := ModuleProgress{module.ID, module.Title, module.Summary, module.Priority, Items{}, Items{}}
		for _, l := range module.Lessons {
			progress.Lessons = append(progress.Lessons, lesson(l))
		}
		for _, check := range module.Mastery {
			item := Item{ID: check.ID, Title: check.Text.Markdown, Path: "/learn/modules/" + module.ID + "#mastery"}
			progress.Mastery = append(progress.Mastery, tick("mastery", item))
		}
		m.Modules = append(m.Modules, progress)
	}
	for _, path := range content.Paths {
		progress := PathProgress{path.ID, path.Title, path.Summary, Items{}}
		for _, id := range path.Lessons {
			if l := content.Lesson(id); l != nil {
				progress.Lessons = append(progress.Lessons, lesson(l))
			}
		}
		m.Paths = append(m.Paths, progress)
	}
	for _, lab := range content.Labs {
		m.Labs = append(m.Labs, tick("lab", Item{ID: lab.ID, Title: lab.Title, Summary: lab.Summary, Minutes: lab.Minutes, Path: "/learn/labs/" + lab.ID}))
	}
	return m
}
