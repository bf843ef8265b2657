package rehearsal

import "golang.org/x/sys/unix"

// adoptOrphans keeps a plugin whose CLI has died among this program's descendants.
func adoptOrphans() {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // Without it, only a cleanup after a signal is less whole.
}
