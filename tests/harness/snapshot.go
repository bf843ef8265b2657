package harness

import (
	"errors"
	"os"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// Snapshot is a stack's state and the sandbox at one moment.
type Snapshot struct {
	cloud      sandbox.Snapshot
	checkpoint []byte
}

// Snapshot saves the stack and the whole sandbox, without running the CLI.
func (s *Stack) Snapshot() (Snapshot, error) {
	checkpoint, err := os.ReadFile(s.checkpointFile())
	return Snapshot{s.Cloud.Snapshot(), checkpoint}, err
}

// Restore goes back to one of the stack's own snapshots.
func (s *Stack) Restore(saved Snapshot) error {
	s.Cloud.Restore(saved.cloud)
	return errors.Join(
		os.RemoveAll(s.backendFile("history", s.Project)), // It would grow with every run.
		os.WriteFile(s.checkpointFile(), saved.checkpoint, 0o600),
	)
}

// State returns the stack's state, with secrets encrypted.
func (s Snapshot) State() (apitype.DeploymentV3, error) { return parseCheckpoint(s.checkpoint) }
