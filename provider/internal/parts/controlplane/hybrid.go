package controlplane

import (
	"net/netip"
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// HybridNodes are nodes that run outside AWS, in networks that are routed to the VPC.
//
// https://docs.aws.amazon.com/eks/latest/userguide/hybrid-nodes-cluster-create.html
type HybridNodes struct {
	// The private ranges of the nodes. They may reach the private endpoint.
	NodeCIDRs input.Value[[]string] `pulumi:"nodeCidrs,required" change:"in place from pulumi-aws 7.48; before that, refused"`
	// The ranges of their pods. Webhooks on those nodes need it.
	PodCIDRs input.Value[[]string] `pulumi:"podCidrs" change:"in place from pulumi-aws 7.48; before that, refused"`
	// The trust anchor of IAM Roles Anywhere from which the nodes get credentials. Default: they get them from a
	// Systems Manager activation.
	TrustAnchorARN input.Value[string] `pulumi:"trustAnchorArn" change:"in place"`
}

const maxRemoteCIDRs = 15

// sharedAddresses is the range of carrier-grade NAT, which EKS takes beside the private ones.
var sharedAddresses = netip.MustParsePrefix("100.64.0.0/10")

func (a Args) checkHybrid() (problems input.Problems) {
	if !a.Hybrid.Given {
		return nil
	}
	h := a.Hybrid.V
	problems.Add(checkBlocks(h.NodeCIDRs), checkBlocks(h.PodCIDRs))
	problems.Add(arn.Check(h.TrustAnchorARN, "rolesanywhere", "trust-anchor/"))
	if input.NonEmpty(h.NodeCIDRs).Absent() && h.NodeCIDRs.Given {
		problems.Refuse(h.NodeCIDRs, "is empty; list the networks that the nodes are in")
	}
	for _, cidrs := range []input.Value[[]string]{h.NodeCIDRs, h.PodCIDRs} {
		if len(cidrs.V) > maxRemoteCIDRs {
			problems.Refuse(cidrs, "EKS allows %d blocks; merge some", maxRemoteCIDRs)
		}
	}
	if a.IPFamily.V == "ipv6" {
		problems.Refuse(a.Hybrid, "cannot join an IPv6 cluster; remove it, or use ipFamily ipv4")
	}
	if a.PrivateAccess.V && a.PublicAccess.Or(true).V {
		problems.Warn(a.Hybrid, "find the public endpoint when there are two, and may then fail to join; "+
			"turn off endpointPublicAccess or endpointPrivateAccess")
	}
	return problems
}

// checkRemoteRanges takes the VPC's blocks, of which there are none while it is unknown.
func (a NetworkArgs) checkRemoteRanges(vpc []netip.Prefix) (problems input.Problems) {
	services, _ := netip.ParsePrefix(a.ServiceCIDR.V)
	taken := append(slices.Clone(vpc), services)
	for _, cidr := range append(input.Items(a.Hybrid.V.NodeCIDRs), input.Items(a.Hybrid.V.PodCIDRs)...) {
		block, err := netip.ParsePrefix(cidr.V)
		isPrivate := block.Addr().Is4() && block.Addr().IsPrivate() || sharedAddresses.Contains(block.Addr())
		switch {
		case err != nil:
		case !isPrivate || block.Bits() < 8:
			problems.Refuse(cidr, "must lie in 10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16 or %v", sharedAddresses)
		case slices.ContainsFunc(taken, block.Overlaps):
			// The VPC of a running cluster may gain such a block.
			problems.RefuseUnlessRunning(cidr, "overlaps the VPC's range, that of services, or another of these "+
				"blocks; give each its own addresses")
		}
		taken = append(taken, block)
	}
	return problems
}

// planRemoteNetworks reports whether the provider may act on an edit. An older one would replace the cluster,
// and networks that the program has never named are somebody else's.
func planRemoteNetworks(plan clusterPlan, ever state.ClusterFeatures, aws component.AWS) (editable bool) {
	return ever.RemoteNetworks && (plan.replaceable || awsversion.Has(aws, awsversion.RemoteNetworkEdits))
}

func (h HybridNodes) args() eks.ClusterRemoteNetworkConfigArgs {
	config := eks.ClusterRemoteNetworkConfigArgs{
		RemoteNodeNetworks: eks.ClusterRemoteNetworkConfigRemoteNodeNetworksArgs{Cidrs: output.Strings(h.NodeCIDRs)},
	}
	if pods := input.NonEmpty(h.PodCIDRs); !pods.Absent() {
		config.RemotePodNetworks = eks.ClusterRemoteNetworkConfigRemotePodNetworksArgs{Cidrs: output.Strings(pods)}
	}
	return config
}

// checkRemoteNetworks refuses an edit that the cluster has not taken.
func (a NetworkArgs) checkRemoteNetworks(has clusterinfo.RemoteNetworks) (problems input.Problems) {
	differ := func(asked, recorded input.Value[[]string]) bool {
		sorted := func(cidrs []string) []string { return slices.Sorted(slices.Values(cidrs)) }
		return !asked.Unknown && !recorded.Unknown && !slices.Equal(sorted(asked.V), sorted(recorded.V))
	}
	if differ(a.Hybrid.V.NodeCIDRs, has.Nodes.CIDRs) || differ(a.Hybrid.V.PodCIDRs, has.Pods.CIDRs) {
		problems.Refuse(a.Hybrid, "differs from the cluster's remote networks, which pulumi-aws can change "+
			"in place only from %s; upgrade it, or make the same change with `aws eks update-cluster-config` "+
			"and update with --refresh", awsversion.RemoteNetworkEdits)
	}
	return problems
}
