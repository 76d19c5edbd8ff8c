package kafka

// OffsetsRetention is how long, in seconds, an empty group keeps its offsets.
const OffsetsRetention = 7 * 24 * 3600.0

// These methods describe one partition under a steady byteRate. They leave out
// the wait of up to 5 minutes for the next retention check.

// RollTime is how long a segment stays open.
func (t Topic) RollTime(byteRate float64) float64 {
	return min(t.SegmentTime, t.SegmentBytes/byteRate)
}

// SegmentSize is how large a segment is when it closes.
func (t Topic) SegmentSize(byteRate float64) float64 {
	return min(t.SegmentBytes, t.SegmentTime*byteRate)
}

// History is the age up to which records are never deleted by time or size.
// Compaction may remove superseded ones sooner.
func (t Topic) History(byteRate float64) float64 {
	if !t.Delete {
		return Unlimited
	}
	if byteRate <= 0 {
		return t.Retention
	}
	return min(t.Retention, t.RetentionBytes/byteRate)
}

// OldestRecordAge is the greatest age a record reaches. A segment goes only
// when its newest record has expired, so its first one outlives History.
func (t Topic) OldestRecordAge(byteRate float64) float64 {
	return t.History(byteRate) + t.RollTime(byteRate)
}

// RetainedBytes is the most that one copy of the partition holds across both
// tiers, with segment overshoot. liveBytes is the size of the latest record of
// each of its keys, and counts only under compaction.
func (t Topic) RetainedBytes(byteRate, liveBytes float64) float64 {
	if byteRate <= 0 {
		return 0
	}
	kept := t.History(byteRate) * byteRate
	if t.Compact {
		// By default the cleaner waits until half of the log is dirty.
		kept = min(kept, 2*liveBytes+t.MinCompactionLag*byteRate)
	}
	return kept + t.SegmentSize(byteRate)
}

// LocalBytes is the part of RetainedBytes on each replica's own disk.
func (t Topic) LocalBytes(byteRate, liveBytes float64) float64 {
	if t.RemoteStorage {
		t.Retention, t.RetentionBytes = min(t.Retention, t.LocalRetention), min(t.RetentionBytes, t.LocalRetentionBytes)
	}
	return t.RetainedBytes(byteRate, liveBytes)
}
