package cluster

import (
	"strconv"

	"caseload.example/caseload.git/internal/postgres"
)

// settings returns the arguments that configure Postgres on the system that goos names.
func settings(goos, socketDir string) []string {
	args := []string{
		"-c", clusterName,
		"-c", "listen_addresses=",
		"-c", "port=" + strconv.Itoa(postgres.PrivatePort),
		"-c", `unix_socket_directories="` + socketDir + `"`,
	}
	// On these systems, Postgres's default leaves a commit in the drive's cache, which a power cut loses.
	// See https://www.postgresql.org/docs/current/wal-reliability.html.
	switch goos {
	case "darwin":
		args = append(args, "-c", "wal_sync_method=fsync_writethrough")
	case "windows":
		args = append(args, "-c", "wal_sync_method=fsync")
	}
	return args
}
