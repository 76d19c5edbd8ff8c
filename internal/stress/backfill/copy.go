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
	noteEnd
	resumeFromNote
	skipToEnd
	writeLowMark
	writeHighMark
)

func stagesOf(p Params) []stage {
	stages := map[design.Backfill][]stage{
		design.BackfillBesideStream: {readTable, writeStore},
		design.BackfillThenStream:   {readTable, writeStore, skipToEnd},
		design.BackfillThenReplay:   {noteEnd, readTable, writeStore, resumeFromNote},
		design.BackfillIntoTopic:    {readTable, sendToTopic},
		design.BackfillWatermarks:   {writeLowMark, readTable, writeHighMark},
	}[p.Method]
	if p.FromExport { // a replay then starts from the export's own position
		rest := slices.DeleteFunc(stages, func(s stage) bool { return s == readTable || s == noteEnd })
		return append([]stage{readTable}, rest...)
	}
	return stages
}

func (r racer) copyStep(s State) Step {
	next := r.stages[s.stage]
	s.stage++
	switch next {
	case readTable:
		return r.read(s)
	case noteEnd:
		s.Topic = ""
		return Step{Kind: Skip, To: s, Says: "The end of " + r.Topic + " is noted."}
	case resumeFromNote:
		return Step{Kind: Start, To: s, Says: "The copy is done, and " + r.Consumer + " starts from a position before the table was read."}
	case skipToEnd:
		s.Topic = ""
		return Step{Kind: Skip, To: s, Says: "The copy is done, and " + r.Consumer + " starts at the end of " + r.Topic + "."}
	case writeLowMark:
		s.Log += string(LowMark)
		return Step{Kind: Commit, To: s, Says: "A low watermark is written to the database's log."}
	case writeHighMark:
		s.Log += string(HighMark)
		return Step{Kind: Commit, To: s, Says: "A high watermark is written to the database's log."}
	}
	copied := s.Copied
	s.Copied = Absent
	switch {
	case copied == Absent:
		return Step{Kind: Carry, To: s, Says: "The copy has nothing to write."}
	case next == sendToTopic:
		return publish(s, copied, "The copy sends "+r.name(copied)+" to "+r.Topic+".")
	}
	return r.write(Step{Kind: Load, Version: copied, To: s}, "The copy")
}

func (r racer) read(s State) Step {
	if s.Table == Deleted {
		return Step{Kind: Carry, To: s, Says: "The copy finds no " + r.Row + " in the table."}
	}
	s.Copied = s.Table
	if r.FromExport {
		return Step{Kind: Carry, To: s, Says: "The export is taken, with " + r.name(s.Copied) + "."}
	}
	return Step{Kind: Carry, To: s, Says: "The copy reads " + r.name(s.Copied) + " from the table."}
}
