package catalog

import (
	"slices"

	"go.yaml.in/yaml/v4"

	"caseload.example/caseload.git/internal/content/markdown"
	"caseload.example/caseload.git/internal/rules/rubric"
	"caseload.example/caseload.git/internal/text/source"
)

func readScale(file *source.File, log *source.Log) (scale rubric.Scale) {
	if _, ok := source.YAML(file, log); !ok { // applies the size limits, since a restored backup can hold any scale
		return scale
	}
	if err := yaml.Load([]byte(file.Text), &scale, yaml.WithKnownFields()); err != nil {
		log.Add(file.Start(), "Restore the file.", "the scale cannot be read: %v", err)
	}
	return scale
}

func (p *parser) rubric(scale rubric.Scale, base *layer, twists map[string]*layer) {
	f := p.fields(rubricFile, "points", "twists")
	base.rubricAt = p.files[rubricFile].Start()
	base.points = p.points(scale, f["points"], casePointFields)
	for _, twist := range twists {
		twist.rubricAt = base.rubricAt
	}
	for _, v := range f["twists"].Entries() {
		tf := v.Fields("drop", "points")
		points := p.points(scale, tf["points"], casePointFields)
		twist := twists[v.Name]
		if twist == nil {
			p.log.Add(v.At, source.Suggest(v.Name, sortedKeys(twists)), "the case has no folder twists/%.70s", v.Name)
			continue
		}
		twist.rubricAt, twist.points = v.At, points
		for _, id := range tf["drop"].List() {
			twist.drops = append(twist.drops, entry{"point/" + id.Text(), id.At})
		}
	}
}

var (
	promptPointFields = []string{"id", "text", "dimension", "level", "weight", "trap", "drill", "lesson"}
	casePointFields   = append(slices.Clip(promptPointFields), "taught_in", "estimates", "verdicts")
)

func (p *parser) points(scale rubric.Scale, list source.Value, fields []string) []point {
	var points []point
	for _, v := range list.List() {
		f := v.Fields(fields...)
		pt := point{
			entry:    p.entry(f["id"]),
			text:     yamlText(f["text"].Required(), markdown.Inline, p.log),
			taughtIn: entry{id: "outline"},
			lesson:   entry{f["lesson"].Text(), f["lesson"].At},
		}
		if taughtIn, ofCase := f["taught_in"]; ofCase {
			pt.taughtIn = reference(taughtIn)
		}
		pt.scored = rubric.Point{
			ID:        pt.id,
			Dimension: f["dimension"].Required().OneOf(dimensionIDs(scale)...),
			Level:     f["level"].Required().OneOf(levelIDs(scale)...),
			Weight:    f["weight"].Required().Int(1, 3),
			Trap:      f["trap"].Bool(),
		}
		pt.estimates, pt.verdicts = mapSlice(f["estimates"].List(), reference), mapSlice(f["verdicts"].List(), reference)
		if f["drill"].Required().Given() {
			drill := f["drill"].Fields("question", "answer")
			pt.question = yamlText(drill["question"].Required(), markdown.Block, p.log)
			pt.answer = yamlText(drill["answer"].Required(), markdown.Block, p.log)
		}
		add(&points, pt, p.log)
	}
	return points
}

func dimensionIDs(scale rubric.Scale) []string {
	return mapSlice(scale.Dimensions, func(d rubric.Dimension) string { return d.ID })
}

func levelIDs(scale rubric.Scale) []string {
	return mapSlice(scale.Levels, func(l rubric.Level) string { return l.ID })
}
