package cluster

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

func buildOIDCProvider(s *component.Scope, create input.Value[bool], cluster clusterinfo.Info) component.Child {
	countsAsOn, problems := classic.CountsAsSet(cluster.Defaults(), create)
	s.Report(problems)
	if !countsAsOn && !input.MayBeTrue(create) {
		return component.Child{}
	}
	// IAM fetches the issuer's thumbprint itself, and the AWS provider keeps one that is already recorded.
	return component.New(s, iam.NewOpenIdConnectProvider, s.Name+"-oidcProvider", &iam.OpenIdConnectProviderArgs{
		Url:           output.String(cluster.Issuer),
		ClientIdLists: pulumi.ToStringArray([]string{"sts.amazonaws.com"}),
		Tags:          output.StringMap(cluster.InheritedTags()),
	}, pulumi.IgnoreChanges([]string{"thumbprintLists"}))
}
