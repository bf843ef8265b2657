package harness

import (
	"os"
	"os/exec"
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
