package diagram

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/draw/figure"
	"caseload.example/caseload.git/internal/problem"
)

const checkout = `user -> checkout api: POST /orders
checkout api -> orders db: order + outbox
orders db -> relay -> order events: OrderPlaced
order events -> payment, inventory
payment -> PSP: charge
payment -> payments db
inventory -> stock cache
The relay can resend, so consumers dedupe.
`

func parse(t testing.TB, text string) Diagram {
	t.Helper()
	d, err := Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return d
}

func TestArrowsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"checkout -> orders: OrderPlaced":            "[{checkout orders OrderPlaced}]",
		"a-->b=>c → d->>e: last: one":                "[{a b } {b c } {c d } {d e last: one}]",
		"a <- b: reads":                              "[{b a reads}]",
		"a <-> b: sync":                              "[{a b sync} {b a }]",
		"a --publishes--> order-svc":                 "[{a order-svc publishes}]",
		"\uFEFF- Order  API -> b\r\n2. order api->c": "[{order api b } {order api c }]",
		"t -> a, b: fan out":                         "[{t a fan out} {t b fan out}]",
		"[a] -> `b`.":                                "[{a b }]",
		"t (key: id, 12 parts) -> b @2,1":            "[{t (key: id, 12 parts) b }]",
		"заказ -> 支付":                                "[{заказ 支付 }]",
	} {
		if d := parse(t, text); fmt.Sprint(d.Arrows) != want || d.Notes != nil {
			t.Errorf("%q gives %v and notes %q, want %s", text, d.Arrows, d.Notes, want)
		}
	}
}

func TestProseIsANote(t *testing.T) {
	for _, text := range []string{
		"If the relay crashes -> we resend", "Risk: broker down -> lost data", "# a -> b", "// a -> b", "a ->", "-> b",
		"lag > 5 min", "rate <= 5k", "Postgres (database)", "- [ ] ask about scale", "the one thing that must never happen -> double charge",
	} {
		if d := parse(t, text); d.Boxes != nil || !slices.Equal(d.Notes, []string{text}) {
			t.Errorf("%q gives %+v", text, d)
		}
	}
}

func TestKindsAreGivenOrGuessed(t *testing.T) {
	for name, want := range map[string]figure.Kind{
		"orders": figure.Service, "orders [Topic]": figure.Topic, "orders (db) @1,1": figure.Database, "redis @1,1 [ext]": figure.External,
		"user db": figure.Database, "outbox relay": figure.Service, "user profile": figure.Service, "Users": figure.Client,
		"orders.v1": figure.Topic, "OrdersDB": figure.Database, "PostgreSQL": figure.Database, "session-cache": figure.Cache,
	} {
		if got := parse(t, name+" -> x").Boxes[0].Kind; got != want {
			t.Errorf("%q is a %s, want %s", name, got, want)
		}
	}
}

func TestLayoutWrapsAndHoldsStillAsLinesAreAdded(t *testing.T) {
	var text string
	var before []figure.Box
	for line := range strings.Lines(checkout) {
		text += line
		d := parse(t, text)
		if !slices.Equal(d.Boxes[:len(before)], before) {
			t.Fatalf("%q moved boxes from %v to %v", line, before, d.Boxes)
		}
		if flaws := d.Check(); flaws != nil || slices.ContainsFunc(d.Boxes, func(b figure.Box) bool { return b.Col >= columns }) {
			t.Fatalf("after %q: %v in %v", line, flaws, d.Boxes)
		}
		before = d.Boxes
	}
	for i, b := range before[:columns] {
		if cellOf(b) != (cell{i, 0}) {
			t.Errorf("%v is not in line from the left", b)
		}
	}
}

func TestLimits(t *testing.T) {
	var boxes string
	for i := range MaxBoxes {
		boxes += fmt.Sprintf("b%d [db]\n", i)
	}
	parse(t, boxes)
	for _, text := range []string{boxes + "one more [db]", strings.Repeat("a -> b\n", MaxArrows+1), strings.Repeat("x", MaxBytes+1)} {
		if _, err := Parse(text); problem.KindOf(err) != problem.TooLarge {
			t.Errorf("%.30q gives %v", text, err)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for b.Loop() {
		parse(b, checkout).SVG(figure.Options{Shown: -1, Compact: true, Grid: true})
	}
}

func BenchmarkDrawTheLargest(b *testing.B) {
	var text string
	for i := range MaxArrows {
		text += fmt.Sprintf("b%d -> b%d: label %d\n", i%MaxBoxes, (i*i+7*i+i/MaxBoxes+1)%MaxBoxes, i)
	}
	for b.Loop() {
		edited, err := Apply(text, Edit{Op: "delete", Box: "b0"})
		if err != nil {
			b.Fatal(err)
		}
		parse(b, edited).SVG(figure.Options{Shown: -1, Compact: true, Grid: true})
	}
}
