package kafka

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Assignor is a strategy of the classic group protocol.
type Assignor string

// The assignors, by their protocol names.
const (
	RangeAssignor             Assignor = "range"
	RoundRobinAssignor        Assignor = "roundrobin"
	CooperativeStickyAssignor Assignor = "cooperative-sticky"
)

// Assignors lists them all, the Java default first.
var Assignors = []Assignor{RangeAssignor, RoundRobinAssignor, CooperativeStickyAssignor}

// TopicPartition is one partition of a topic.
type TopicPartition struct {
	Topic     string
	Partition int
}

func (p TopicPartition) String() string { return p.Topic + "-" + strconv.Itoa(p.Partition) }

// ParseTopicPartition reads a name such as "audit-log-3".
func ParseTopicPartition(name string) (TopicPartition, bool) {
	dash := strings.LastIndex(name, "-")
	number, err := strconv.Atoi(name[dash+1:])
	return TopicPartition{name[:max(0, dash)], number}, dash > 0 && err == nil
}

// Assignment is each member's partitions.
type Assignment map[string][]TopicPartition

// Owners returns the member that holds each partition.
func (a Assignment) Owners() map[TopicPartition]string {
	owners := map[TopicPartition]string{}
	for member, held := range a {
		for _, p := range held {
			owners[p] = member
		}
	}
	return owners
}

// Group is a consumer group about to rebalance. It has no racks or static members.
type Group struct {
	Topics  map[string]int      // partition counts
	Members map[string][]string // subscriptions
	Owned   Assignment          // the last generation, with one owner a partition
}

// Assign returns the first round's assignment and the settled one. They differ
// only for the cooperative assignor, whose first round gives nobody a partition
// that another member must first give up.
func (g Group) Assign(assignor Assignor) (first, settled Assignment) {
	first, settled = g.round(assignor)
	// Revoking a partition starts another round. Two rounds are usual, and the cap only rules out an endless loop.
	g.Owned = first
	for range 10 {
		if len(g.Owned.Owners()) == len(settled.Owners()) {
			break
		}
		g.Owned, settled = g.round(assignor)
	}
	return first, settled
}

// round returns what one rebalance assigns, and its target, which also has the partitions that must first be revoked.
func (g Group) round(assignor Assignor) (given, target Assignment) {
	members, topics := slices.Sorted(maps.Keys(g.Members)), slices.Sorted(maps.Keys(g.Topics))
	topics = slices.DeleteFunc(topics, func(topic string) bool { return len(g.subscribers(members, topic)) == 0 })
	given, target = Assignment{}, Assignment{}
	for _, member := range members {
		target[member] = nil
	}
	switch assignor {
	case RangeAssignor:
		g.assignRange(members, topics, target)
	case RoundRobinAssignor:
		g.assignRoundRobin(members, topics, target)
	case CooperativeStickyAssignor:
		g.assignSticky(members, topics, target)
	}
	owners := g.Owned.Owners()
	for member, held := range target {
		slices.SortFunc(held, func(a, b TopicPartition) int {
			return cmp.Or(cmp.Compare(a.Topic, b.Topic), a.Partition-b.Partition)
		})
		given[member] = slices.DeleteFunc(slices.Clone(held), func(p TopicPartition) bool {
			owner, owned := owners[p]
			_, present := g.Members[owner]
			return assignor == CooperativeStickyAssignor && owned && present && owner != member
		})
	}
	return given, target
}

func (g Group) subscribers(members []string, topic string) []string {
	return slices.DeleteFunc(slices.Clone(members), func(m string) bool { return !slices.Contains(g.Members[m], topic) })
}

func (g Group) assignRange(members, topics []string, into Assignment) {
	for _, topic := range topics {
		subscribers, next := g.subscribers(members, topic), 0
		for i, member := range subscribers {
			for range ceilDiv(g.Topics[topic]-next, len(subscribers)-i) {
				into[member] = append(into[member], TopicPartition{topic, next})
				next++
			}
		}
	}
}

func (g Group) assignRoundRobin(members, topics []string, into Assignment) {
	turn := 0
	for _, topic := range topics {
		for p := 0; p < g.Topics[topic]; turn++ {
			if member := members[turn%len(members)]; slices.Contains(g.Members[member], topic) {
				into[member] = append(into[member], TopicPartition{topic, p})
				p++
			}
		}
	}
}
