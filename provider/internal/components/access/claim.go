package access

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kube/awsauth"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

func (i Identity) row(arn input.Value[string]) awsauth.Mapping {
	return awsauth.Mapping{ARN: arn, Username: i.Username, Groups: i.Groups}
}

func (n Node) row() awsauth.Mapping {
	standard := awsauth.LinuxNode
	switch n.Type {
	case Windows:
		standard = awsauth.WindowsNode
	case Fargate:
		standard = awsauth.FargateNode
	}
	return Identity{input.Of(standard("").Username), input.Of(standard("").Groups)}.row(n.ARN)
}

// planClaim completes the inputs of a claim that has only its rows.
func planClaim(cluster clusterinfo.Info, owner string, claim awsauth.Inputs) awsauth.Inputs {
	// The claim applies the proxy itself, which lets NO_PROXY overrule it.
	claim.Kubeconfig = cluster.ControlPlane.Kubeconfig(cluster.Credentials.V, input.Value[string]{})
	claim.Cluster, claim.Owner, claim.Proxy = cluster.ARN, input.Of(owner), cluster.Proxy
	claim.PrivateEndpoint = input.Of(input.IsFalse(cluster.PublicEndpoint))
	return claim
}

// buildClaim keeps some rows in aws-auth for as long as the component asks for them.
func buildClaim(
	s *component.Scope, cluster clusterinfo.Info, name string, claimed awsauth.Inputs, options ...pulumi.ResourceOption,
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

// ensureSigner registers the eks provider that claims use to act as the cluster's AWS provider, if they need one.
//
// A claim is refreshed and deleted with no construct, so the settings must be in the state. They cannot be its inputs:
// `pulumi destroy --run-program` renews the configuration of providers, but not the inputs of resources.
func ensureSigner(s *component.Scope, cluster clusterinfo.Info) input.Value[input.Ref] {
	type key string
	type configuration struct {
		Settings input.Value[string] `pulumi:"awsSettings"`
	}
	settings := cluster.FindSigner(s).Settings
	if settings.Absent() {
		return input.Value[input.Ref]{}
	}
	name := "eks-aws-auth"
	if cluster.AWSProvider.Known() {
		name += "-" + input.Digest(string(cluster.AWSProvider.V.URN))
	}
	return component.Once(s, key(name), func() input.Value[input.Ref] {
		encoded := input.Map(settings, func(settings awsread.Settings) string { return output.JSON(settings) })
		return component.NewEKS(s, "pulumi:providers:eks", name, configuration{encoded}, pulumi.Parent(nil)).Ref()
	})
}

// ensureSignerIsFresh keeps that provider in an update that has no claim, if its settings expire.
// Such an update may delete the last claim, and would otherwise do so with the token of the update before.
func ensureSignerIsFresh(s *component.Scope, cluster clusterinfo.Info) {
	if cluster.FindSigner(s).Expires {
		ensureSigner(s, cluster)
	}
}
