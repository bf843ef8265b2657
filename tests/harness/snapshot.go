package harness

import (
	"errors"
	"os"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// Snapshot is the sandbox and the states of some stacks at one moment.
type Snapshot struct {
	cloud       sandbox.Snapshot
	checkpoints map[*Stack][]byte
}

// Snapshot saves the whole sandbox, the stack and others of its workspace, without running the CLI.
func (s *Stack) Snapshot(others ...*Stack) (saved Snapshot, err error) {
	saved = Snapshot{s.Cloud.Snapshot(), map[*Stack][]byte{}}
	for _, stack := range append(others, s) {
		if saved.checkpoints[stack], err = os.ReadFile(stack.checkpointFile()); err != nil {
			break
		}
	}
	return saved, err
}

// Restore goes back to one of the stack's own snapshots.
func (s *Stack) Restore(saved Snapshot) (err error) {
	s.Cloud.Restore(saved.cloud)
	for stack, checkpoint := range saved.checkpoints {
		err = errors.Join(err,
			os.RemoveAll(stack.backendFile("history", stack.Project)), // It would grow with every run.
			os.WriteFile(stack.checkpointFile(), checkpoint, 0o600),
		)
	}
	return err
}
