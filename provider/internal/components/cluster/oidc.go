package cluster

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

func buildOIDCProvider(s *component.Scope, create input.Value[bool], cluster clusterinfo.Info) component.Child {
	wanted, problems := planSwitch(create, cluster.Defaults())
	s.Report(problems)
	if !wanted {
		return component.Child{}
	}
	// IAM fetches the issuer's thumbprint itself, and the AWS provider keeps one that is already recorded.
	return component.New(s, iam.NewOpenIdConnectProvider, s.Name+"-oidcProvider", &iam.OpenIdConnectProviderArgs{
		Url:           output.String(cluster.Issuer),
		ClientIdLists: pulumi.ToStringArray([]string{"sts.amazonaws.com"}),
		Tags:          output.StringMap(cluster.InheritedTags()),
	}, pulumi.IgnoreChanges([]string{"thumbprintLists"}))
}

// planSwitch reads a switch that pulumi-eks takes as true whenever it comes from an output.
func planSwitch(v input.Value[bool], set defaults.Set) (on bool, problems input.Problems) {
	if defaults.CountsAsSet(set, v) {
		return true, defaults.EmptyOutputsAreSet.Warn(v)
	}
	return input.MayBeTrue(v), nil
}
