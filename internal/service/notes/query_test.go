package notes

import (
	"html/template"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/problem"
)

func query(t *testing.T, text string) Query {
	t.Helper()
	q, err := ParseQuery(text)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func TestSearchFindsAndMarks(t *testing.T) {
	for _, c := range []struct{ query, text, want string }{
		{"OUTBOX relay", "The relay reads the outbox", "The <mark>relay</mark> reads the <mark>outbox</mark>"},
		{"outbox saga", "The relay reads the outbox", ""},
		{"strasse", "Die Straße", "Die <mark>Straße</mark>"},
		{"cafe", "Cafe\u0301 CAFÉ!", "<mark>Cafe\u0301</mark> <mark>CAFÉ</mark>!"},
		{"ΟΔΟΣ", "οδός", "<mark>οδός</mark>"},
		{"ключ", "İ КЛЮЧ", "İ <mark>КЛЮЧ</mark>"},
		{"分区\u3000顺序", "按分区保证顺序", "按<mark>分区</mark>保证<mark>顺序</mark>"},
		{"कम", "काम", ""},
		{`"can't",`, "I can’t", "I <mark>can’t</mark>"},
		{"abc bcd", "abcde", "<mark>abcd</mark>e"},
		{"<b>", "a <b> & c", "a <mark>&lt;b&gt;</mark> &amp; c"},
		{"amp", "a & b", ""},
		{"% .*", "100%", ""},
		{" \xff", "<i>", "&lt;i&gt;"},
	} {
		q := query(t, c.query)
		if q.matches(c.text) != (c.want != "") {
			t.Errorf("%q in %q: found is %t", c.query, c.text, c.want == "")
		}
		if got := string(q.Mark(c.text)); c.want != "" && got != c.want {
			t.Errorf("%q in %q: got %s, want %s", c.query, c.text, got, c.want)
		}
	}
}

func TestMarkingLeavesTagsAndEntitiesWhole(t *testing.T) {
	const content template.HTML = `<p>Set <code class="code">acks</code>=all &amp; code</p>`
	const want = `<p>Set <code class="code"><mark>acks</mark></code><mark>=all</mark> &amp; <mark>code</mark></p>`
	if got := query(t, "acks=all code amp class").MarkHTML(content); got != want {
		t.Errorf("got %s", got)
	}
}

func TestALongSearchIsRefused(t *testing.T) {
	query(t, strings.Repeat("é", MaxQuery))
	if _, err := ParseQuery(strings.Repeat("é", MaxQuery+1)); problem.KindOf(err) != problem.Invalid {
		t.Errorf("got %v", err)
	}
}
