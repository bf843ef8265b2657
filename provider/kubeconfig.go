package provider

import (
	"cmp"
	"context"
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	sdk "github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
)

type kubeconfigArgs struct {
	clusterinfo.Credentials
	Self input.Value[input.Ref] `pulumi:"__self__,required" ref:"eks:index:Cluster"`
}

// Call serves Cluster.getKubeconfig, the package's one method.
func (s *server) Call(ctx context.Context, req *rpc.CallRequest) (_ *rpc.CallResponse, err error) {
	defer func() { err = cmp.Or(component.Recovered(recover()), err) }()
	if req.GetTok() != clusterinfo.Token+"/getKubeconfig" {
		return nil, fmt.Errorf("pulumi-eks-go has no method %s", req.GetTok())
	}
	inputs, err := properties(req.GetArgs(), func(key string) []string { return req.GetArgDependencies()[key].GetUrns() })
	if err != nil {
		return nil, err
	}
	return sdk.Call(ctx, req, s.host.EngineConn(), func(ctx *pulumi.Context, _ string, _ sdk.CallArgs) (*sdk.CallResult, error) {
		scope := component.NewScope("getKubeconfig", component.Request{Ctx: ctx, Run: s.run(req.GetMonitorEndpoint()), Options: pulumi.Composite()})
		args, problems := input.Decode[kubeconfigArgs](inputs)
		scope.SetStrict(true)
		scope.Report(problems, role.CheckARN(args.RoleARN))
		kubeconfig := input.Unknown[string](args.Self)
		if args.Self.Known() {
			kubeconfig = clusterinfo.FindComponent(scope, args.Self.V.URN).Kubeconfig(args.Credentials)
		}
		return &sdk.CallResult{Return: pulumi.Map{"result": output.String(kubeconfig)}}, withholdValues(scope.Err(), inputs)
	})
}
