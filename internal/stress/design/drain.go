package design

// BriefDrain is the most hardware that a design may use.
type BriefDrain struct {
	MaxBrokers       int   `yaml:"max_brokers" says:"at most %s brokers"`
	MaxDiskPerBroker Bytes `yaml:"max_disk_per_broker" says:"at most %s of disk on a broker"`
}

// JobNeedsDrain is what is asked of a job after the consumer outage. Both times run from the outage's end.
type JobNeedsDrain struct {
	Drain       Duration `yaml:"drain" says:"backlog gone within %s of an outage"`
	FreshWithin Duration `yaml:"fresh_within" says:"on new events within %s of an outage"`
}

// ConsumerDrain is how a consumer returns from an outage.
type ConsumerDrain struct {
	CatchUp CatchUp `yaml:"catch_up"`
}

// CatchUp is the order in which a backlog and new events are read.
type CatchUp string

// The ways to catch up.
const (
	CatchUpInOrder   CatchUp = "in_order"
	CatchUpLiveFirst CatchUp = "live_first" // the backlog gets the capacity that new events leave
)

// Values lists the ways to catch up.
func (CatchUp) Values() []string { return toStrings(CatchUpInOrder, CatchUpLiveFirst) }
