package postgres_test

import (
	"testing"

	"caseload.example/caseload.git/internal/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }
