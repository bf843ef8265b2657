package engine

import (
	"context"
	"fmt"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"k8s.io/client-go/tools/clientcmd"
)

// inline is a language host that runs a Go function. Pulumi YAML cannot call methods.
type inline struct {
	rpc.UnimplementedLanguageRuntimeServer
	program pulumi.RunFunc
}

func (inline) GetRequiredPackages(context.Context, *rpc.GetRequiredPackagesRequest) (*rpc.GetRequiredPackagesResponse, error) {
	return &rpc.GetRequiredPackagesResponse{}, nil
}

func (host inline) Run(ctx context.Context, req *rpc.RunRequest) (*rpc.RunResponse, error) {
	run, err := pulumi.NewContext(ctx, pulumi.RunInfo{
		EngineAddr: req.Args[0], MonitorAddr: req.MonitorAddress, Project: req.Project, Stack: req.Stack, DryRun: req.DryRun,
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

// callGetKubeconfig is a program that exports the result of one call.
func callGetKubeconfig(args pulumi.Map) pulumi.RunFunc {
	return func(ctx *pulumi.Context) error {
		var cluster pulumi.ResourceState
		inputs := pulumi.Map{"skipDefaultNodeGroup": pulumi.Bool(true), "proxy": pulumi.String("http://proxy.internal:3128")}
		if err := ctx.RegisterRemoteComponentResource("eks:index:Cluster", "prod", inputs, &cluster); err != nil {
			return err
		}
		result, err := ctx.Call("eks:index:Cluster/getKubeconfig", args, pulumi.MapOutput{}, &cluster)
		ctx.Export("call", result)
		return err
	}
}

func TestGetKubeconfigFetchesTokensAsTheGivenRoleAndProfile(t *testing.T) {
	t.Parallel()
	h := start(t)
	role := h.Cloud.AdminARN()
	program := runInstead(t, callGetKubeconfig(pulumi.Map{"roleArn": pulumi.String(role), "profileName": pulumi.ToSecret(`ops "hunter2"`)}))
	h.Preview("", program)
	requireHidden(t, "the update's output", h.Up("", program).Printed)
	requireHidden(t, "the state", stateText(h))

	outputs, err := h.Outputs(t.Context())
	h.Must(err)
	kubeconfig, err := clientcmd.Load([]byte(outputs.Str("call.result")))
	h.Must(err)
	h.Must(clientcmd.Validate(*kubeconfig))
	current, cluster := kubeconfig.Contexts[kubeconfig.CurrentContext], eksCluster(t, h)
	equal(t, "the server", kubeconfig.Clusters[current.Cluster].Server, cluster.State.Str("endpoint"))
	equal(t, "the proxy", kubeconfig.Clusters[current.Cluster].ProxyURL, "http://proxy.internal:3128")
	equal(t, "the token command", kubeconfig.AuthInfos[current.AuthInfo].Exec.Args, []string{
		"--region", "us-west-2", "eks", "get-token", "--cluster-name", cluster.ID, "--output", "json", "--role", role, "--profile", `ops "hunter2"`,
	})

	h.RequireFailure(h.TryPreview("", runInstead(t, callGetKubeconfig(pulumi.Map{"roleArn": pulumi.String("admin")}))), "roleArn")
}
