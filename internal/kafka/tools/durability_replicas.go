package tools

import (
	"fmt"
	"slices"

	"caseload.example/caseload.git/internal/kafka"
)

type replica struct {
	stopped, slow bool
	inSync        bool
	eligible      bool  // out of the ISR, but known to hold everything committed
	log           []int // record numbers
}

// replicaSet simulates one partition under broker failures, with eligible leader replicas on.
type replicaSet struct {
	replicas     []*replica
	leader       *replica
	minISR       int
	acks         kafka.Acks
	unclean      bool
	committed    []int // what consumers can read
	acknowledged []int // what the producer believes was written
	sent         int
}

func newReplicaSet(replicas, minISR int, acks kafka.Acks, unclean bool) *replicaSet {
	s := &replicaSet{minISR: kafka.EffectiveMinISR(minISR, replicas), acks: acks, unclean: unclean}
	for range replicas {
		s.replicas = append(s.replicas, &replica{inSync: true})
	}
	s.leader = s.replicas[0]
	return s
}

func (s *replicaSet) isrSize() (n int) {
	for _, r := range s.replicas {
		if r.inSync {
			n++
		}
	}
	return n
}

// apply makes one broker "stop", "slow" or "start", and describes any election that follows.
func (s *replicaSet) apply(verb string, r *replica) (description string) {
	r.stopped, r.slow = verb == "stop", verb == "slow"
	if verb != "start" && r.inSync {
		r.inSync = false
		r.eligible = s.isrSize() < s.minISR
	}
	if s.leader == nil || s.leader.stopped {
		description = s.elect()
	}
	s.replicate()
	return description
}

func (s *replicaSet) elect() (description string) {
	for _, election := range []struct {
		description string
		canLead     func(*replica) bool
	}{
		{"from the ISR", func(r *replica) bool { return r.inSync }},
		{"as an eligible leader replica, which holds everything committed", func(r *replica) bool { return r.eligible }},
		{"uncleanly", func(*replica) bool { return s.unclean }},
	} {
		if i := slices.IndexFunc(s.replicas, func(r *replica) bool { return !r.stopped && election.canLead(r) }); i >= 0 {
			s.leader = s.replicas[i]
			if !s.leader.inSync && !s.leader.eligible {
				s.forgetEligible()
			}
			s.leader.inSync, s.leader.eligible, s.leader.slow = true, false, false
			s.committed = slices.DeleteFunc(s.committed, func(record int) bool { return !slices.Contains(s.leader.log, record) })
			return fmt.Sprintf(" Broker %d is elected %s.", i+1, election.description)
		}
	}
	s.leader = nil
	return " No running replica may lead."
}

func (s *replicaSet) forgetEligible() {
	for _, r := range s.replicas {
		r.eligible = false
	}
}

// replicate lets healthy followers match the leader, dropping whatever it lacks.
func (s *replicaSet) replicate() {
	if s.leader == nil {
		return
	}
	for _, r := range s.replicas {
		if !r.stopped && !r.slow {
			r.log, r.inSync, r.eligible = slices.Clone(s.leader.log), true, false
		}
	}
	if s.isrSize() >= s.minISR {
		s.committed = slices.Clone(s.leader.log)
		s.forgetEligible()
	}
}

// write sends the next record.
func (s *replicaSet) write() (outcome kafka.Outcome, visible bool) {
	s.sent++
	outcome, visible = kafka.Produce(len(s.replicas), s.minISR, s.isrSize(), s.acks)
	if outcome == kafka.Accepted {
		s.leader.log, s.acknowledged = append(s.leader.log, s.sent), append(s.acknowledged, s.sent)
		s.replicate()
	}
	return outcome, visible
}

// lost returns the records reported as written that the leader lacks.
func (s *replicaSet) lost() []int {
	return slices.DeleteFunc(slices.Clone(s.acknowledged), func(record int) bool { return s.leader == nil || slices.Contains(s.leader.log, record) })
}
