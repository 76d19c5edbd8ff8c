package api_test

import "testing"

func TestLiveTools(t *testing.T) {
	const group = `"topics": {"t": 2}, "members": {"a": ["t"], "b": ["t"], "c": []}`
	const write = `"replication_factor": 3, "min_insync_replicas": 2`
	run(t, start(t), "/tools", []exchange{
		{"POST /partition", `{"key": "acct-3", "partitions": 4}`, 200, has(`{"murmur2":-1041758481,"java":3,"crc32":1,"fnv1a":2}`)},
		{"POST /partition", `{"key": "", "partitions": 4}`, 200, has(`"murmur2":275646681`)},
		{"POST /partition", `{"key": "a", "partitions": 0}`, 422, has("partitions")},
		{"POST /partition", `{"key": "a", "partitions": 12.0}`, 422, has("(partitions: expected integer", "!Go struct")},
		{"POST /partition", `{"key": "a", "partitions": 3000000000}`, 422, has("2147483647")},
		{"POST /partition", `{"key": null, "partitions": 3}`, 422, has("key")},
		{"POST /assign", `{"assignor": "Round-Robin", ` + group + `}`, 200, has(`"assignment":{"a":["t-0"],"b":["t-1"],"c":[]}`)},
		{"POST /assign", `{"assignor": "cooperative-sticky", ` + group + `, "owned": {"b": ["t-0", "t-1"]}}`, 200,
			has(`"assignment":{"a":["t-0"],"b":["t-1"]`, `"first_round":{"a":[],"b":["t-1"]`)},
		{"POST /assign", `{"assignor": "fair", ` + group + `}`, 422, has("roundrobin")},
		{"POST /assign", `{"assignor": "range", ` + group + `, "owned": {"a": ["t"]}}`, 422, has("orders-0")},
		{"POST /assign", `{"assignor": "range", ` + group + `, "owned": {"a": ["t-0"], "b": ["t-0"]}}`, 422, has("one owner")},
		{"POST /assign", `{"assignor": "range", "topics": {"t": 2000000000}, "members": {"a": ["t"]}}`, 422, has("5000")},
		{"POST /assign", `{"assignor": "range", "topics": {"t": 2}, "members": {"a": ["u"]}}`, 422, has("not in topics")},
		{"POST /durability", `{` + write + `, "isr_size": 1, "acks": "all"}`, 200, has(`{"outcome":"NOT_ENOUGH_REPLICAS","visible_to_consumers":false}`)},
		{"POST /durability", `{` + write + `, "isr_size": 1, "acks": 1}`, 200, has(`{"outcome":"accepted","visible_to_consumers":false}`)},
		{"POST /durability", `{` + write + `, "isr_size": 4, "acks": "1"}`, 422, has("1 to 3")},
		{"POST /durability", `{` + write + `, "isr_size": 3, "acks": "2"}`, 422, has("acks")},
	})
}
