// Package harness runs the real Pulumi CLI, the YAML host and the built plugin against a sandbox, in a scratch
// directory that shares nothing with the user's Pulumi home or AWS credentials.
//
// A test uses New, whose methods fail the test on anything unexpected:
//
//	h := harness.New(t, harness.Options{})
//	h.Up(`
//	resources:
//	  prod: {type: eks:Cluster}
//	`)
//	h.RequireJoined(1)
//	h.RequireSettled()
//	h.Destroy()
//
// A program is YAML text, to which the project's name and runtime are added if it has none; an empty text runs
// the last program again. Up, Preview, Refresh and Destroy must succeed, and their Try forms return a failure as
// a Result. All take further CLI arguments. h.Cloud is the sandbox, h.Another opens a second stack on the same
// sandbox and backend, and h.KillAt interrupts an update.
//
// The plugin under test is the one in bin, or in the directory of the repository that EKS_PLUGIN_DIR names. If it
// was built with the race detector, a race that it reports fails the test.
//
// Programs run on a resident YAML host, from tools/yaml/resident. The CLI starts the stock host for examples, for a
// stack with StockHost, and where Options.Env attaches other providers.
//
// The program's pulumi-aws is v7, unless the options or SANDBOX_AWS=6 say otherwise.
//
// Code outside tests uses Open, Workspace.NewStack and Stack.Run. For a program in another language, write its
// files into Stack.Dir and put its host on Options.Path, or start it yourself with Workspace.Env.
package harness

import (
	"cmp"
	"errors"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

const plugin = "pulumi-resource-eks"

// Options vary a workspace.
type Options struct {
	Sandbox sandbox.Options
	// NoAWSCLI leaves every `aws` program off PATH, the stand-in too.
	NoAWSCLI bool
	// NoPlugin is for programs that use only the sandbox's providers, and so need no built plugin.
	NoPlugin bool
	// Installed puts the plugin in the Pulumi home, as `make install` does. Otherwise it is found on PATH, where
	// it serves for any version that a program asks for, and where the CLI warns of it.
	Installed bool
	// OwnAccount leaves the user's AWS settings, AWS CLI and plugins in force, and the sandbox unattached. The state
	// is still a scratch one. It is for `make test-aws` alone.
	OwnAccount bool
	// Path lists directories that are searched for programs before the repository's own.
	Path []string
	// Env holds further variables, as "NAME=value". They win over the workspace's.
	Env []string
}

// Workspace is a sandbox, a Pulumi home and a state backend, for any number of stacks.
type Workspace struct {
	Cloud *sandbox.Sandbox
	// Root is the repository, and Dir the scratch directory.
	Root, Dir string

	plugins string
	options Options
	keys    *httptest.Server
	env     []string
}

// Open starts a workspace. Close removes it.
func Open(options Options) (*Workspace, error) {
	root, err := findRoot()
	if err != nil {
		return nil, err
	}
	plugins, err := pluginDir(root)
	if err != nil {
		return nil, err
	}
	needed := []string{"bin/tools/pulumi", "bin/tools/pulumi-language-yaml", residentProgram}
	if !options.NoPlugin {
		needed = append(needed, filepath.Join(plugins, plugin))
	}
	for _, program := range needed {
		// `go test` notes each Stat inside the module, and so drops its cached results when a program is rebuilt.
		if _, err := os.Stat(filepath.Join(root, program)); err != nil {
			return nil, fmt.Errorf("%s is missing: run `make build tools`", program)
		}
	}
	if options.Sandbox.Jitter, err = time.ParseDuration(cmp.Or(os.Getenv("SANDBOX_JITTER"), "0")); err != nil {
		return nil, fmt.Errorf("SANDBOX_JITTER: %w", err)
	}
	if options.Sandbox.AWS == "" {
		if options.Sandbox.AWS, err = AWSRelease(); err != nil {
			return nil, err
		}
	}
	w := &Workspace{Root: root, plugins: plugins, options: options}
	if w.Cloud, err = sandbox.Start(options.Sandbox); err != nil {
		return nil, err
	}
	w.keys = serveKeys()
	if err := w.prepare(); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return w, nil
}

// Close stops the sandbox and deletes the scratch directory.
func (w *Workspace) Close() error {
	w.Cloud.Close()
	w.keys.Close()
	return os.RemoveAll(w.Dir)
}

// Env returns the whole environment in which the CLI runs.
func (w *Workspace) Env() []string { return slices.Clone(w.env) }

// Setenv sets a variable for later runs of the CLI. It must not be called while one runs.
func (w *Workspace) Setenv(name, value string) { w.env = append(w.env, name+"="+value) }

// AddProfile puts a profile in the shared credentials file, without which an AWS client refuses its name.
// It acts as the deployer, and its access key has its name.
func (w *Workspace) AddProfile(name string) error {
	file, err := os.OpenFile(filepath.Join(w.Dir, "aws-credentials"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(file, "[%s]\naws_access_key_id = %[1]s\naws_secret_access_key = %s\n", name, sandbox.Key)
	return errors.Join(err, file.Close())
}

// findRoot looks upwards for the repository, past any nested module.
func findRoot() (string, error) {
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "tests", "harness")); err == nil {
			return dir, nil
		}
	}
	return "", errors.Join(errors.New("run this from inside the repository"), err)
}

// pluginDir returns the directory of the plugin under test, relative to the repository.
func pluginDir(root string) (string, error) {
	dir := cmp.Or(os.Getenv("EKS_PLUGIN_DIR"), "bin")
	if relative, err := filepath.Rel(root, dir); err == nil {
		dir = relative
	}
	if !filepath.IsLocal(dir) {
		return "", errors.New("EKS_PLUGIN_DIR must be inside the repository, such as bin/race: " +
			"elsewhere `go test` would not notice a new build")
	}
	return dir, nil
}

func (w *Workspace) prepare() (err error) {
	if w.Dir, err = os.MkdirTemp("", "pulumi-eks-go-"); err != nil {
		return err
	}
	scratch := func(name string) string { return filepath.Join(w.Dir, name) }
	for _, folder := range []string{"bin", "state", "home"} {
		if err := os.Mkdir(scratch(folder), 0o700); err != nil {
			return err
		}
	}
	// The CLI writes a debug log of every run, and has no switch for it. With a file in its way it does without.
	if err := os.WriteFile(scratch("home/logs"), nil, 0o600); err != nil {
		return err
	}
	inherited := filepath.SplitList(os.Getenv("PATH"))
	if w.options.NoAWSCLI {
		inherited = slices.DeleteFunc(inherited, func(dir string) bool {
			_, err := exec.LookPath(filepath.Join(dir, "aws"))
			return err == nil
		})
	} else if !w.options.OwnAccount {
		if err := os.WriteFile(scratch("bin/aws"), []byte(sandbox.TokenCommand), 0o700); err != nil {
			return err
		}
	}
	own := []string{scratch("bin"), filepath.Join(w.Root, w.plugins), filepath.Join(w.Root, "bin", "tools")}
	path := slices.Concat(w.options.Path, own, inherited)
	account := os.Environ()
	if !w.options.OwnAccount {
		account = append(slices.DeleteFunc(account, belongsToUser),
			"PULUMI_HOME="+scratch("home"),
			"PULUMI_DEBUG_PROVIDERS="+w.Cloud.DebugProviders(),
			"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true",
			"AWS_REGION="+w.Cloud.Region,
			"AWS_ACCESS_KEY_ID="+sandbox.Key,
			"AWS_SECRET_ACCESS_KEY="+sandbox.Key,
			"AWS_EC2_METADATA_DISABLED=true",
			"AWS_ENDPOINT_URL="+w.Cloud.Endpoint(),
			"AWS_CONFIG_FILE="+scratch("aws-config"),
			"AWS_SHARED_CREDENTIALS_FILE="+scratch("aws-credentials"),
		)
	}
	w.env = slices.Concat(account, []string{
		"PATH=" + strings.Join(path, string(os.PathListSeparator)),
		"PULUMI_BACKEND_URL=file://" + filepath.ToSlash(scratch("state")),
		"PULUMI_DEBUG_COMMANDS=true", // For --event-log.
		"PULUMI_SKIP_UPDATE_CHECK=true",
		"PULUMI_DISABLE_REGISTRY_RESOLVE=true",
		"PULUMI_DIY_BACKEND_DISABLE_CHECKPOINT_BACKUPS=true",
		"VAULT_SERVER_URL=" + w.keys.URL,
		"VAULT_SERVER_TOKEN=sandbox",
		"KUBECONFIG=" + scratch("kubeconfig"),
	}, w.options.Env)
	if w.options.Installed {
		return w.InstallOnly(w.PluginFile(), version.Version)
	}
	return nil
}

func belongsToUser(variable string) bool {
	return slices.ContainsFunc([]string{"AWS_", "PULUMI_", "VAULT_", "OTEL_"}, func(prefix string) bool {
		return strings.HasPrefix(variable, prefix)
	})
}
