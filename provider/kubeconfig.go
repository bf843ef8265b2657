package provider

import (
	"cmp"
	"context"
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	sdk "github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

type kubeconfigArgs struct {
	clusterinfo.Credentials
	Self input.Value[input.Ref] `pulumi:"__self__,required" ref:"eks:index:Cluster"`
}

type kubeconfigResult struct {
	// The kubeconfig, as JSON.
	JSON input.Value[string] `pulumi:"result"`
}

// Call serves Cluster.getKubeconfig, the package's one method.
func (s *server) Call(ctx context.Context, req *rpc.CallRequest) (_ *rpc.CallResponse, err error) {
	defer func() { err = cmp.Or(component.Recovered(recover()), err) }()
	if req.GetTok() != clusterinfo.Token+"/getKubeconfig" {
		return nil, fmt.Errorf("pulumi-eks-go has no method %s", req.GetTok())
	}
	dependenciesOf := func(key string) []string { return req.GetArgDependencies()[key].GetUrns() }
	inputs, err := properties(req.GetArgs(), dependenciesOf)
	if err != nil {
		return nil, err
	}
	run := s.run(req.GetMonitorEndpoint())
	call := func(ctx *pulumi.Context, _ string, _ sdk.CallArgs) (*sdk.CallResult, error) {
		scope := component.NewScope("getKubeconfig", component.Request{Ctx: ctx, Run: run, Options: pulumi.Composite()})
		// A method is not told which AWS provider its Cluster has.
		scope.Offline = true
		result := output.Encode(kubeconfigResult{resolveKubeconfig(scope, inputs)})
		return &sdk.CallResult{Return: result}, withholdValues(scope.Err(), inputs)
	}
	return sdk.Call(ctx, req, s.host.EngineConn(), call)
}

func resolveKubeconfig(s *component.Scope, inputs property.Map) input.Value[string] {
	args, problems := input.Decode[kubeconfigArgs](inputs)
	s.Report(problems, role.CheckARN(args.RoleARN))
	if !args.Self.Known() {
		return input.Unknown[string](args.Self)
	}
	return clusterinfo.FindComponent(s, args.Self.V.URN).Kubeconfig(args.Credentials)
}
