package backup

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/postgres"
)

func (t table) title() string { return cmp.Or(t.section, t.name) }

func (t table) list() string { return strings.TrimPrefix(t.key+", "+t.rest, ", ") }

func (t table) fields() []string { return strings.Split(t.list(), ", ") }

// staged names the temporary table that holds the file's rows during a restore.
func (t table) staged() string { return "new_" + t.name }

// userColumn is the column that holds the user's id.
func (t table) userColumn() string {
	if t.name == "users" {
		return "id"
	}
	return "user_id"
}

// column is a field of the file. Its type in Postgres decides how it is written.
type column struct {
	Name, Type string
	Required   bool
}

func (t table) columns(ctx context.Context, db *postgres.DB) (columns []column, err error) {
	err = db.Select(ctx, &columns, `
		SELECT attname AS name, typname AS type, attnotnull AS required
		FROM pg_attribute JOIN pg_type ON pg_type.oid = atttypid
		WHERE attrelid = $1::regclass AND attname = ANY ($2::name[]) ORDER BY array_position($2::name[], attname)`,
		t.name, pq.Array(t.fields()))
	if err != nil {
		return nil, fmt.Errorf("describe %s: %w", t.name, err)
	}
	return columns, nil
}
