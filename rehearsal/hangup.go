package rehearsal

import (
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"syscall"

	"github.com/mitchellh/go-ps"
)

// runUntilHangup runs a shell, and ends it with all that it has started if this program is told to stop.
// An interrupt is only for the command that runs in the shell.
func runUntilHangup(shell *exec.Cmd) error {
	stopped, exited := make(chan os.Signal, 1), make(chan error, 1)
	signal.Notify(stopped, syscall.SIGTERM, syscall.SIGHUP)
	defer signal.Stop(stopped)
	if err := shell.Start(); err != nil {
		return err
	}
	go func() { exited <- shell.Wait() }()
	select {
	case err := <-exited:
		return err
	case received := <-stopped:
		// An interactive shell ignores SIGTERM, and the CLI puts each plugin in a process group of its own.
		for _, pid := range withDescendants(shell.Process.Pid) {
			if process, err := os.FindProcess(pid); err == nil {
				_ = process.Kill() // It may have gone with its parent.
			}
		}
		<-exited
		return errors.New("the shell was ended: " + received.String())
	}
}

func withDescendants(pid int) []int {
	children := map[int][]int{}
	processes, _ := ps.Processes() // Without a list, the shell at least is ended.
	for _, process := range processes {
		children[process.PPid()] = append(children[process.PPid()], process.Pid())
	}
	family := []int{pid}
	for i := 0; i < len(family); i++ {
		family = append(family, children[family[i]]...)
		delete(children, family[i])
	}
	return family
}
