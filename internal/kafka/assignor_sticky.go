package kafka

import (
	"cmp"
	"slices"
)

// sticky is one round of the cooperative-sticky assignor. With equal subscriptions
// it balances fully, with the fewest moves. With unequal ones it stops, as Kafka
// does, once no single move helps, even if a chain of moves would.
// Members are numbered in the order of their names.
type sticky struct {
	slots []*slot // topics with the fewest subscribers first
	load  []int
	undos int
}

const unassigned = -1

// slot is a partition and the member that it is assigned to.
type slot struct {
	TopicPartition
	subscribers  []int
	owner        int
	initialOwner int // its owner before balancing
}

func (g Group) assignSticky(members, topics []string, into Assignment) {
	s := sticky{load: make([]int, len(members))}
	owners, equal, unsubscribed := g.Owned.Owners(), true, false
	for _, topic := range topics {
		var subscribers []int
		for m, member := range members {
			if slices.Contains(g.Members[member], topic) {
				subscribers = append(subscribers, m)
			}
		}
		equal = equal && len(subscribers) == len(members)
		for number := range g.Topics[topic] {
			p := &slot{TopicPartition: TopicPartition{topic, number}, subscribers: subscribers, owner: unassigned}
			s.slots = append(s.slots, p)
			owner, owned := owners[p.TopicPartition]
			if m, present := slices.BinarySearch(members, owner); owned && present {
				if slices.Contains(subscribers, m) {
					s.assign(p, m)
				} else {
					unsubscribed = true
				}
			}
		}
	}
	slices.SortStableFunc(s.slots, func(a, b *slot) int { return len(a.subscribers) - len(b.subscribers) })
	if equal {
		s.trimToQuota()
	}
	free := slices.DeleteFunc(slices.Clone(s.slots), func(p *slot) bool { return p.owner != unassigned })
	for _, p := range free {
		s.assign(p, s.leastLoaded(p))
	}
	for _, p := range s.slots {
		p.initialOwner = p.owner
	}
	if !unsubscribed {
		s.balance(free) // these had no owner, so moving them revokes nothing
	}
	s.balance(s.slots)
	for _, p := range s.slots {
		into[members[p.owner]] = append(into[members[p.owner]], p.TopicPartition)
	}
}

func (s *sticky) assign(p *slot, member int) {
	if p.owner != unassigned {
		s.load[p.owner]--
	}
	if p.owner = member; member != unassigned {
		s.load[member]++
	}
}

func (s *sticky) leastLoaded(p *slot) int {
	return slices.MinFunc(p.subscribers, func(a, b int) int { return s.load[a] - s.load[b] })
}

// trimToQuota frees what members hold beyond an even share, highest partition numbers first.
func (s *sticky) trimToQuota() {
	if len(s.slots) == 0 {
		return
	}
	quotas, spare := slices.Repeat([]int{len(s.slots) / len(s.load)}, len(s.load)), len(s.slots)%len(s.load)
	for m := range quotas {
		if s.load[m] > quotas[m] && spare > 0 {
			quotas[m]++
			spare--
		}
	}
	for _, p := range slices.SortedFunc(slices.Values(s.slots), func(a, b *slot) int {
		return cmp.Or(b.Partition-a.Partition, cmp.Compare(b.Topic, a.Topic))
	}) {
		if p.owner != unassigned && s.load[p.owner] > quotas[p.owner] {
			s.assign(p, unassigned)
		}
	}
}

// balance moves partitions to subscribers that hold at least two fewer.
func (s *sticky) balance(movable []*slot) {
	for moved := true; moved; {
		moved = false
		for _, p := range movable {
			if to := s.leastLoaded(p); s.load[p.owner] > s.load[to]+1 {
				s.assign(s.partitionToMove(p, to), to)
				moved = true
			}
		}
	}
}

// partitionToMove returns p, unless an earlier move within p's topic went the opposite way and can be undone instead.
// An undo need not improve the balance, so their number is capped to rule out cycles.
func (s *sticky) partitionToMove(p *slot, to int) *slot {
	i := slices.IndexFunc(s.slots, func(q *slot) bool {
		return q.initialOwner == to && q.owner == p.initialOwner && q.owner != to && q.Topic == p.Topic
	})
	if i < 0 || s.undos >= len(s.slots) {
		return p
	}
	s.undos++
	return s.slots[i]
}
