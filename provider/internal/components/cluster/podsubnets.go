package cluster

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/running"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// reportPodSubnets comes before the control plane is built.
func reportPodSubnets(s *component.Scope, args Args, spec controlplane.Spec) {
	subnets := network.Subnets{Meta: input.NonEmpty(args.PodSubnetIDs).Meta}
	if !subnets.Absent() {
		subnets = network.ResolveSubnets(s, args.PodSubnetIDs)
		s.Report(args.checkPodSubnets(subnets), network.CheckVPC(input.Refusal, subnets, spec.Network.VpcID))
	}
	if spec.Last.EKSCluster.Absent() {
		return
	}
	served := spec.Last.Facts.CNI.V.PodZones
	if zones := network.Zones(subnets); subnets.Known() && !slices.Equal(zones, served.V) {
		s.Report(lookup.Anew(s, func(s *component.Scope) input.Problems {
			return checkServed(args.PodSubnetIDs, findUnserved(s, input.IDOf(spec.Last.EKSCluster), zones))
		}))
	}
	switch {
	case served.Absent() != subnets.Absent():
		s.Report(input.Warning.At(args.PodSubnetIDs, "moves no pod that is running, and a node that is running keeps "+
			"its pod limit; replace the nodes that this update does not roll"))
	case !subnets.Absent() && state.IsEdited(s, args.PodSubnetIDs.Path):
		s.Report(input.Warning.At(args.PodSubnetIDs, "moves no pod that is running; if a zone has another subnet now, "+
			"replace its nodes before you delete the old one"))
	}
}

// findUnserved lists the nodes outside some zones, whichever stack launched them. A group's own check would come too
// late for them, since the CNI changes first. Windows and Auto Mode nodes do not run it.
func findUnserved(s *component.Scope, cluster input.Value[string], zones []string) []string {
	left := lookup.Instances(s, running.OwnedBy(cluster)).V
	for _, spared := range []lookup.Filters{
		{"availability-zone": zones}, {"platform": {"windows"}}, {"tag:" + running.AutoModeTag: {"*"}},
	} {
		if len(left) > 0 {
			left = running.Without(left, lookup.Instances(s, running.OwnedBy(cluster, spared)).V)
		}
	}
	return left
}

func checkServed(at input.Source, unserved []string) (problems input.Problems) {
	if len(unserved) > 0 {
		problems.Refuse(at, "has no subnet in a zone where nodes run, such as %s (%d in all), so their new pods would "+
			"get no address; list a subnet for each zone that has nodes, or first move those nodes in an update of "+
			"its own", unserved[0], len(unserved))
	}
	return problems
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
