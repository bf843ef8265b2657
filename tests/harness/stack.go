package harness

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// StackName is the name of every stack. Stacks differ by their project.
const StackName = "sandbox"

// Stack is one project with one stack.
type Stack struct {
	*Workspace
	Project string
	// Dir holds the project's files.
	Dir string
	// Checkpoints makes the CLI save state after every step, as it does for users, and not only at the end.
	Checkpoints bool
	// StockHost has the CLI start the YAML host for each run, as it does for users, and not attach the resident one.
	StockHost bool
	// Variables are added to the workspace's environment for this stack's runs, as "NAME=value".
	Variables []string
}

// NewStack creates an empty stack in a new project.
func (w *Workspace) NewStack(_ context.Context, project string) (*Stack, error) {
	s := &Stack{Workspace: w, Project: project, Dir: filepath.Join(w.Dir, "projects", project)}
	if err := os.MkdirAll(s.Dir, 0o700); err != nil {
		return nil, err
	}
	if err := s.SetProgram(""); err != nil {
		return nil, err
	}
	if err := s.initialize(); err != nil {
		return nil, err
	}
	return s, s.SetConfig("aws:region", w.Cloud.Region)
}

// Reference returns the name that a StackReference to this stack takes.
func (s *Stack) Reference() string { return "organization/" + s.Project + "/" + StackName }

// SetProgram writes Pulumi.yaml, adding the project's name and runtime if the text has none.
func (s *Stack) SetProgram(program string) error {
	for key, value := range map[string]string{"name": s.Project, "runtime": "yaml"} {
		if !regexp.MustCompile(`(?m)^` + key + `:`).MatchString(program) {
			program += "\n" + key + ": " + value + "\n" // At the end, so that errors cite the caller's line numbers.
		}
	}
	return os.WriteFile(filepath.Join(s.Dir, "Pulumi.yaml"), []byte(program), 0o600)
}

// SetConfig sets a key, of this project unless it names a namespace, to any YAML value. A nil value removes it.
func (s *Stack) SetConfig(key string, value any) error {
	file := s.settingsFile()
	settings := struct {
		Config map[string]any `yaml:"config"`
		Rest   map[string]any `yaml:",inline"`
	}{Config: map[string]any{}}
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if err := yaml.Unmarshal(text, &settings); err != nil {
		return err
	}
	if !strings.Contains(key, ":") {
		key = s.Project + ":" + key
	}
	if settings.Config[key] = value; value == nil {
		delete(settings.Config, key)
	}
	if text, err = yaml.Marshal(settings); err != nil {
		return err
	}
	return os.WriteFile(file, text, 0o600)
}

// Command prepares a run of the CLI in the project. Cancelling ctx kills it.
func (s *Stack) Command(ctx context.Context, args ...string) *exec.Cmd {
	cli := filepath.Join(s.Root, "bin", "tools", "pulumi")
	cmd := exec.CommandContext(ctx, cli, append([]string{"--non-interactive"}, args...)...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = s.Dir, withoutSidecars(s.Env()), 5*time.Second
	cmd.Cancel = func() error { return killWithPlugins(cmd.Process) }
	cmd.Env = append(append(cmd.Env, s.Variables...), "PULUMI_STACK="+StackName)
	if s.usesResident() {
		host, err := s.resident()
		cmd.Env, cmd.Err = append(cmd.Env, "PULUMI_DEBUG_LANGUAGES=yaml:"+host.port), err
	}
	if !s.Checkpoints {
		cmd.Env = append(cmd.Env, "PULUMI_SKIP_CHECKPOINTS=true")
	}
	return cmd
}

// withoutSidecars stops the file backend from keeping a file of attributes beside each of its files. It replaces a
// checkpoint atomically, but truncates and rewrites that file, and cannot load the checkpoint after a kill in between.
func withoutSidecars(env []string) []string {
	for i, variable := range env {
		if strings.HasPrefix(variable, "PULUMI_BACKEND_URL=file://") {
			env[i] += "?metadata=skip"
		}
	}
	return env
}

// Pulumi runs any CLI command, such as `config set --secret`, and returns its standard output.
func (s *Stack) Pulumi(ctx context.Context, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := s.Command(ctx, args...)
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("pulumi %s: %w\n%s", strings.Join(args, " "), err, &stderr)
	}
	return stdout, nil
}

// Run performs "up", "preview", "refresh" or "destroy". A failed deployment is a Result with an Err; the error
// is for a failure of the harness itself, or a data race in a plugin.
func (s *Stack) Run(ctx context.Context, verb string, args ...string) (Result, error) {
	events := filepath.Join(s.Dir, "events.jsonl")
	if err := os.WriteFile(events, nil, 0o600); err != nil {
		return Result{}, err
	}
	flags := []string{verb, "--event-log", events, "--color", "never", "--suppress-progress"}
	if verb != "preview" {
		flags = append(flags, "--yes", "--skip-preview")
	}
	var printed bytes.Buffer
	cmd := s.Command(ctx, slices.Concat(flags, args)...)
	cmd.Stdout, cmd.Stderr = &printed, &printed
	result := Result{Err: cmd.Run()}
	result.Printed = printed.String()
	if ReportsRace(result.Printed) {
		return result, fmt.Errorf("pulumi %s reported a data race:\n%s", verb, result.Printed)
	}
	log, err := os.ReadFile(events)
	if err != nil {
		return result, err
	}
	err = result.readEvents(log)
	return result, err
}

// Outputs returns the stack's outputs, with secrets in the clear.
func (s *Stack) Outputs(ctx context.Context) (sandbox.Object, error) {
	text, err := s.Pulumi(ctx, "stack", "output", "--json", "--show-secrets")
	if err != nil {
		return nil, err
	}
	var outputs sandbox.Object
	err = json.Unmarshal(text, &outputs)
	return outputs, err
}

// Export returns the stack's state, with secrets encrypted.
func (s *Stack) Export(context.Context) (apitype.DeploymentV3, error) {
	checkpoint, err := os.ReadFile(s.checkpointFile())
	if err != nil {
		return apitype.DeploymentV3{}, err
	}
	return parseCheckpoint(checkpoint)
}

// Import replaces the stack's state.
func (s *Stack) Import(ctx context.Context, deployment apitype.DeploymentV3) error {
	state := map[string]any{"version": apitype.DeploymentSchemaVersionCurrent, "deployment": deployment}
	text, err := json.Marshal(state)
	if err != nil {
		return err
	}
	file := filepath.Join(s.Dir, "state.json")
	if err := os.WriteFile(file, text, 0o600); err != nil {
		return err
	}
	_, err = s.Pulumi(ctx, "stack", "import", "--file", file)
	return err
}
