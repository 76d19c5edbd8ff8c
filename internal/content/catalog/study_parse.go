package catalog

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"caseload.example/caseload.git/internal/text/source"
)

// The names in lessons/ that are no module or lesson.
const (
	labsDir      = "labs"
	moduleFile   = "module.md"
	setupFile    = "setup.md"
	howToFile    = "how-to-study.md"
	pathsFile    = "paths.yaml"
	verdictsFile = "verdicts.yaml"
)

var numberedFile = regexp.MustCompile(`^(\d+)-(.*)\.md$`)

// studyPart reads a module, the labs or the loose files, and keeps what lint needs of them.
type studyPart struct {
	from folder
	log  *source.Log

	module    *Module
	labs      []*Lab
	labSetup  Page
	at        source.Pos // its module.md
	files     []*source.File
	lessons   []entry
	questions []quizItem
	figures   []*layer
	designs   []claimedDesign
	refs      map[string][]entry // by what they name
}

func (t tree) holdsLessons() bool {
	if t.lessons.fsys == nil || t.only != "" {
		return false
	}
	_, err := fs.Stat(t.lessons.fsys, ".")
	return err == nil
}

// readStudy returns all of the study path that could be read.
func (t tree) readStudy(log *source.Log) (*Study, []*studyPart) {
	study := &Study{lessons: map[string]*Lesson{}, verdicts: map[string]string{}}
	if !t.holdsLessons() {
		return study, nil
	}
	files, dirs := t.lessons.list(".", log)
	parts := readEach(append(dirs, "."), log, func(dir string, log *source.Log) *studyPart {
		p := &studyPart{from: t.lessons, log: log, refs: map[string][]entry{}}
		switch dir {
		case ".":
			p.readLoose(files, study)
		case labsDir:
			p.readLabs()
		default:
			p.readModule(dir)
		}
		return p
	})
	first := map[string]source.Pos{}
	for _, p := range parts {
		study.Labs = append(study.Labs, p.labs...)
		if p.labSetup.Title != "" {
			study.LabSetup = p.labSetup
		}
		if p.module == nil {
			continue
		}
		study.Modules = append(study.Modules, p.module)
		for i, lesson := range p.module.Lessons {
			if at, taken := first[lesson.ID]; taken {
				log.Add(p.lessons[i].at, "Rename one of the files.", "the lesson id %q is already used by %s", lesson.ID, at.File.Name)
				continue
			}
			first[lesson.ID], study.lessons[lesson.ID] = p.lessons[i].at, lesson
		}
	}
	slices.SortStableFunc(study.Modules, func(a, b *Module) int { return cmp.Compare(a.Position, b.Position) })
	return study, parts
}

func (p *studyPart) readLoose(names []string, study *Study) {
	for _, name := range names {
		switch key := canonical(name); {
		case key == howToFile:
			study.HowToStudy = p.page(name)
		case key == pathsFile:
			for _, v := range p.yaml(name, "paths").List() {
				p.addPath(v, study)
			}
		case key == verdictsFile:
			for _, v := range p.yaml(name, "verdicts").Entries() {
				study.verdicts[v.Name] = p.refer("lesson", v)
			}
		case key != "readme.md" && (path.Ext(key) == ".md" || path.Ext(key) == ".yaml"):
			p.log.Add(source.Path(p.from.show(name)), source.Suggest(key, []string{howToFile, pathsFile, verdictsFile}), "the study path has no such file")
		}
	}
}

func (p *studyPart) addPath(v source.Value, study *Study) {
	f := v.Fields("id", "title", "summary", "lessons")
	way := StudyPath{ID: newEntry(f["id"].Required().Text(), v.At, p.log).id, Title: oneLine(f["title"]), Summary: oneLine(f["summary"])}
	for _, lesson := range f["lessons"].Required().List() {
		way.Lessons = append(way.Lessons, p.refer("lesson", lesson))
	}
	if slices.ContainsFunc(study.Paths, func(other StudyPath) bool { return other.ID == way.ID }) {
		p.log.Add(v.At, "Give each its own id.", "%q is already used", way.ID)
	}
	study.Paths = append(study.Paths, way)
}

// yaml returns the one field of a file.
func (p *studyPart) yaml(name, field string) source.Value {
	return (&parser{files: bundle{name: p.from.read(name, p.log)}, log: p.log}).fields(name, field)[field]
}

// refer reads an id that lint resolves.
func (p *studyPart) refer(what string, v source.Value) string {
	ref := reference(v)
	p.refs[what] = append(p.refs[what], ref)
	return ref.id
}

func oneLine(v source.Value) string { return strings.Join(strings.Fields(v.Required().Text()), " ") }

// numbered is a file 1-ID.md.
type numbered struct {
	entry
	name   string
	number int
}

// numberedIn lists a folder's numbered files in order, and finds the one file that has no number.
func (p *studyPart) numberedIn(dir, unnumbered string) (list []numbered, other string) {
	names, _ := p.from.list(dir, p.log)
	for _, name := range names {
		key, name := canonical(name), path.Join(dir, name)
		at := source.Path(p.from.show(name))
		switch m := numberedFile.FindStringSubmatch(key); {
		case key == unnumbered:
			other = name
		case m != nil && validID(m[2]):
			number, _ := strconv.Atoi(m[1]) // one that is too large sorts last
			add(&list, numbered{entry{m[2], at}, name, number}, p.log)
		case key != "readme.md" && path.Ext(key) == ".md":
			p.log.Add(at, "Name it like 1-ID.md. "+idHelp, "the file's name is not a number and an id")
		}
	}
	if other == "" {
		p.log.Add(source.Path(p.from.show(path.Join(dir, unnumbered))), "Create it, or remove the folder.", "the file is missing")
	}
	slices.SortStableFunc(list, func(a, b numbered) int { return cmp.Compare(a.number, b.number) })
	return list, other
}
