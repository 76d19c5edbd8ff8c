package catalog

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"caseload.example/caseload.git/internal/content/markdown"
	"caseload.example/caseload.git/internal/stress"
	"caseload.example/caseload.git/internal/stress/design"
	"caseload.example/caseload.git/internal/text/source"
)

var (
	stressFields  = []string{"brief", "reference", "flawed"}
	formulaInText = regexp.MustCompile(`\{\{[^{}]*\}\}`)
)

// stressTest is a stress.yaml that waits for its numbers.
type stressTest struct {
	brief, reference source.Value
	flawed           []flawed
	verdicts         []string // the ids that a run of the reference has
	formulas         []*expression
	byText           map[string]*expression // nil for one that cannot be read
}

type flawed struct {
	entry
	title  string
	why    *text
	fails  []entry
	design source.Value // with the reference under it
}

// readStress checks the file's structure and gathers its formulas. It returns nil if there is no file.
func readStress(file source.Value, log *source.Log) *stressTest {
	if !file.Given() {
		return nil
	}
	p := &parser{log: log}
	f := p.fieldsOf(file, stressFields...)
	s := &stressTest{brief: f["brief"].Required(), reference: f["reference"].Required(), byText: map[string]*expression{}}
	for _, v := range f["flawed"].Entries() {
		ff := v.Fields("title", "why", "fails", "design")
		add(&s.flawed, flawed{
			entry:  newEntry(v.Name, v.At, log),
			title:  p.fixedText(ff["title"].Required()),
			why:    yamlText(ff["why"].Required(), markdown.Block, log),
			fails:  each(ff["fails"].Required().List(), reference),
			design: s.reference.Patch(ff["design"].Required()),
		}, log)
	}
	sample := s.read(log, func(at source.Pos, written string) float64 {
		s.gather(written, at, log)
		return 1
	})
	s.verdicts = each(stress.Requirements(sample.Brief), func(r stress.Requirement) string { return r.ID })
	if sample.Reference.Cluster.DiskPerBroker > 0 {
		s.verdicts = append(s.verdicts, "cluster.disk")
	}
	return s
}

func (s *stressTest) gather(written string, at source.Pos, log *source.Log) {
	if _, known := s.byText[written]; known {
		return
	}
	arithmetic := strings.TrimSpace(written[2 : len(written)-2])
	if m := wrapped.FindStringSubmatch(arithmetic); m != nil && slices.Contains(kinds, m[1]) {
		arithmetic = m[2] // the field decides the kind
	}
	e := (&expression{written: written, from: at}).parse(arithmetic, log)
	if s.byText[written] = e; e != nil {
		s.formulas = append(s.formulas, e)
	}
}

// read returns the brief and the designs, with value's number in place of each {{formula}}.
func (s *stressTest) read(log *source.Log, value func(at source.Pos, written string) float64) *Stress {
	fill := func(at source.Pos, text string) string {
		if !strings.Contains(text, "{{") {
			return text
		}
		return formulaInText.ReplaceAllStringFunc(text, func(written string) string { return plainNumber(value(at, written)) })
	}
	out := &Stress{Brief: design.ReadBrief(s.brief.Using(log, fill), log)}
	out.Reference = design.ReadDesign(s.reference.Using(log, fill), out.Brief, log)
	for _, f := range s.flawed {
		patched := design.ReadDesign(f.design.Using(log, fill), out.Brief, log)
		out.Flawed = append(out.Flawed, Flawed{ID: f.id, Title: f.title, Fails: ids(f.fails), Design: patched})
	}
	return out
}

// plainNumber drops binary noise and never uses an exponent, as Kafka's settings take neither.
func plainNumber(v float64) string {
	v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', 15, 64), 64)
	return strconv.FormatFloat(v, 'f', -1, 64)
}

type filledKey struct {
	test   *stressTest
	values string
}

// filled holds the latest draws' briefs and designs, at about 20 KB each. The built-in cases have thousands of draws.
var filled, _ = lru.New[filledKey, *Stress](256) // fails only for a size below 1

func (f filler) stress(log *source.Log) *Stress {
	s := f.layer.stress
	if s == nil {
		return nil
	}
	key := filledKey{s, s.key(f.values)}
	shared, ok := filled.Get(key)
	if !ok {
		value := func(_ source.Pos, written string) float64 { return s.byText[written].Eval(f.values) }
		if log.Clean(func() { shared = s.read(log, value) }) {
			filled.Add(key, shared)
		}
	}
	out := &Stress{Brief: shared.Brief.Clone(), Reference: shared.Reference.Clone()}
	for i, flaw := range shared.Flawed {
		flaw.Why, flaw.Fails, flaw.Design = f.text(s.flawed[i].why), slices.Clone(flaw.Fails), flaw.Design.Clone()
		out.Flawed = append(out.Flawed, flaw)
	}
	return out
}

// key is the same for draws that give the same brief and designs.
func (s *stressTest) key(values map[string]float64) string {
	return fmt.Sprint(each(s.formulas, func(e *expression) float64 { return e.Eval(values) }))
}

// verdicts leaves out those that this layer does not ask for.
func (f filler) verdicts(listed []entry) []string {
	return slices.DeleteFunc(ids(listed), func(id string) bool {
		return f.layer.stress == nil || !slices.Contains(f.layer.stress.verdicts, id)
	})
}

// checkStressValues finds a formula that some draw takes past what its field allows.
func (l *layer) checkStressValues(draws []map[string]float64, log *source.Log) {
	if l.stress == nil {
		return
	}
	highest := map[string]float64{}
	for _, e := range l.stress.formulas {
		for _, values := range draws {
			if v := e.Eval(values); usable(v) {
				highest[e.written] = max(highest[e.written], v)
			}
		}
	}
	l.stress.read(log, func(_ source.Pos, written string) float64 { return highest[written] })
}
