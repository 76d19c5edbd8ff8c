package tools

import (
	"fmt"

	"caseload.example/caseload.git/internal/kafka"
	"caseload.example/caseload.git/internal/text/quantity"
)

const maxBrokers = 1000

var clusterSizing = Tool{
	Name: "cluster-sizing", Title: "Cluster sizing",
	Summary: "Size disk and network with a broker down, and find how old the oldest record really gets.",
	fields: []Field{
		amountField("mean", "Mean writes, as stored", "20 MB/s", quantity.ByteRate),
		amountField("peak", "Peak writes", "60 MB/s", quantity.ByteRate),
		amountField("retention", "Retention", "7 days", quantity.Duration),
		countField("partitions", "Partitions", "48", 1, 1e6),
		countField("replicas", "Replication factor", "3", 1, 9),
		countField("groups", "Consumer groups", "3", 0, 10_000),
		countField("brokers", "Brokers", "6", 1, maxBrokers),
		amountField("disk", "Disk per broker", "10 TB", quantity.Bytes),
		amountField("network", "Network per broker, each way", "1.25 GB/s", quantity.ByteRate),
		percentField("use", "Run at no more than", "70%", 1),
		amountField("segment", "Segment size", "1 GiB", quantity.Bytes),
		amountField("roll", "Segment time", "7 days", quantity.Duration),
		amountField("local", "Local retention", "", quantity.Duration).optionalWithHelp("For tiered storage. Leave it empty to keep everything on the brokers."),
	},
	Assumptions: []string{
		"There is one topic. Its traffic, leaders and replicas are spread evenly, and it is not compacted.",
		"Every group reads everything once. Replays and rebuilding a broker need network on top.",
		"Indexes and the wait of up to 5 minutes for the next retention check are left out.",
		"CPU, page cache and disk speed are not modeled. Any of them can run out first.",
	},
	run: runClusterSizing,
}

func runClusterSizing(f *form) *Result {
	mean, peak, use := f.number("mean"), f.number("peak"), f.number("use")
	partitions, replicas, brokers := f.integer("partitions"), f.integer("replicas"), f.integer("brokers")
	t := kafka.Topic{
		Delete: true, Retention: f.number("retention"), RetentionBytes: kafka.Unlimited, SegmentBytes: f.number("segment"), SegmentTime: f.number("roll"),
		RemoteStorage: f.number("local") > 0, LocalRetention: f.number("local"), LocalRetentionBytes: kafka.Unlimited,
	}
	switch {
	case peak < mean:
		return f.refuse("peak", "The peak cannot be below the mean. Use %s or more.", byteRate(mean))
	case replicas > brokers:
		return f.refuse("brokers", "Each replica needs its own broker. Use %d or more.", replicas)
	case t.LocalRetention > t.Retention:
		return f.refuse("local", "Local retention cannot exceed retention. Use %s or less.", duration(t.Retention))
	}
	partitionRate := mean / float64(partitions)
	perReplica := t.LocalBytes(partitionRate, 0)
	usage := func(n int) (disk, in, out float64) {
		up := max(1, n-1)
		copies, busy := float64(min(replicas, up)), float64(min(up, partitions*replicas))
		return perReplica * float64(kafka.ReplicasOnFullestBroker(partitions, replicas, n)),
			peak * copies / busy, peak * (copies - 1 + f.number("groups")) / float64(min(up, partitions))
	}
	load := func(n int) float64 {
		disk, in, out := usage(n)
		return max(disk/f.number("disk"), max(in, out)/f.number("network"))
	}
	disk, in, out := usage(brokers)
	needed := smallestSufficient(replicas, maxBrokers, func(n int) bool { return loadTone(load(n), use) == good })

	r := &Result{}
	limit, advice := "Disk", fmt.Sprintf("To stay within %s, you need at least %s.", percent(use), plural(needed, "broker"))
	if disk/f.number("disk") < load(brokers) {
		limit = "The network"
	}
	if needed == 0 {
		advice = fmt.Sprintf("No count up to %s stays within %s: add partitions, or use larger brokers.", plural(maxBrokers, "broker"), percent(use))
	}
	r.setHeadline(loadTone(load(brokers), use), "%s is the limit, at %s of a broker's capacity. %s", limit, percent(load(brokers)), advice)
	r.Figures = []Figure{{"On all disks", size(perReplica * float64(partitions*replicas))}, {"On the fullest broker", size(disk)}, {"Oldest record", duration(t.OldestRecordAge(partitionRate))}}

	kept := t.Retention
	if t.RemoteStorage {
		kept = t.LocalRetention
		r.Figures = append(r.Figures, Figure{"In object storage", size(t.History(partitionRate) * mean)})
		r.addWorking("Object storage holds one copy: %s × %s = %s. Uploading it is not in the network figures.", byteRate(mean), duration(t.Retention), size(t.History(partitionRate)*mean))
	}
	copies := min(replicas, max(1, brokers-1))
	r.addWorking("One partition: %s ÷ %d = %s. A segment closes after %s, at %s.", byteRate(mean), partitions, byteRate(partitionRate), duration(t.RollTime(partitionRate)), size(t.SegmentSize(partitionRate)))
	r.addWorking("One replica: %s × %s + one segment = %s.", byteRate(partitionRate), duration(kept), size(perReplica))
	r.addWorking("The fullest broker: %d of the %d replicas × %s = %s.", kafka.ReplicasOnFullestBroker(partitions, replicas, brokers), partitions*replicas, size(perReplica), size(disk))
	r.addWorking("In, at the peak: %s × %s, shared by the brokers still up, is %s each.", byteRate(peak), plural(copies, "live replica"), byteRate(in))
	r.addWorking("Out, at the peak: %s × (%s + %s), shared by the leaders still up, is %s each.", byteRate(peak), plural(copies-1, "follower"), plural(f.integer("groups"), "group"), byteRate(out))
	r.addWorking("A segment goes when its newest record expires, so the oldest lives %s + %s = %s.", duration(t.Retention), duration(t.RollTime(partitionRate)), duration(t.OldestRecordAge(partitionRate)))

	meters := &Drawing{Title: "The busiest broker; network is at the peak with one broker down", Legend: []Swatch{{good, "Has headroom"}, {warn, "Above your target"}, {bad, "Does not fit"}}}
	meter := func(name string, used, of float64, format func(float64) string) {
		meters.meter(name, format(used)+" of "+format(of), part{loadTone(used/of, use), used / of})
		meters.add(box(use*100-0.2, float64(meters.Height)-28, 0.4, 20, "mark", "Your target: "+percent(use)))
	}
	meter("Disk", disk, f.number("disk"), size)
	meter("Network in", in, f.number("network"), byteRate)
	meter("Network out", out, f.number("network"), byteRate)
	age := &Drawing{Title: "How long a record can live", Legend: []Swatch{{good, "Retention"}, {warn, "Waiting for its segment to close"}}}
	oldest := t.OldestRecordAge(partitionRate)
	age.meter("Oldest record", duration(t.Retention)+" + "+duration(t.RollTime(partitionRate)), part{good, t.Retention / oldest}, part{warn, t.RollTime(partitionRate) / oldest})
	r.Drawings = []*Drawing{meters, age}
	return r
}
