package catalog

import (
	"caseload.example/caseload.git/internal/content/markdown"
	"caseload.example/caseload.git/internal/draw/figure"
	"caseload.example/caseload.git/internal/text/source"
)

func (p *parser) boxes(l *layer, list source.Value, read func(source.Value, markdown.Mode, *source.Log) *text) {
	boxKinds := mapSlice(figure.Kinds, func(k figure.Kind) string { return string(k) })
	for _, v := range list.List() {
		f := v.Fields("id", "label", "kind", "at")
		b := box{
			entry: p.entry(f["id"]),
			label: read(f["label"].Required(), markdown.Plain, p.log),
			kind:  figure.Kind(f["kind"].Required().OneOf(boxKinds...)),
		}
		if cell := f["at"].Required().List(); len(cell) == 2 {
			b.col, b.row = cell[0].Required().Int(0, figure.MaxGrid-1), cell[1].Required().Int(0, figure.MaxGrid-1)
		} else if f["at"].Given() {
			p.log.Add(f["at"].At, "Write `at: [2, 0]`.", "at must be a column and a row")
		}
		add(&l.boxes, b, p.log)
	}
}

func (p *parser) figure(l *layer, fields map[string]source.Value) {
	p.boxes(l, fields["boxes"], yamlText)
	for _, v := range fields["arrows"].List() {
		f := v.Fields("id", "from", "to", "label", "ask", "caption")
		add(&l.arrows, arrow{
			entry:   p.entry(f["id"]),
			from:    reference(f["from"]),
			to:      reference(f["to"]),
			label:   yamlText(f["label"], markdown.Plain, p.log),
			ask:     yamlText(f["ask"], markdown.Block, p.log),
			caption: yamlText(f["caption"], markdown.Block, p.log),
		}, p.log)
	}
}

// reference reads an id that refers to something else. It is checked later, once twists are merged.
func reference(v source.Value) entry { return entry{v.Required().Text(), v.At} }
