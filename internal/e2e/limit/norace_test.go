//go:build !race

package limit

const capsApply = true
