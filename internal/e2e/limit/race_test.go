//go:build race

package limit

// Under the race detector sync.Pool drops items at random, so the program allocates more than it normally would.
const capsApply = false
