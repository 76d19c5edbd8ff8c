package kafka

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func lines(t *testing.T, file string) []string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")
}

func rows(t *testing.T, file string) (all [][]string) {
	t.Helper()
	for _, line := range lines(t, file)[1:] {
		all = append(all, strings.Split(line, "\t"))
	}
	return all
}

func whole(t *testing.T, text string) int {
	t.Helper()
	n, err := strconv.Atoi(text)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestPartitionVectors(t *testing.T) {
	for _, r := range rows(t, "partition-vectors.tsv") {
		key, n := []byte(r[0]), whole(t, r[1])
		got := fmt.Sprint(Murmur2Hash(key), Murmur2.Partition(key, n), CRC32.Partition(key, n), FNV1a.Partition(key, n))
		if want := strings.Join(r[2:], " "); got != want {
			t.Errorf("%q over %d: got %s, want %s", key, n, got, want)
		}
	}
}

func TestProduceVectors(t *testing.T) {
	for _, r := range rows(t, "produce-vectors.tsv") {
		acks, _ := ParseAcks(r[3])
		outcome, visible := Produce(whole(t, r[0]), whole(t, r[1]), whole(t, r[2]), acks)
		if string(outcome) != r[4] || strconv.FormatBool(visible) != r[5] {
			t.Errorf("%v: got %s %v", r, outcome, visible)
		}
	}
}

func TestIdempotenceVectors(t *testing.T) {
	for _, r := range rows(t, "idempotence-vectors.tsv") {
		given := map[string]string{}
		for i, name := range []string{"enable.idempotence", "acks", "retries", maxInFlightSetting, "transactional.id"} {
			if r[i] != "unset" {
				given[name] = r[i]
			}
		}
		p, refusals := ResolveProducer(Java, given)
		if len(refusals) > 0 {
			if r[5] != "error" || !strings.HasPrefix(refusals[0].Setting, r[6]) {
				t.Errorf("%v: refused with %v", r, refusals)
			}
		} else if got := map[bool]string{true: "on", false: "off"}[p.Idempotent]; got != r[5] {
			t.Errorf("%v: got %s", r, got)
		}
	}
}

func TestDefaults(t *testing.T) {
	for _, r := range rows(t, "config-defaults.tsv") {
		scope := Scope(r[1])
		same := func(s Setting) bool { return s.Name == r[0] && s.Default == r[2] && s.Values == r[3] }
		if !slices.ContainsFunc(Settings(scope, Java), same) || !KnownIn(scope, r[0]) || !slices.Contains(Names(scope), r[0]) {
			t.Errorf("%v is not in the table", r)
		}
	}
	if !KnownIn(ConsumerScope, "ssl.truststore.location") || !KnownIn(ProducerScope, "ssl.ca.location") || KnownIn(BrokerScope, "zookeeper.connect") || KnownIn(TopicScope, "acks") {
		t.Error("names are known in the wrong places")
	}
}
