package access

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kube/awsauth"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

type row struct {
	ARN input.Value[string] `pulumi:"arn"`
	Identity
}

type rows struct {
	Roles    input.Value[[]row] `pulumi:"roles"`
	Users    input.Value[[]row] `pulumi:"users"`
	TakeOver input.Value[bool]  `pulumi:"takeOver"`
}

// claim holds the inputs of an AwsAuthClaim, which keeps some rows in aws-auth for as long as it exists.
type claim struct {
	rows
	Kubeconfig      input.Value[string] `pulumi:"kubeconfig"`
	Cluster         input.Value[string] `pulumi:"cluster"`
	Owner           input.Value[string] `pulumi:"owner"`
	Proxy           input.Value[string] `pulumi:"proxy"`
	PrivateEndpoint input.Value[bool]   `pulumi:"privateEndpoint"`
}

func listOf(items ...row) input.Value[[]row] { return input.NonEmpty(input.Of(items)) }

func (n Node) row() row {
	standard := awsauth.LinuxNode
	switch n.Type {
	case Windows:
		standard = awsauth.WindowsNode
	case Fargate:
		standard = awsauth.FargateNode
	}
	return row{n.ARN, Identity{input.Of(standard("").Username), input.Of(standard("").Groups)}}
}

func buildClaim(
	s *component.Scope, cluster clusterinfo.Info, name string, claimed rows, options ...pulumi.ResourceOption,
) urn.URN {
	// aws-auth's annotation names the claim so, and another spelling would disown its rows.
	owner := strings.Join([]string{s.Ctx.Project(), s.Ctx.Stack(), strings.TrimPrefix(s.Type, "eks:index:"), name}, "/")
	planned := planClaim(cluster, owner, claimed)
	if cluster.EKSCluster.Known() {
		// The rows go with the cluster, so a destroy needs no route to it and cannot revoke the deployer halfway.
		options = append(options, pulumi.DeletedWith(output.Resource(cluster.EKSCluster.V.URN)))
	}
	options = append(options, output.Provider(ensureSigner(s, cluster)))
	created := component.NewEKS(s, awsauth.Token, name, planned, options...)
	if planned.PrivateEndpoint.V && planned.Proxy.Absent() && s.Preview() && created.ID().Unknown {
		s.Note("aws-auth must be written through a private endpoint, so this update needs a route into the VPC; " +
			"access entries need none")
	}
	return created.URN()
}

func planClaim(cluster clusterinfo.Info, owner string, claimed rows) claim {
	return claim{
		rows: claimed,
		// The claim applies the proxy itself, which lets NO_PROXY overrule it.
		Kubeconfig:      cluster.ControlPlane.Kubeconfig(cluster.Credentials.V, input.Value[string]{}),
		Cluster:         cluster.ARN,
		Owner:           input.Of(owner),
		Proxy:           cluster.Proxy,
		PrivateEndpoint: input.Of(input.IsFalse(cluster.PublicEndpoint)),
	}
}
