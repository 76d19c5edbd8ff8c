package stress

// Frame is the picture after one step of a trace. Events have short labels, such as "1" and "2".
// In a backfill they are the versions of one row, and "D" is its delete.
type Frame struct {
	Actor    string      `json:"actor" enum:"source,publisher,replicas,consumer,effect"`
	Fault    bool        `json:"fault,omitempty" doc:"This step is an injected fault"`
	Source   []Item      `json:"source"`
	Sending  []Item      `json:"sending"`
	Log      []Partition `json:"partitions"`
	Consumer []Item      `json:"consumer"`
	Effect   []Item      `json:"effect" doc:"Each application in order, repeats included"`
	Parked   []Item      `json:"parked"`
}

// Item is an event in one place.
type Item struct {
	Event string `json:"event"`
	Note  string `json:"note,omitempty" doc:"A word or two, such as unsent"`
	Wrong bool   `json:"wrong,omitempty" doc:"It is the violation"`
}

// Partition is one partition's replicas, and the group's committed offset in it.
type Partition struct {
	Name      string    `json:"name"`
	Replicas  []Replica `json:"replicas"`
	Committed int       `json:"committed" doc:"The group's committed offset"`
}

// Replica is one copy of a partition.
type Replica struct {
	Role   string   `json:"role" enum:"leader,follower,lagging,dead"`
	Events []string `json:"events"`
}

// deletedLabel stands for a record that retention or compaction has removed. Its offset stays taken.
const deletedLabel = "×"

// newFrame returns an empty picture, whose lists are [] in JSON.
func newFrame(actor string) Frame {
	return Frame{Actor: actor, Source: []Item{}, Sending: []Item{}, Consumer: []Item{}, Effect: []Item{}, Parked: []Item{}}
}
