package catalog

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"caseload.example/caseload.git/internal/text/source"
)

// with returns l with a twist laid over it, and changes neither.
func (l *layer) with(twist *layer, log *source.Log) *layer {
	d := &dropper{wanted: ids(twist.drops)}
	dives := keep(d, "dive/", l.dives)
	for i, dive := range dives {
		dives[i].steps = keep(d, "step/"+dive.id+"/", dive.steps)
	}
	numbers := slices.DeleteFunc(slices.Clone(l.numbers), func(n number) bool {
		return n.estimate != nil && d.drops("estimate/"+n.id)
	})
	merged := &layer{
		twist:      twist.twist,
		at:         twist.at,
		rubricAt:   twist.rubricAt,
		stressFile: l.stressFile.Patch(twist.stressFile),
		numbers:    overlay(numbers, twist.numbers, replace),
		sections:   l.sections.with(twist.sections),
		questions:  overlay(keep(d, "question/", l.questions), twist.questions, replace),
		dives:      overlay(dives, twist.dives, mergeDive),
		failures:   overlay(keep(d, "failure/", l.failures), twist.failures, replace),
		followUps:  overlay(keep(d, "follow-up/", l.followUps), twist.followUps, replace),
		boxes:      overlay(keep(d, "box/", l.boxes), twist.boxes, replace),
		arrows:     overlay(keep(d, "arrow/", l.arrows), twist.arrows, replace),
		points:     overlay(keep(d, "point/", l.points), twist.points, replace),
	}
	for _, drop := range twist.drops {
		if !slices.Contains(d.offered, drop.id) {
			log.Add(drop.at, d.suggest(drop.id), "there is no %.140q to drop", drop.id)
		}
	}
	merged.ownPoints = ids(twist.points)
	return merged
}

// dropper removes what a twist drops, and remembers all that it could have dropped.
type dropper struct {
	wanted, offered []string
}

func (d *dropper) drops(name string) bool {
	d.offered = append(d.offered, name)
	return slices.Contains(d.wanted, name)
}

func (d *dropper) suggest(name string) string {
	// The rubric names its points without a prefix.
	id, isPoint := strings.CutPrefix(name, "point/")
	var known []string
	for _, offer := range d.offered {
		if offer, point := strings.CutPrefix(offer, "point/"); point == isPoint {
			known = append(known, offer)
		}
	}
	return source.Suggest(id, known)
}

// keep returns a copy of list without what is dropped.
func keep[T keyed](d *dropper, prefix string, list []T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(e T) bool { return d.drops(prefix + e.key().id) })
}

// overlay merges each of top into the entry of base with its id, or adds it at the end.
func overlay[T keyed](base, top []T, merge func(under, over T) T) []T {
	all := slices.Clone(base)
	for _, over := range top {
		if i := index(all, over.key().id); i >= 0 {
			all[i] = merge(all[i], over)
		} else {
			all = append(all, over)
		}
	}
	return all
}

func replace[T any](_, over T) T { return over }

func mergeDive(under, over item) item {
	return item{
		entry: over.entry,
		title: cmp.Or(over.title, under.title),
		texts: under.texts.with(over.texts),
		steps: overlay(under.steps, over.steps, replace),
	}
}

func (ts texts) with(top texts) texts {
	all := maps.Clone(ts)
	maps.Copy(all, top)
	return all
}
