package postgres

import (
	"strings"
)

// Storable replaces what Postgres text cannot hold, NUL and invalid UTF-8, with U+FFFD.
func Storable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "\uFFFD")
}
