package harness

import (
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
)

// The harness reads and writes some files of the backend itself, since the CLI takes 0.1 s to start.

func (s *Stack) backendFile(path ...string) string {
	return filepath.Join(s.Workspace.Dir, "state", ".pulumi", filepath.Join(path...))
}

func (s *Stack) checkpointFile() string { return s.backendFile("stacks", s.Project, StackName+".json") }

func (s *Stack) settingsFile() string { return filepath.Join(s.Dir, "Pulumi."+StackName+".yaml") }

// initialize does what `pulumi stack init` does.
func (s *Stack) initialize() error {
	if _, err := os.Stat(s.checkpointFile()); err == nil {
		return fmt.Errorf("the workspace already has the project %s", s.Project)
	}
	// The key server hands back what it is given, so the encrypted key is the key in base64.
	key := make([]byte, 32)
	_, err := rand.Read(key)
	encrypted := base64.StdEncoding.AppendEncode(nil, key)
	write := func(file, format string, args ...any) error {
		return os.WriteFile(file, fmt.Appendf(nil, format, args...), 0o600)
	}
	return errors.Join(err,
		os.MkdirAll(filepath.Dir(s.checkpointFile()), 0o700),
		write(s.backendFile("meta.yaml"), "version: 1\n"),
		write(s.checkpointFile(), `{"version": 3, "checkpoint": {"stack": %q}}`, s.Reference()),
		write(s.settingsFile(), "secretsprovider: %s\nencryptedkey: %s\n",
			secretsProvider, base64.StdEncoding.EncodeToString(encrypted)),
	)
}

// Unlock does what `pulumi cancel` does.
func (s *Stack) Unlock() error {
	return os.RemoveAll(s.backendFile("locks", "organization", s.Project))
}

func parseCheckpoint(text []byte) (apitype.DeploymentV3, error) {
	var file struct {
		Checkpoint struct{ Latest apitype.DeploymentV3 }
	}
	err := json.Unmarshal(text, &file)
	return file.Checkpoint.Latest, err
}
