package cluster

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/vpcendpoint"
)

// lookAhead starts the lookups that the later steps will make, going by the cluster that the last update left.
func lookAhead(s *component.Scope, args Args, spec controlplane.Spec) {
	lookup.Ahead(s, func(s *component.Scope) { lookup.Partition(s) })
	controlplane.LookAhead(s, spec)

	expected := clusterinfo.Info{Placement: spec.Last.Core, Facts: spec.Last.Facts}
	expected.Version = input.First(args.Version, expected.Version)
	expected.DefaultsName = input.Of(spec.LikelyDefaults().Name)
	addon.LookAhead(s, expected)
	vpcendpoint.LookAhead(s, args.Endpoints, expected.VpcID, expected.NodeSubnetIDs())
	if args.hasDefaultGroup(expected.Defaults()) {
		nodegroup.LookAhead(s, expected, args.withShorthand())
	}
}
