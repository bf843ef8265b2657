package provider

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

const providerBinary = "bin/conda/conformance-v7/plugins/registry.terraform.io/hashicorp/aws/6.46.0/*/terraform-*"

// Emulated is an account of the emulators, behind the real bridge and the real provider.
type Emulated struct {
	Account
	// Providers is the value of PULUMI_DEBUG_PROVIDERS that attaches the engine to it.
	Providers string

	workspace *harness.Workspace
	endpoint  string
	ids       map[string]any
	stops     []func() error
}

// Emulate starts the emulators and the provider. Close stops them.
func Emulate(ctx context.Context, run string) (_ *Emulated, err error) {
	// No cluster has an API server here, and only a rehearsal's Kubernetes provider does without one.
	workspace, err := harness.Open(harness.Options{
		Sandbox: sandbox.Options{AWS: schemas.AWS7, Rehearsal: &sandbox.Rehearsal{}}, Installed: true,
	})
	if err != nil {
		return nil, err
	}
	e := &Emulated{Account: Account{Root: workspace.Root, Run: run}, workspace: workspace}
	e.stops = append(e.stops, workspace.Close)
	defer func() {
		if err != nil {
			err = errors.Join(err, e.Close())
		}
	}()
	if err := e.startEmulators(ctx); err != nil {
		return nil, err
	}
	if err := e.startProvider(ctx); err != nil {
		return nil, err
	}
	workspace.Setenv("PULUMI_DEBUG_PROVIDERS", e.Providers)
	workspace.Setenv("AWS_ENDPOINT_URL", e.endpoint)
	return e, nil
}

// startEmulators also sets the whole environment of their clients, which inherit nothing and so find no credentials.
func (e *Emulated) startEmulators(ctx context.Context) error {
	e.Env = []string{
		"HOME=" + e.workspace.Dir, "AWS_REGION=us-west-2", "AWS_DEFAULT_REGION=us-west-2",
		"AWS_ACCESS_KEY_ID=emulated", "AWS_SECRET_ACCESS_KEY=emulated", "AWS_EC2_METADATA_DISABLED=true",
	}
	var ready struct {
		Port int
		IDs  map[string]any
	}
	if err := e.start(python(context.WithoutCancel(ctx), e.Root, e.Env, "emulator"), &ready); err != nil {
		return err
	}
	e.endpoint, e.ids = fmt.Sprint("http://127.0.0.1:", ready.Port), ready.IDs
	// As their proxy, the emulator refuses and reports a request for any other host.
	e.Env = append(e.Env,
		"AWS_ENDPOINT_URL="+e.endpoint, "HTTP_PROXY="+e.endpoint, "HTTPS_PROXY="+e.endpoint, "NO_PROXY=127.0.0.1")
	return nil
}

func (e *Emulated) startProvider(ctx context.Context) error {
	binaries, _ := filepath.Glob(filepath.Join(e.Root, providerBinary)) // The pattern is well formed.
	if len(binaries) != 1 {
		return errors.New("terraform-provider-aws is missing: run `make provider-tools`")
	}
	schema, err := json.Marshal(schemas.AWS(schemas.AWS7))
	if err != nil {
		return err
	}
	file := filepath.Join(e.workspace.Dir, "aws.json")
	if err := os.WriteFile(file, schema, 0o600); err != nil {
		return err
	}
	bridge := filepath.Join(e.Root, "bin", "tools", "aws-bridge")
	cmd := exec.CommandContext(context.WithoutCancel(ctx), bridge, binaries[0], file)
	// The provider holds the schema of all AWS, which the collector would otherwise scan for most of a run.
	cmd.Env = append(slices.Clip(e.Env), "GOGC=400")
	var port int
	if err := e.start(cmd, &port); err != nil {
		return err
	}
	_, kubernetes, _ := strings.Cut(e.workspace.Cloud.DebugProviders(), ",")
	e.Providers = fmt.Sprintf("aws:%d,%s", port, kubernetes)
	return nil
}

// start runs a server that prints a line of JSON when it is ready. It ends when its input does, as that will even if
// this process is killed.
func (e *Emulated) start(cmd *exec.Cmd, ready any) error {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("%w: run `make provider-tools`", err)
	}
	e.stops = append(e.stops, func() error {
		if err := errors.Join(stdin.Close(), cmd.Wait()); err != nil {
			return fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
		}
		return nil
	})
	line, err := bufio.NewReader(stdout).ReadBytes('\n')
	if err != nil {
		return fmt.Errorf("starting %s: %w", cmd, err)
	}
	return json.Unmarshal(line, ready)
}

// Close stops all that was started.
func (e *Emulated) Close() (err error) {
	for _, stop := range slices.Backward(e.stops) {
		err = errors.Join(err, stop())
	}
	return err
}

// Workspace is World's.
func (e *Emulated) Workspace() *harness.Workspace { return e.workspace }

// Config is World's.
func (e *Emulated) Config() map[string]any { return e.ids }

// Inject is World's.
func (e *Emulated) Inject(ctx context.Context, f Failure, mode Mode) (func() error, error) {
	fault := map[string]string{"deny": f.Call, "about": f.About}
	if mode == Failed {
		fault = map[string]string{"accept": f.Call, "about": f.About, "deny": f.Then}
	}
	lift := func() error { return e.control(ctx, "/_fault", struct{}{}, new(any)) }
	return lift, e.control(ctx, "/_fault", fault, new(any))
}

// Calls is World's. It is an error if an emulator has crashed on a request, or has had one for another host.
func (e *Emulated) Calls(ctx context.Context, _ harness.Result) ([]string, error) {
	var log struct{ Calls, Problems []string }
	if err := e.control(ctx, "/_log", nil, &log); err != nil {
		return nil, err
	}
	if len(log.Problems) > 0 {
		return nil, fmt.Errorf("the emulator could not answer %s", strings.Join(log.Problems, "\nnor "))
	}
	return log.Calls, nil
}

func (e *Emulated) control(ctx context.Context, path string, body, answer any) error {
	text, err := json.Marshal(body)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, e.endpoint+path, bytes.NewReader(text))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	text, err = io.ReadAll(response.Body)
	return errors.Join(err, response.Body.Close(), json.Unmarshal(text, answer))
}
