// Package must holds the few helpers that all tests share. Only tests and their helpers import it.
package must

import "testing"

// Do fails the test now if err is not nil.
func Do(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// Get returns the first of a call's two results, or panics: Go lets no other argument, such as the test, stand beside them.
func Get[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// BeFullRun skips a slow test under -short.
func BeFullRun(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("slow, so left out by -short")
	}
}
