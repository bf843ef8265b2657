package access

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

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
