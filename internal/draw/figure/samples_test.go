package figure

import (
	"fmt"
	"math/rand/v2"
)

var checkout = Figure{
	Boxes: []Box{
		{"buyer", "Buyer", Client, 0, 0}, {"api", "Checkout service", Service, 1, 0},
		{"db", "Orders and outbox", Database, 2, 0}, {"relay", "Debezium connector", Service, 3, 0},
		{"status", "Order status cache", Cache, 0, 1}, {"saga", "Order orchestrator", Service, 1, 1},
		{"orders", "orders.events", Topic, 3, 1}, {"results", "payments.results", Topic, 1, 2},
		{"pay", "Payment service", Service, 2, 2}, {"psp", "Card processor", External, 3, 2},
	},
	Arrows: []Arrow{
		{"buyer", "api", "POST /orders"}, {"api", "db", "one transaction"}, {"db", "relay", "WAL"},
		{"relay", "orders", "OrderPlaced"}, {"orders", "pay", "group: payments"}, {"pay", "psp", "charge with key"},
		{"psp", "pay", "approved"}, {"pay", "results", "PaymentAuthorized"}, {"results", "saga", "by order id"},
		{"saga", "db", "mark as paid"}, {"saga", "status", "set status"}, {"buyer", "status", "poll"},
	},
}

var webhooks = Figure{
	Boxes: []Box{
		{"app", "Product services", Service, 0, 1}, {"events", "webhooks.pending", Topic, 1, 1},
		{"send", "notification-dispatcher", Service, 2, 1}, {"hook", "Customer endpoint", External, 4, 1},
		{"limits", "Rate limits", Cache, 2, 0}, {"log", "Delivery attempts", Database, 3, 0},
		{"retry", "webhooks.retry.5m", Topic, 2, 2}, {"timer", "Retry scheduler", Service, 1, 2},
		{"dlq", "webhooks.dead_letters", Topic, 3, 2}, {"ops", "Support console", Client, 4, 2},
	},
	Arrows: []Arrow{
		{"app", "events", "key: endpoint id"}, {"events", "send", "share group"}, {"send", "limits", "take a token"},
		{"send", "hook", "signed POST"}, {"hook", "send", "503 or timeout"}, {"send", "log", "record attempt"},
		{"send", "retry", "back off"}, {"retry", "timer", "pause until due"}, {"timer", "events", "publish again"},
		{"send", "dlq", "after 8 attempts"}, {"dlq", "ops", "inspect"}, {"ops", "events", "redrive"},
	},
}

// scatter places boxes and arrows at random, as a hurried candidate might.
func scatter(seed uint64, cols, rows, boxes, arrows int) Figure {
	random := rand.New(rand.NewPCG(seed, 0))
	var f Figure
	for i, cell := range random.Perm(cols * rows)[:boxes] {
		like := checkout.Boxes[i%len(checkout.Boxes)]
		f.Boxes = append(f.Boxes, Box{fmt.Sprint("b", i), like.Label, like.Kind, cell % cols, cell / cols})
	}
	for range arrows {
		from, to := f.Boxes[random.IntN(boxes)], f.Boxes[random.IntN(boxes)]
		f.Arrows = append(f.Arrows, Arrow{from.ID, to.ID, webhooks.Arrows[random.IntN(len(webhooks.Arrows))].Label})
	}
	return f
}
