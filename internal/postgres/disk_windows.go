package postgres

import "syscall"

const errNoSpace, errOverQuota = syscall.Errno(112), syscall.Errno(1295) // ERROR_DISK_FULL, ERROR_DISK_QUOTA_EXCEEDED
