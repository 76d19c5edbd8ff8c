package api

import (
	"context"
	"maps"
	"slices"
	"strings"

	"caseload.example/caseload.git/internal/kafka"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/account"
)

const (
	maxAssignMembers    = 200
	maxAssignTopics     = 50
	maxAssignPartitions = 5000
	maxAssignName       = 249 // Kafka's limit for a topic
)

type assignRequest struct {
	Assignor string              `json:"assignor" example:"range" doc:"range, roundrobin or cooperative-sticky"`
	Topics   map[string]int      `json:"topics" doc:"Partition counts: up to 50 topics and 5,000 partitions in all"`
	Members  map[string][]string `json:"members" doc:"Each member's topics: up to 200 members"`
	Owned    map[string][]string `json:"owned,omitempty" doc:"What each member held before, such as orders-0"`
}

type groupAssignment struct {
	Assignment map[string][]string `json:"assignment" doc:"Once settled"`
	FirstRound map[string][]string `json:"first_round" doc:"Under cooperative-sticky, a partition that changes hands is in nobody's list"`
}

func assignPartitions(_ context.Context, _ account.User, in *struct{ Body assignRequest }) (*reply[groupAssignment], error) {
	letters := strings.NewReplacer("-", "", "_", "", " ", "").Replace
	i := slices.IndexFunc(kafka.Assignors, func(a kafka.Assignor) bool { return strings.EqualFold(letters(string(a)), letters(in.Body.Assignor)) })
	if i < 0 {
		return nil, problem.New(problem.Invalid, "There is no assignor %.40q. Use range, roundrobin or cooperative-sticky.", in.Body.Assignor)
	}
	if err := in.Body.check(); err != nil {
		return nil, err
	}
	owned, err := readOwned(in.Body.Owned)
	if err != nil {
		return nil, err
	}
	first, settled := kafka.Group{Topics: in.Body.Topics, Members: in.Body.Members, Owned: owned}.Assign(kafka.Assignors[i])
	return replyWith(groupAssignment{partitionNames(settled), partitionNames(first)}, nil)
}

func (r assignRequest) check() error {
	if len(r.Members) == 0 || len(r.Members) > maxAssignMembers {
		return problem.New(problem.Invalid, "members has %d entries. Give 1 to %d.", len(r.Members), maxAssignMembers)
	}
	if len(r.Topics) > maxAssignTopics {
		return problem.New(problem.Invalid, "topics has %d entries. Give at most %d.", len(r.Topics), maxAssignTopics)
	}
	room := maxAssignPartitions
	for _, topic := range slices.Sorted(maps.Keys(r.Topics)) {
		switch count := r.Topics[topic]; {
		case topic == "" || len(topic) > maxAssignName:
			return problem.New(problem.Invalid, "The topic name %.40q must have 1 to %d characters.", topic, maxAssignName)
		case count < 1:
			return problem.New(problem.Invalid, "Topic %.40q has %d partitions. Give it at least 1.", topic, count)
		case count > room:
			return problem.New(problem.Invalid, "The topics have over %d partitions in all. Use fewer.", maxAssignPartitions)
		default:
			room -= count
		}
	}
	for _, member := range slices.Sorted(maps.Keys(r.Members)) {
		for _, topic := range r.Members[member] {
			if r.Topics[topic] == 0 {
				return problem.New(problem.Invalid, "Member %.40q subscribes to %.40q, which is not in topics. Add it there.", member, topic)
			}
		}
		r.Members[member] = slices.Compact(slices.Sorted(slices.Values(r.Members[member])))
	}
	return nil
}

func readOwned(names map[string][]string) (kafka.Assignment, error) {
	owned, owners := kafka.Assignment{}, map[kafka.TopicPartition]string{}
	for _, member := range slices.Sorted(maps.Keys(names)) {
		for _, name := range names[member] {
			p, ok := kafka.ParseTopicPartition(name)
			if !ok {
				return nil, problem.New(problem.Invalid, "owned has %.40q. Write a topic, a hyphen and a number, such as orders-0.", name)
			}
			if other, taken := owners[p]; taken && other != member {
				return nil, problem.New(problem.Invalid, "Both %.40q and %.40q own %.40q. Give it one owner.", other, member, name)
			}
			owners[p], owned[member] = member, append(owned[member], p)
		}
	}
	return owned, nil
}

func partitionNames(a kafka.Assignment) map[string][]string {
	names := map[string][]string{}
	for member, held := range a {
		names[member] = make([]string, len(held))
		for i, p := range held {
			names[member][i] = p.String()
		}
	}
	return names
}
