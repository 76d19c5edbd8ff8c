//go:build !linux && !darwin

package postgres

import "errors"

// freeBytes is unsupported on this system, so a full disk is recognized only when Postgres reports it.
func freeBytes(string) (uint64, error) { return 0, errors.ErrUnsupported }
