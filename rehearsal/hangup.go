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
		if len(stopped) == 0 {
			return err
		}
		endDescendants()
	case <-stopped:
		endDescendants()
		_ = shell.Process.Kill() // It has gone already, unless the processes could not be listed.
		<-exited
	}
	return errors.New("a signal has ended the shell")
}

// endDescendants is for after a signal. An interactive shell ignores SIGTERM, and a CLI that dies of SIGHUP leaves its
// plugins running, each in a process group of its own.
func endDescendants() {
	for _, pid := range withDescendants(os.Getpid())[1:] {
		if process, err := os.FindProcess(pid); err == nil {
			_ = process.Kill() // It may have gone with its parent.
		}
	}
}

func withDescendants(pid int) []int {
	children := map[int][]int{}
	processes, _ := ps.Processes() // Without a list, nothing more can be done.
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
