package catalog

import (
	"regexp"
	"slices"

	"caseload.example/caseload.git/internal/content/formula"
	"caseload.example/caseload.git/internal/content/markdown"
	"caseload.example/caseload.git/internal/text/source"
)

var (
	namePattern = regexp.MustCompile(`^[a-z][a-z0-9_]{0,63}$`)
	// In a YAML list, 1,000 is the two entries 1 and 000.
	splitThousands = regexp.MustCompile(`^0\d\d`)
)

func (p *parser) numbers(l *layer, numbers source.Value) {
	for _, v := range numbers.Entries() {
		f := v.Fields("kind", "one_of", "is", "formula")
		n := number{entry: p.name(v.Name, v.At), kind: f["kind"].Required().OneOf(kinds...)}
		n.formula = yamlFormula(f["formula"], p.log)
		options := f["one_of"].List()
		ways := 0
		for _, given := range []bool{len(options) > 0, f["is"].Given(), f["formula"].Given()} {
			if given {
				ways++
			}
		}
		if ways != 1 {
			p.log.Add(v.At, "Give it `one_of: [a, b]`, `is: a` or `formula: a * b`.", "%s needs exactly one of one_of, is and formula", n.id)
		}
		if f["is"].Given() {
			options = []source.Value{f["is"]}
		}
		for _, option := range options {
			if value, ok := p.value(option.Required(), n.kind); ok && !slices.Contains(n.options, value) {
				n.options = append(n.options, value)
			}
		}
		add(&l.numbers, n, p.log)
	}
}

func (p *parser) value(v source.Value, kind string) (float64, bool) {
	text := v.Text()
	if text == "" || kind == "" {
		return 0, false
	}
	if splitThousands.MatchString(text) {
		p.log.Add(v.At, "Write 1000 or 1k, not 1,000.", "a comma has split a number before %.40q", text)
		return 0, false
	}
	value, err := readValue(text, kind)
	if err != nil {
		p.log.Add(v.At, err.Error(), "cannot read %.40q as %s", text, kind)
	}
	return value, err == nil
}

func (p *parser) estimates(l *layer, estimates source.Value) {
	for _, v := range estimates.List() {
		f := v.Fields("id", "label", "kind", "formula", "working", "decides", "slips")
		e := &estimate{
			label:   yamlText(f["label"].Required(), markdown.Plain, p.log),
			working: yamlText(f["working"].Required(), markdown.Block, p.log),
			decides: yamlText(f["decides"], markdown.Block, p.log),
		}
		for _, s := range f["slips"].List() {
			sf := s.Fields("name", "formula")
			e.slips = append(e.slips, slip{yamlText(sf["name"].Required(), markdown.Plain, p.log), yamlFormula(sf["formula"].Required(), p.log)})
		}
		add(&l.numbers, number{
			entry:    p.name(f["id"].Required().Text(), f["id"].At),
			kind:     f["kind"].Required().OneOf(dimensions...),
			formula:  yamlFormula(f["formula"].Required(), p.log),
			estimate: e,
		}, p.log)
	}
}

func (p *parser) name(name string, at source.Pos) entry {
	switch {
	case name == "":
	case !namePattern.MatchString(name):
		p.log.Add(at, "A name is lower-case words joined by underscores, like peak_rate.", "%.70q is not a valid name", name)
	case formula.Reserved(name):
		p.log.Add(at, "Choose another name.", "%q has a meaning of its own in formulas", name)
	}
	return entry{name, at}
}
