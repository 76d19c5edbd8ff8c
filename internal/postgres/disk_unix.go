//go:build unix

package postgres

import "syscall"

const errNoSpace, errOverQuota = syscall.ENOSPC, syscall.EDQUOT
