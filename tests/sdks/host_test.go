//go:build sdks

package sdks

import (
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// launcher prepares one run of a program. The host adds the variables that Pulumi's SDKs read.
type launcher func(ctx context.Context, req *rpc.RunRequest) *exec.Cmd

// host stands in for the Node.js, Python and Go language hosts, which come only with Pulumi's own releases.
// Like them it just starts the program; the program talks to the engine itself.
type host struct {
	rpc.UnimplementedLanguageRuntimeServer
	start launcher
	env   []string
}

// serveLanguage returns the flag that makes the CLI run a program with the launcher.
func serveLanguage(t *testing.T, h *harness.T, start launcher) string {
	t.Helper()
	stop := make(chan bool)
	server, err := rpcutil.ServeWithOptions(rpcutil.ServeOptions{Cancel: stop, Init: func(s *grpc.Server) error {
		rpc.RegisterLanguageRuntimeServer(s, &host{start: start, env: h.Env()})
		return nil
	}})
	must(t, err)
	t.Cleanup(func() { close(stop) })
	return fmt.Sprint("--client=127.0.0.1:", server.Port)
}

func (*host) GetRequiredPackages(
	context.Context, *rpc.GetRequiredPackagesRequest) (*rpc.GetRequiredPackagesResponse, error,
) {
	return &rpc.GetRequiredPackagesResponse{}, nil
}

func (h *host) Run(ctx context.Context, req *rpc.RunRequest) (*rpc.RunResponse, error) {
	config, err := json.Marshal(req.Config)
	if err != nil {
		return nil, err
	}
	cmd := h.start(ctx, req)
	cmd.Env = append(append(cmd.Env, h.env...),
		"PULUMI_CONFIG="+string(config), "PULUMI_MONITOR="+req.MonitorAddress, "PULUMI_ENGINE="+engineAddress(req),
		"PULUMI_ORGANIZATION="+req.Organization, "PULUMI_PROJECT="+req.Project, "PULUMI_STACK="+req.Stack,
		fmt.Sprint("PULUMI_DRY_RUN=", req.DryRun), fmt.Sprint("PULUMI_PARALLEL=", req.Parallel))
	if printed, err := cmd.CombinedOutput(); err != nil {
		return &rpc.RunResponse{Error: fmt.Sprintf("%v\n%s", err, printed)}, nil
	}
	return &rpc.RunResponse{}, nil
}

// engineAddress is where the CLI puts it for a host that it did not start.
func engineAddress(req *rpc.RunRequest) string { return req.Args[0] }

// launch is the launcher of a program that needs only the host's variables.
func (p project) launch(program string, args ...string) launcher {
	return func(ctx context.Context, _ *rpc.RunRequest) *exec.Cmd {
		cmd := exec.CommandContext(ctx, program, args...)
		cmd.Dir = p.dir
		return cmd
	}
}
