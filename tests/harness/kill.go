package harness

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// killWithPlugins ends a CLI and the plugins that it started, as the end of a CI job does. Each plugin has a
// process group of its own, and would otherwise run on for ever.
func killWithPlugins(cli *os.Process) error {
	children, _ := exec.Command("pgrep", "-P", strconv.Itoa(cli.Pid)).Output() // It fails if there are none.
	err := cli.Kill()
	for field := range strings.FieldsSeq(string(children)) {
		if pid, notNumber := strconv.Atoi(field); notNumber == nil {
			_ = syscall.Kill(pid, syscall.SIGKILL) // It may have ended by itself.
		}
	}
	return err
}

// UpKeepingCheckpoints updates the stack, and returns each checkpoint that the CLI wrote. A kill leaves one of those.
func (h *T) UpKeepingCheckpoints() (files []string) {
	h.t.Helper()
	defer func(was bool) { h.Checkpoints = was }(h.Checkpoints)
	h.Checkpoints = true
	h.Setenv("PULUMI_DIY_BACKEND_RETAIN_CHECKPOINTS", "true")
	defer h.Setenv("PULUMI_DIY_BACKEND_RETAIN_CHECKPOINTS", "false")
	h.Up("")
	files, err := filepath.Glob(h.checkpointFile() + ".[0-9]*")
	h.Must(err)
	return files
}

// GoBackTo makes one of those the stack's checkpoint, with its pending operations.
func (h *T) GoBackTo(file string) { h.Must(os.Rename(file, h.checkpointFile())) }
