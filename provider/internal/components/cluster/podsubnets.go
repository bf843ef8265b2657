package cluster

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
)

// reportPodSubnets comes before the control plane is built.
func reportPodSubnets(s *component.Scope, args Args, spec controlplane.Spec) {
	subnets := network.Subnets{Meta: input.NonEmpty(args.PodSubnetIDs).Meta}
	if !subnets.Absent() {
		subnets = network.ResolveSubnets(s, args.PodSubnetIDs)
		s.Report(args.checkPodSubnets(subnets), network.CheckVPC(input.Refusal, subnets, spec.Network.VpcID))
	}
	if last := spec.Last; last.EKSCluster.Given && last.Facts.CNI.V.PodZones.Absent() != subnets.Absent() {
		s.Report(input.Warning.At(args.PodSubnetIDs, "moves no pod that is running, and a node that is running keeps "+
			"its pod limit; replace the nodes that this update does not roll"))
	}
}

func findPodSubnets(s *component.Scope, args Args) network.Subnets {
	if input.NonEmpty(args.PodSubnetIDs).Absent() {
		return network.Subnets{}
	}
	return network.FindSubnets(s, args.PodSubnetIDs)
}

func (args Args) checkPodSubnets(subnets network.Subnets) input.Problems {
	problems := args.CNI.V.CheckBesidePodSubnets()
	if args.IPFamily.V == "ipv6" {
		problems.Refuse(args.PodSubnetIDs, "cannot work in an IPv6 cluster, where the CNI has no custom networking; "+
			"remove it")
	}
	var zones []string
	for _, subnet := range subnets.V {
		if slices.Contains(zones, subnet.V.AvailabilityZone) {
			problems.Refuse(subnet, "is a second subnet in %s, and the CNI takes one for each zone; remove one",
				subnet.V.AvailabilityZone)
		}
		zones = append(zones, subnet.V.AvailabilityZone)
	}
	return problems
}

// withPodSubnets adds what they mean for nodes. Custom networking is known to be on before the subnets exist.
func withPodSubnets(cni clusterinfo.CNI, subnets network.Subnets) clusterinfo.CNI {
	if !subnets.Absent() {
		cni.CustomNetwork, cni.PodZones = input.Of(true), input.Part(subnets, network.Zones(subnets))
	}
	return cni
}
