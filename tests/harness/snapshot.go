package harness

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// Snapshot is a stack's state and the sandbox at one moment.
type Snapshot struct {
	cloud      sandbox.Snapshot
	checkpoint []byte
}

func (s *Stack) backendFile(folder, name string) string {
	return filepath.Join(s.Workspace.Dir, "state", ".pulumi", folder, s.Project, name)
}

func (s *Stack) checkpointFile() string { return s.backendFile("stacks", StackName+".json") }

// Snapshot saves the stack and the whole sandbox, without running the CLI.
func (s *Stack) Snapshot() (Snapshot, error) {
	checkpoint, err := os.ReadFile(s.checkpointFile())
	return Snapshot{s.Cloud.Snapshot(), checkpoint}, err
}

// Restore goes back to one of the stack's own snapshots.
func (s *Stack) Restore(saved Snapshot) error {
	s.Cloud.Restore(saved.cloud)
	return errors.Join(
		os.RemoveAll(s.backendFile("history", "")), // It would grow with every run.
		os.WriteFile(s.checkpointFile(), saved.checkpoint, 0o600),
	)
}

// Unlock does what `pulumi cancel` does on this backend, without running the CLI.
func (s *Stack) Unlock() error {
	return os.RemoveAll(filepath.Join(s.Workspace.Dir, "state", ".pulumi", "locks", "organization", s.Project))
}

// State returns the stack's state, with secrets encrypted.
func (s Snapshot) State() (apitype.DeploymentV3, error) {
	var file struct {
		Checkpoint struct{ Latest apitype.DeploymentV3 }
	}
	err := json.Unmarshal(s.checkpoint, &file)
	return file.Checkpoint.Latest, err
}
