package cluster

import "syscall"

// account is the user that Postgres runs as: on Windows, always our own.
type account struct{}

func chooseAccount(dataDir) (account, error) { return account{}, nil }
func (account) chown(string) error           { return nil }
func (account) grantAccess(dataDir) error    { return nil }

// attributes keeps Ctrl-C from reaching Postgres before the app has finished its requests.
func (account) attributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}
