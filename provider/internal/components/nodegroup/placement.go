package nodegroup

import (
	"cmp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
)

// resolveSubnets chooses the nodes' subnets.
func (g spec) resolveSubnets(s *component.Scope, hardware nodeimage.Hardware) input.Value[[]string] {
	ids := g.resolveIDs(s)
	ids.Path = cmp.Or(ids.Path, g.subnetIDs.Path)
	subnets := network.ResolveSubnets(s, ids)
	if input.NonEmpty(ids).Absent() {
		s.Report(input.Refusal.At(g.subnetIDs, "the nodes need a subnet; list at least one"))
	}
	if g.EFA.V {
		var problems input.Problems
		ids, problems = g.planInZone(ids, subnets, findOfferings(s, g.PlacementZone, hardware))
		s.Report(problems)
	}
	s.Report(g.checkPodZones(ids, subnets))
	return ids
}

// checkPodZones looks at those of the subnets that the nodes use. Windows nodes do not run the CNI.
func (g spec) checkPodZones(used input.Value[[]string], subnets network.Subnets) (problems input.Problems) {
	served := g.cluster.CNI.V.PodZones
	if !served.Known() || cmp.Or(g.OperatingSystem.V, nodeos.OfAMIType(g.AMIType.V)).Traits().WindowsKernel {
		return nil
	}
	for _, subnet := range subnets.V {
		if zone := subnet.V.AvailabilityZone; slices.Contains(used.V, subnet.V.Id) && !slices.Contains(served.V, zone) {
			problems.RefuseUnlessRunning(used, "puts nodes in %s, where the Cluster's podSubnetIds has no subnet, so "+
				"their pods get no address; add one there, or keep the nodes out of that zone", zone)
		}
	}
	return problems
}

// resolveIDs keeps the subnets that a running group has inherited.
func (g spec) resolveIDs(s *component.Scope) input.Value[[]string] {
	ids, mixed := g.planIDs()
	choice := network.Choice{Child: s.Name, From: ids, Narrows: mixed, Choose: func() input.Value[[]string] {
		if mixed {
			return network.ResolvePrivate(s, ids, g.cluster.Defaults())
		}
		return ids
	}}
	switch elsewhere := g.cluster.Component == "" && g.cluster.EKSCluster.Absent() && g.cluster.Name.Known(); {
	case mixed && g.routesPending:
		return input.Unknown[[]string](ids)
	case !g.subnetIDs.Absent():
		return ids
	case elsewhere:
		choice.From, choice.Narrows = input.List(g.cluster.VpcID), false
	case g.kind != provisioned:
		// A further subnet moves none of a controller's nodes.
		choice.Own, choice.Spare = g.subnetIDs, g.cluster.PublicSubnetIDs.V
	}
	return choice.Resolve(s)
}

// planIDs takes the group's own subnets, or else the cluster's. Mixed ones are yet to be narrowed to the private.
func (g spec) planIDs() (ids input.Value[[]string], mixed bool) {
	cluster := g.cluster
	if g.kind != selfManaged && !cluster.Defaults().PrivateSubnets {
		return input.First(g.subnetIDs, cluster.SubnetIDs), false
	}
	ids = input.First(g.subnetIDs, input.NonEmpty(cluster.PrivateSubnetIDs), input.NonEmpty(cluster.PublicSubnetIDs))
	return input.First(ids, cluster.SubnetIDs), ids.Absent()
}

// offering lists the zones that have an instance type.
type offering struct {
	instanceType input.Value[string]
	zones        input.Value[[]string]
}

func findOfferings(s *component.Scope, zone input.Value[string], hardware nodeimage.Hardware) []offering {
	if !zone.Known() {
		return nil
	}
	return component.Each(s, input.Items(hardware.Types), func(name input.Value[string]) offering {
		return findOffering(s, name, zone)
	})
}

// planInZone narrows the subnets to the placement group's zone, since EFA traffic cannot cross zones.
func (g spec) planInZone(
	ids input.Value[[]string], subnets network.Subnets, offerings []offering,
) (_ input.Value[[]string], problems input.Problems) {
	zone := g.PlacementZone
	if !zone.Known() {
		return input.Unknown[[]string](ids, zone), nil
	}
	ids = network.Where(subnets, func(subnet network.Subnet) bool { return subnet.V.AvailabilityZone == zone.V })
	if ids.Known() && len(ids.V) == 0 {
		problems.Refuse(zone, "none of the group's subnets is in %v; choose another zone, or give a subnet there", zone)
	}
	for _, offered := range offerings {
		if offered.zones.Known() && !slices.Contains(offered.zones.V, zone.V) {
			problems.Refuse(zone, "does not offer %v; choose one of %v", offered.instanceType, offered.zones)
		}
	}
	return ids, problems
}
