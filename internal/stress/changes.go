package stress

import (
	"fmt"
	"slices"
	"strconv"

	"caseload.example/caseload.git/internal/stress/design"
)

// change is one edit to a design.
type change struct {
	text  string // an imperative sentence that names the field and value
	apply func(*design.Design)
}

func (c change) isIn(list []change) bool {
	return slices.ContainsFunc(list, func(other change) bool { return other.text == c.text })
}

func editCluster(what string, edit func(*design.Cluster)) change {
	return change{"On the cluster, " + what + ".", func(d *design.Design) { edit(&d.Cluster) }}
}

func editTopic(name, what string, edit func(*design.Topic)) change {
	return change{fmt.Sprintf("On topic %s, %s.", name, what), func(d *design.Design) { edit(d.Topic(name)) }}
}

func editProducer(name, what string, edit func(*design.Producer)) change {
	return change{fmt.Sprintf("On producer %s, %s.", name, what), func(d *design.Design) { edit(d.Producer(name)) }}
}

func editConsumer(name, what string, edit func(*design.Consumer)) change {
	return change{fmt.Sprintf("On consumer %s, %s.", name, what), func(d *design.Design) { edit(d.Consumer(name)) }}
}

func putSetting(config *design.Config, name, value string) {
	if *config == nil {
		*config = design.Config{}
	}
	(*config)[name] = value
}

func editTopicSetting(topic, name, value string) change {
	return editTopic(topic, "set "+name+" to "+value, func(t *design.Topic) { putSetting(&t.Config, name, value) })
}

// editTopicTime sets a setting that is in milliseconds.
func editTopicTime(topic, name string, seconds float64) change {
	ms := strconv.FormatFloat(seconds*1000, 'f', 0, 64)
	return editTopic(topic, fmt.Sprintf("set %s to %s (%s)", name, ms, asTime(seconds)), func(t *design.Topic) { putSetting(&t.Config, name, ms) })
}

func setBrokers(n int) change {
	return editCluster(fmt.Sprintf("set brokers to %d", n), func(c *design.Cluster) { c.Brokers = n })
}

func setDisk(disk design.Bytes) change {
	return editCluster("set disk_per_broker to "+asSize(disk), func(c *design.Cluster) { c.DiskPerBroker = disk })
}

func setRackAware() change {
	return editCluster("set rack_aware to true", func(c *design.Cluster) { c.RackAware = true })
}

func setSecondRegion(to design.SecondRegion) change {
	return editCluster("set second_region to "+string(to), func(c *design.Cluster) { c.SecondRegion = to })
}

func setReplicas(topic string, n int) change {
	return editTopic(topic, fmt.Sprintf("set replication_factor to %d", n), func(t *design.Topic) { t.ReplicationFactor = n })
}

func editProducerSetting(producer, name, value string) change {
	return editProducer(producer, "set "+name+" to "+value, func(p *design.Producer) { putSetting(&p.Config, name, value) })
}

func leaveShareGroup(consumer string) change {
	return editConsumer(consumer, "set group to consumer", func(c *design.Consumer) { c.Group = design.ConsumerGroup })
}

func setDedupe(consumer string, dedupe design.Dedupe) change {
	return editConsumer(consumer, "set dedupe to "+string(dedupe), func(c *design.Consumer) { c.Dedupe = dedupe })
}

func setOnFailure(consumer string, mode design.OnFailure) change {
	return editConsumer(consumer, "set on_failure to "+string(mode), func(c *design.Consumer) { c.OnFailure = mode })
}

// edited returns a copy of the file with changes made.
func edited(f *design.File, changes ...change) *design.File {
	copied := *f
	copied.Design = f.Design.Clone()
	for _, c := range changes {
		c.apply(&copied.Design)
	}
	return &copied
}

// smallestPassing tries round numbers above from and up to most, and returns the change for the first that passes, if any.
func smallestPassing(f *design.File, from, most int, passes func(*design.File) bool, changeFor func(int) change) []change {
	for n := from; n < most; {
		n = min(roundUp(float64(n+1)), most)
		if c := changeFor(n); passes(edited(f, c)) {
			return []change{c}
		}
	}
	return nil
}
