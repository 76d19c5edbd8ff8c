package api

import (
	"context"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"caseload.example/caseload.git/internal/kafka"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/account"
)

func addKafkaTools(api huma.API) {
	handle(api, op("partition-key", "POST /tools/partition", "Find a key's partition with each client's hash"), partitionKey)
	handle(api, op("assign-partitions", "POST /tools/assign", "Assign partitions to a group's members"), assignPartitions)
	handle(api, op("try-write", "POST /tools/durability", "Find what becomes of a write"), tryWrite)
}

const maxKeyBytes = 256 << 10

type partitionRequest struct {
	Key        string `json:"key" example:"acct-1" doc:"Hashed as UTF-8, untrimmed; up to 256 KB"`
	Partitions int    `json:"partitions" minimum:"1" maximum:"2147483647" example:"12"`
}

type keyPartitions struct {
	Murmur2 int32 `json:"murmur2" doc:"The signed hash"`
	Java    int   `json:"java" doc:"Also librdkafka's murmur2_random"`
	CRC32   int   `json:"crc32" doc:"librdkafka's consistent; its default, consistent_random, differs only by spreading empty keys"`
	FNV1a   int   `json:"fnv1a" doc:"librdkafka's fnv1a_random"`
}

func partitionKey(_ context.Context, _ account.User, in *struct{ Body partitionRequest }) (*reply[keyPartitions], error) {
	key, n := []byte(in.Body.Key), in.Body.Partitions
	if len(key) > maxKeyBytes {
		return nil, problem.New(problem.TooLarge, "The key is over 256 KB. Send a shorter one.")
	}
	return replyWith(keyPartitions{kafka.Murmur2Hash(key), kafka.Murmur2.Partition(key, n), kafka.CRC32.Partition(key, n), kafka.FNV1a.Partition(key, n)}, nil)
}

// acksText takes 1 as well as "1".
type acksText string

func (a *acksText) UnmarshalJSON(data []byte) error {
	*a = acksText(strings.Trim(string(data), `"`))
	return nil
}

func (acksText) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Description: `"0", "1", "all" or "-1", as a string or a number`}
}

type writeRequest struct {
	ReplicationFactor int      `json:"replication_factor" minimum:"1" maximum:"32767" example:"3"`
	MinInsyncReplicas int      `json:"min_insync_replicas" minimum:"1" maximum:"2147483647" example:"2"`
	ISRSize           int      `json:"isr_size" minimum:"1" example:"2" doc:"Replicas in sync, counting the leader"`
	Acks              acksText `json:"acks"`
}

type writeOutcome struct {
	Outcome            kafka.Outcome `json:"outcome" enum:"accepted,NOT_ENOUGH_REPLICAS"`
	VisibleToConsumers bool          `json:"visible_to_consumers"`
}

func tryWrite(_ context.Context, _ account.User, in *struct{ Body writeRequest }) (*reply[writeOutcome], error) {
	w := in.Body
	acks, ok := kafka.ParseAcks(string(w.Acks))
	if !ok {
		return nil, problem.New(problem.Invalid, `acks cannot be %.40q. Use "0", "1" or "all".`, w.Acks)
	}
	if w.ISRSize > w.ReplicationFactor {
		return nil, problem.New(problem.Invalid, "isr_size cannot exceed replication_factor. Use 1 to %d.", w.ReplicationFactor)
	}
	outcome, visible := kafka.Produce(w.ReplicationFactor, w.MinInsyncReplicas, w.ISRSize, acks)
	return replyWith(writeOutcome{outcome, visible}, nil)
}
