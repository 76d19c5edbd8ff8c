package fault

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
)

// crowd is some users, each with several tabs.
type crowd struct {
	*network
	t       *testing.T
	writers []*writer
}

func newCrowd(t *testing.T, n *network, users []apptest.User, tabs int) *crowd {
	t.Helper()
	t.Cleanup(n.client.CloseIdleConnections)
	c := &crowd{network: n, t: t}
	var content struct{ Cases, Questions []struct{ ID string } }
	var lessons []lesson
	must.Do(t, try(func() {
		first := browser{n, t.Context(), users[0].Cookie}
		first.get("/cases", &content)
		first.get("/questions", &content)
		lessons = first.lessons()
	}))
	for i, user := range users {
		for tab := range tabs {
			c.writers = append(c.writers, &writer{
				browser: browser{n, t.Context(), user.Cookie}, name: fmt.Sprintf("user %d, tab %d", i, tab), user: user.ID,
				random: rand.New(rand.NewPCG(*seed, uint64(len(c.writers)+1))), hasNotes: tab == 0,
				caseID: content.Cases[tab].ID, question: content.Questions[tab].ID, lesson: lessons[tab].Ref,
			})
		}
	}
	return c
}

// each runs steps in every tab at once, and returns when all have finished.
func (c *crowd) each(steps func(*writer)) {
	var tabs sync.WaitGroup
	for _, w := range c.writers {
		tabs.Go(func() {
			// Once the test has ended, a failure is only an echo of the first.
			if err := try(func() { steps(w) }); err != nil && w.ctx.Err() == nil {
				c.t.Errorf("%s: %v", w.name, err)
			}
		})
	}
	tabs.Wait()
}

// writeDuring has every tab write at random while faults runs, and then finish the write that it is making.
func (c *crowd) writeDuring(faults func()) {
	var over atomic.Bool
	var writing sync.WaitGroup
	c.t.Cleanup(writing.Wait) // if faults ends the test
	writing.Go(func() {
		c.each(func(w *writer) {
			for !over.Load() {
				writes[w.random.IntN(len(writes))](w)
				time.Sleep(time.Duration(w.random.IntN(20)) * time.Millisecond)
			}
		})
	})
	faults()
	over.Store(true)
	writing.Wait()
}

// writeEverything has every tab make each kind of write once.
func (c *crowd) writeEverything() {
	c.each(func(w *writer) {
		for _, write := range writes {
			write(w)
		}
	})
}

// awaitWrites returns once that many more have been acknowledged.
func (c *crowd) awaitWrites(n int64) {
	c.t.Helper()
	n += c.acknowledged.Load()
	eventually(c.t, "writes go through", func() bool { return c.acknowledged.Load() >= n })
}

func (c *crowd) audit(db *sqlx.DB) {
	c.t.Helper()
	if c.each(func(w *writer) { w.audit(db) }); c.t.Failed() {
		c.t.FailNow()
	}
	c.t.Logf("%d tabs made %d acknowledged writes, each found once. %d requests were sent again, and %d had been applied already.",
		len(c.writers), c.acknowledged.Load(), c.retried.Load(), c.replayed.Load())
}
