package backfill

import (
	"slices"

	"caseload.example/caseload.git/internal/stress/design"
)

// stage is one step of the copy.
type stage int

const (
	readTable stage = iota
	writeStore
	sendToTopic
	recordEndOffset
	resumeFromOffset
	skipToEnd
	writeLowMark
	writeHighMark
)

func stagesOf(p Params) []stage {
	stages := map[design.Backfill][]stage{
		design.BackfillBesideStream: {readTable, writeStore},
		design.BackfillThenStream:   {readTable, writeStore, skipToEnd},
		design.BackfillThenReplay:   {recordEndOffset, readTable, writeStore, resumeFromOffset},
		design.BackfillIntoTopic:    {readTable, sendToTopic},
		design.BackfillWatermarks:   {writeLowMark, readTable, writeHighMark},
	}[p.Method]
	if p.FromExport { // the export is read first, and a replay starts from the export's position
		rest := slices.DeleteFunc(stages, func(s stage) bool { return s == readTable || s == recordEndOffset })
		return append([]stage{readTable}, rest...)
	}
	return stages
}

func (m model) copyStep(s State) Step {
	next := m.stages[s.stage]
	s.stage++
	switch next {
	case readTable:
		return m.read(s)
	case recordEndOffset:
		s.Topic = ""
		return Step{Kind: Skip, To: s, Text: "The end of " + m.Topic + " is noted."}
	case resumeFromOffset:
		return Step{Kind: Start, To: s, Text: "The copy is done, and " + m.Consumer + " starts from a position before the table was read."}
	case skipToEnd:
		s.Topic = ""
		return Step{Kind: Skip, To: s, Text: "The copy is done, and " + m.Consumer + " starts at the end of " + m.Topic + "."}
	case writeLowMark:
		s.Log += string(LowMark)
		return Step{Kind: Commit, To: s, Text: "A low watermark is written to the database's log."}
	case writeHighMark:
		s.Log += string(HighMark)
		return Step{Kind: Commit, To: s, Text: "A high watermark is written to the database's log."}
	}
	copied := s.Copied
	s.Copied = Absent
	switch {
	case copied == Absent:
		return Step{Kind: Advance, To: s, Text: "The copy has nothing to write."}
	case next == sendToTopic:
		return publish(s, copied, "The copy sends "+m.name(copied)+" to "+m.Topic+".")
	}
	return m.write(Step{Kind: Load, Version: copied, To: s}, "The copy")
}

func (m model) read(s State) Step {
	if s.Table == Deleted {
		return Step{Kind: Advance, To: s, Text: "The copy finds no " + m.Row + " in the table."}
	}
	s.Copied = s.Table
	if m.FromExport {
		return Step{Kind: Advance, To: s, Text: "The export is taken, with " + m.name(s.Copied) + "."}
	}
	return Step{Kind: Advance, To: s, Text: "The copy reads " + m.name(s.Copied) + " from the table."}
}
