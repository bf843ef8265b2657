// Package probe constructs components in the built plugin without the Pulumi CLI, at a small fraction of the
// cost, for tests that try hundreds of programs. It stands in for the engine in a first deployment only: it has
// no earlier state, so what happens between two updates belongs on package harness.
//
//	plugin := probe.Start(t)
//	result := plugin.Up(t, probe.Program{
//		"workers": probe.Declare(t, "eks:NodeGroupV2", `cluster: "${secure}", nodeRole: "${nodeRole}"`),
//	}, "workers")
//
// Values may be "${name}" or "${name.output}". A name that the program lacks is looked up in fixtures.yaml and
// among the constants in program.go. AWS resources go to a fresh sandbox, which refuses what AWS would but does not
// wait for nodes to join. Other resources are only recorded.
package probe

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// Plugin is a running plugin. It runs one program at a time.
type Plugin struct {
	// Arrange changes each sandbox before its program runs.
	Arrange func(*sandbox.Sandbox)

	// OldEngine stands in for a CLI that has no replacementTrigger.
	OldEngine bool

	client  rpc.ResourceProviderClient
	address string
	runs    int
	current atomic.Pointer[deployment]
}

// Result is what became of one component.
type Result struct {
	// Refusals are spelled "path: reason", as Warnings are.
	Refusals, Warnings []string
	// Err is any other failure, such as a request that AWS would reject.
	Err error
	// Children are what the component registered, and Stack is that and all that came before it.
	Children, Stack []apitype.ResourceV3
	// Cloud can still be inspected, though it no longer serves.
	Cloud *sandbox.Sandbox
}

// Accepted fails the test unless the component was built.
func (r Result) Accepted(t testing.TB) Result {
	t.Helper()
	if r.Err != nil || len(r.Refusals) > 0 {
		t.Fatalf("the program failed: %v %q", r.Err, r.Refusals)
	}
	return r
}

// Inputs returns those of the component's first child of a kind, or nil if it has none.
func (r Result) Inputs(kind sandbox.Kind) sandbox.Object {
	for _, child := range r.Children {
		if string(child.Type) == string(kind) {
			return child.Inputs
		}
	}
	return nil
}

// Start runs the plugin under test, which EKS_PLUGIN_DIR can choose, until the test ends.
func Start(t testing.TB) *Plugin {
	t.Helper()
	workspace := open(t, harness.Options{})
	return start(t, workspace.PluginFile(), workspace.Env())
}

// StartFrom is Start for the plugin in a directory, which is absolute or relative to the repository.
func StartFrom(t testing.TB, dir string) *Plugin {
	t.Helper()
	workspace := open(t, harness.Options{NoPlugin: true})
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(workspace.Root, dir)
	}
	file := filepath.Join(dir, filepath.Base(workspace.PluginFile()))
	// `go test` notes a Stat, and so drops its cached result when the file is rebuilt.
	_, err := os.Stat(file)
	must(t, err)
	return start(t, file, workspace.Env())
}

func open(t testing.TB, options harness.Options) *harness.Workspace {
	t.Helper()
	workspace, err := harness.Open(options)
	must(t, err)
	t.Cleanup(func() { must(t, workspace.Close()) })
	return workspace
}

// Serve runs a plugin inside the test's process, where coverage and fuzzing can follow it. The plugin is made from
// the engine's address.
func Serve(t testing.TB, newPlugin func(engineAddress string) rpc.ResourceProviderServer) *Plugin {
	t.Helper()
	must(t, confineProcess())
	p := newEngine(t)
	plugin := newPlugin(p.address)
	_, port, err := net.SplitHostPort(serve(t, func(s *grpc.Server) { rpc.RegisterResourceProviderServer(s, plugin) }))
	must(t, err)
	p.connect(t, port)
	return p
}

// confineProcess keeps the plugin's own AWS client from taking this process's credentials to AWS. It lasts as long as
// the process, since parallel tests share the environment.
var confineProcess = sync.OnceValue(func() error {
	noAWS := httptest.NewServer(http.NotFoundHandler())
	return errors.Join(os.Setenv("PULUMI_EKS_AWS_EMULATOR", noAWS.URL),
		os.Setenv("AWS_ACCESS_KEY_ID", "probe"), os.Setenv("AWS_SECRET_ACCESS_KEY", "probe"))
})

func newEngine(t testing.TB) *Plugin {
	t.Helper()
	p := &Plugin{}
	p.address = serve(t, func(server *grpc.Server) {
		rpc.RegisterEngineServer(server, engine{plugin: p})
		rpc.RegisterResourceMonitorServer(server, monitor{plugin: p})
	})
	return p
}

// serve runs a gRPC server until the test ends, and returns its address.
func serve(t testing.TB, register func(*grpc.Server)) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	server := grpc.NewServer()
	register(server)
	go func() { _ = server.Serve(listener) }() // It returns when the test stops it.
	t.Cleanup(server.Stop)
	return listener.Addr().String()
}

func (p *Plugin) connect(t testing.TB, port string) {
	t.Helper()
	connection, err := harness.Dial(port)
	must(t, err)
	t.Cleanup(func() { must(t, connection.Close()) })
	p.client = rpc.NewResourceProviderClient(connection)
}

func start(t testing.TB, file string, env []string) *Plugin {
	t.Helper()
	p := newEngine(t)
	var stderr strings.Builder
	process := exec.CommandContext(t.Context(), file, p.address)
	process.Env, process.Stderr = env, &stderr
	stdout, err := process.StdoutPipe()
	must(t, err)
	must(t, process.Start())
	t.Cleanup(func() {
		_ = process.Wait() // The end of the test has killed it.
		if harness.ReportsRace(stderr.String()) {
			t.Errorf("the plugin reported a data race:\n%s", &stderr)
		}
	})
	port, err := bufio.NewReader(stdout).ReadString('\n')
	must(t, err)
	p.connect(t, strings.TrimSpace(port))
	return p
}

// Up deploys the subject of a program, after whatever it refers to.
func (p *Plugin) Up(t testing.TB, program Program, subject string) Result {
	t.Helper()
	return p.run(t, program, subject, up)
}

// Preview is Up as a first preview, in which nothing exists yet.
func (p *Plugin) Preview(t testing.TB, program Program, subject string) Result {
	t.Helper()
	return p.run(t, program, subject, preview)
}

// Adopt is Up for a subject that is already running. Its groups are recorded but not sent to the sandbox,
// since AWS refuses to create some groups that it lets go on.
func (p *Plugin) Adopt(t testing.TB, program Program, subject string) Result {
	t.Helper()
	return p.run(t, program, subject, adopt)
}

type operation int

const (
	up operation = iota
	preview
	adopt
)

func (p *Plugin) run(t testing.TB, program Program, subject string, op operation) Result {
	t.Helper()
	release, err := harness.AWSRelease()
	must(t, err)
	cloud, err := sandbox.Start(sandbox.Options{AWS: release, Patience: time.Nanosecond})
	must(t, err)
	defer cloud.Close()
	if p.Arrange != nil {
		p.Arrange(cloud)
	}
	connection, err := harness.DialProvider(cloud, "aws")
	must(t, err)
	defer func() { must(t, connection.Close()) }()

	p.runs++
	d := &deployment{
		t: t, plugin: p.client, aws: rpc.NewResourceProviderClient(connection), cloud: cloud, program: program,
		preview: op == preview, isRunning: op == adopt,
		// The plugin tells deployments apart by this address, and gRPC ignores the part that differs.
		monitor: fmt.Sprintf("passthrough://run%d/%s", p.runs, p.address),
	}
	p.current.Store(d)
	inputs, dependencies := d.resolveInputs(program[subject])
	before, warned := len(d.stack), len(d.warnings)
	err = d.deploy(subject, program[subject].Type, inputs, dependencies)

	result := Result{Err: err, Warnings: d.warnings[warned:], Children: d.stack[before:], Stack: d.stack, Cloud: cloud}
	for _, detail := range status.Convert(err).Details() {
		if refused, ok := detail.(*rpc.InputPropertiesError); ok {
			result.Err = nil
			for _, problem := range refused.GetErrors() {
				path := strings.Trim(problem.GetPropertyPath(), "'")
				result.Refusals = append(result.Refusals, path+": "+problem.GetReason())
			}
		}
	}
	return result
}

// engine takes the plugin's messages.
type engine struct {
	rpc.UnimplementedEngineServer
	plugin *Plugin
}

func (e engine) Log(_ context.Context, req *rpc.LogRequest) (*emptypb.Empty, error) {
	if d := e.plugin.current.Load(); req.GetSeverity() == rpc.LogSeverity_WARNING {
		defer d.lock()()
		d.warnings = append(d.warnings, req.GetMessage())
	}
	return &emptypb.Empty{}, nil
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
