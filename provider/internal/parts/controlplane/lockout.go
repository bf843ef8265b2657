package controlplane

import (
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/running"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// resetsList reports whether the public endpoint is sent its default list. The AWS provider would keep the old one.
func (a NetworkArgs) resetsList(ever state.ClusterFeatures) bool {
	return ever.PublicAccessCIDRs && input.NonEmpty(a.PublicAccessCIDRs).Absent() && a.hasPublicEndpoint()
}

// reportEndpointEdits compares the endpoints with those that EKS has, before anything is changed. Its lookups are not
// optional, since nodes that have lost the endpoint lose their pods.
func reportEndpointEdits(s *component.Scope, spec Spec, ever state.ClusterFeatures) {
	closes := spec.Prior.hasPrivateEndpoint && !input.MayBeTrue(spec.WithDefaults().PrivateAccess)
	name := spec.Prior.name
	if !closes && !spec.resetsList(ever) || !name.Known() || input.Differ(spec.Name, name) {
		return
	}
	s.Report(lookup.Anew(s, func(s *component.Scope) input.Problems {
		live := lookup.Cluster(s, name).V.VpcConfig
		problems := spec.checkOpening(live, ever)
		if closes && live.EndpointPrivateAccess {
			enclosed := network.FindEnclosed(s, input.Of(live.VpcId), running.OwnedBy(name))
			problems.Add(spec.checkClosing(live, ever, enclosed))
		}
		return problems
	}))
}

func isNarrow(live eks.GetClusterVpcConfig) bool {
	return len(live.PublicAccessCidrs) > 0 && !slices.Contains(live.PublicAccessCidrs, securitygroup.Anywhere.V)
}

func (a NetworkArgs) checkOpening(live eks.GetClusterVpcConfig, ever state.ClusterFeatures) (problems input.Problems) {
	if a.resetsList(ever) && isNarrow(live) {
		problems.Warn(a.PublicAccessCIDRs, "is no longer given, so this update opens the public endpoint "+
			"to 0.0.0.0/0; list the blocks again to keep it narrow")
	}
	return problems
}

// checkClosing is for an update that turns the private endpoint off.
func (a NetworkArgs) checkClosing(
	live eks.GetClusterVpcConfig, ever state.ClusterFeatures, enclosed network.Enclosed,
) (problems input.Problems) {
	const effect = "this update turns the private endpoint off, and "
	if isNarrow(live) && input.NonEmpty(a.PublicAccessCIDRs).Absent() && !a.resetsList(ever) {
		problems.Refuse(a.PrivateAccess, effect+"the public one keeps a narrow list that the program does not state, "+
			"which may lock every node out; set this to true, "+
			"or give publicAccessCidrs with the nodes' NAT addresses or 0.0.0.0/0")
	}
	if len(enclosed.Instances) > 0 {
		problems.Refuse(a.PrivateAccess, effect+"%v, from which they cannot reach the public one; set this to true, "+
			"or first give those subnets a NAT gateway or move the nodes. If they use a proxy, turn the endpoint off "+
			"with `aws eks update-cluster-config` and update with --refresh", enclosed)
	}
	return problems
}
