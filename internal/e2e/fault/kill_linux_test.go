package fault

import (
	"flag"
	"math/rand/v2"
	"syscall"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/postgres/pgtest"
)

var killCount = flag.Int("kills", 5, "how many times the app or Postgres is killed")

// victims are the ways to kill. Each returns with the app running, though Postgres may not be yet.
var victims = []struct {
	name string
	kill func(*host, *rand.Rand)
}{
	{"the app", func(h *host, _ *rand.Rand) {
		h.end(syscall.SIGKILL)
		h.start()
	}},
	{"all of Postgres", func(h *host, _ *rand.Rand) { kill(h.runningPostgres()...) }},
	{"the postmaster alone", func(h *host, _ *rand.Rand) { kill(h.runningPostgres()[0]) }},
	{"one child of the postmaster", func(h *host, random *rand.Rand) {
		children := h.runningPostgres()[1:]
		kill(children[int(random.Float64()*float64(len(children)))])
	}},
	{"the app and Postgres", func(h *host, _ *rand.Rand) {
		kill(h.runningPostgres()...)
		h.end(syscall.SIGKILL)
		h.start()
	}},
}

func (h *host) runningPostgres() (pids []int) {
	eventually(h.t, "Postgres runs", func() bool {
		pids = h.postgres()
		return len(pids) > 1
	})
	return pids
}

func kill(pids ...int) {
	for _, pid := range pids {
		_ = syscall.Kill(pid, syscall.SIGKILL) // it may just have gone
	}
}

func kills(t *testing.T, program string) {
	h := newHost(t, program, pgtest.Dir(t))
	c := newCrowd(t, h.network, h.join(5), 4)
	random, made := rand.New(rand.NewPCG(*seed, 0)), map[string]int{}
	c.writeDuring(func() {
		var order []int
		for i := range *killCount {
			// Some kills come while the last is still being recovered from.
			if i < len(victims) || random.IntN(5) > 0 {
				c.awaitWrites(int64(50 + random.IntN(200)))
			}
			time.Sleep(time.Duration(random.IntN(100_000)) * time.Microsecond)
			if len(order) == 0 {
				order = random.Perm(len(victims))
			}
			victim := victims[order[0]]
			victim.kill(h, random)
			order, made[victim.name] = order[1:], made[victim.name]+1
		}
		c.awaitWrites(50)
	})
	t.Logf("seed %d, %d kills: %v", *seed, *killCount, made)
	if c.retried.Load() == 0 {
		t.Error("no kill broke a request")
	}
	c.writeEverything()
	db := h.database()
	c.audit(db)
	theAuditSeesDamage(t, db, c.writers)
}

// theAuditSeesDamage loses or doubles one kind of write for each of some users.
func theAuditSeesDamage(t *testing.T, db *sqlx.DB, writers []*writer) {
	damages := []string{
		`INSERT INTO question_answers (user_id, id, question_id, text, answered_at)
			SELECT user_id, gen_random_uuid(), question_id, text, answered_at FROM question_answers WHERE user_id = $1`,
		`UPDATE answers SET version = version + 1 WHERE user_id = $1 AND version > 0`,
		`DELETE FROM review_log WHERE user_id = $1 AND action = 'undo'`,
		`DELETE FROM drill_log WHERE user_id = $1 AND action = 'grade'`,
		`UPDATE study_ticks SET done = NOT done WHERE user_id = $1`,
	}
	for i, damage := range damages {
		w := writers[i*len(writers)/len(damages)]
		if db.MustExec(damage, w.user); try(func() { w.audit(db) }) == nil {
			t.Errorf("the audit passes after %s", damage)
		}
	}
}
