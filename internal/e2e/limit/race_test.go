//go:build race

package limit

// Under the race detector sync.Pool drops items at random, so allocation says nothing of the real program.
const capsApply = false
