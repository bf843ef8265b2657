package engine

import (
	"context"
	"fmt"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
)

// inline is a language host that runs a Go function. It is for what Pulumi YAML cannot do, such as calling a method.
type inline struct {
	rpc.UnimplementedLanguageRuntimeServer
	program pulumi.RunFunc
}

func (inline) GetRequiredPackages(
	context.Context, *rpc.GetRequiredPackagesRequest,
) (*rpc.GetRequiredPackagesResponse, error) {
	return &rpc.GetRequiredPackagesResponse{}, nil
}

func (host inline) Run(ctx context.Context, req *rpc.RunRequest) (*rpc.RunResponse, error) {
	run, err := pulumi.NewContext(ctx, pulumi.RunInfo{
		EngineAddr:  req.Args[0],
		MonitorAddr: req.MonitorAddress,
		Project:     req.Project,
		Stack:       req.Stack,
		DryRun:      req.DryRun,
	})
	if err != nil {
		return nil, err
	}
	defer func() { _ = run.Close() }() // The engine may have hung up first.
	if err := pulumi.RunWithContext(run, host.program); err != nil {
		return &rpc.RunResponse{Error: err.Error()}, nil
	}
	return &rpc.RunResponse{}, nil
}

// runInstead returns the flag that has the CLI run a Go function in place of the project's program.
func runInstead(t *testing.T, program pulumi.RunFunc) string {
	t.Helper()
	stop := make(chan bool)
	server, err := rpcutil.ServeWithOptions(rpcutil.ServeOptions{Cancel: stop, Init: func(s *grpc.Server) error {
		rpc.RegisterLanguageRuntimeServer(s, inline{program: program})
		return nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { close(stop) })
	return fmt.Sprint("--client=127.0.0.1:", server.Port)
}
