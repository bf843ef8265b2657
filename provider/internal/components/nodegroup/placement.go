package nodegroup

import (
	"cmp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
)

// resolveSubnets chooses the nodes' subnets, and refuses those from which nodes could not reach the cluster.
func (g spec) resolveSubnets(s *component.Scope, hardware nodeimage.Hardware) input.Value[[]string] {
	ids := g.resolveIDs(s)
	ids.Path = cmp.Or(ids.Path, g.subnetIDs.Path)
	subnets := network.ResolveSubnets(s, ids)
	routes := network.FindRoutes(s, g.needRoutes(subnets.If(!g.routesPending)))
	s.Report(g.checkSubnets(ids, subnets), g.checkAddresses(subnets, routes), g.checkWayOut(subnets, routes))
	if g.needsEndpoints() && !g.routesPending {
		need := network.Need{Who: "nodes", SubnetIDs: ids, Services: network.NodeServices}
		network.ReportEndpoints(s, ids, need, g.cluster.Endpoints.V)
	}
	if !g.EFA.V {
		return ids
	}
	ids, problems := g.planInZone(ids, subnets, findOfferings(s, g.PlacementZone, hardware))
	s.Report(problems)
	return ids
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

// needRoutes spares the lookups that no check would read.
func (g spec) needRoutes(subnets network.Subnets) (needed []network.Subnet) {
	for _, subnet := range subnets.V {
		if g.needsWayOut() || g.getsNoAddress(subnet) || g.mayLackAddress() {
			needed = append(needed, subnet)
		}
	}
	return needed
}

// getsNoAddress reports whether the choice of a public address is left to a subnet that assigns none.
// A self-managed node that is told to have none may still have VPC endpoints to talk to.
func (g spec) getsNoAddress(subnet network.Subnet) bool {
	decided := input.MayBeTrue(g.PublicIPAddress) || g.PublicIPAddress.Given && g.kind == selfManaged
	return !decided && g.kind != external && !subnet.V.MapPublicIpOnLaunch
}

// needsWayOut is true in a preview alone, since the update may yet add a route.
func (g spec) needsWayOut() bool {
	hasOtherWay := input.MayBeTrue(g.cluster.PrivateEndpoint) || !g.NodeProxy.Absent()
	return g.preview && !hasOtherWay && g.cluster.Defaults().PrivateSubnets
}

// needsEndpoints is true of nodes that could reach the cluster from a subnet with no way out, but nothing else.
func (g spec) needsEndpoints() bool {
	return input.MayBeTrue(g.cluster.PrivateEndpoint) && g.NodeProxy.Absent()
}

// mayLackAddress is true of nodes that are told to have no public address, and have no VPC endpoints to make up for it.
func (g spec) mayLackAddress() bool {
	return g.preview && input.IsFalse(g.PublicIPAddress) && g.needsEndpoints() && g.cluster.Endpoints.Absent() &&
		g.cluster.Defaults().PrivateEndpoint
}

func (g spec) checkSubnets(ids input.Value[[]string], subnets network.Subnets) input.Problems {
	problems := network.CheckVPC(g.kind.severity(), subnets, g.cluster.VpcID)
	if input.NonEmpty(ids).Absent() {
		problems.Refuse(g.subnetIDs, "the nodes need a subnet; list at least one")
	}
	for _, subnet := range subnets.V {
		if g.cluster.IPv6() && subnet.V.Ipv6CidrBlock == "" {
			problems.Refuse(subnet, "%v has no IPv6 range, which an IPv6 cluster's nodes need; "+
				"give it one, or use other subnets", network.ID(subnet))
		}
	}
	return problems
}

func (g spec) checkAddresses(subnets network.Subnets, routes network.Routes) (problems input.Problems) {
	fix := "use private subnets, or set nodeAssociatePublicIpAddress"
	if g.kind == provisioned {
		fix = "use private subnets"
	}
	for _, subnet := range subnets.V {
		if g.getsNoAddress(subnet) && routes.IsPublic(subnet) {
			problems.RefuseUnlessRunning(subnet, "%v is public but assigns no public addresses, "+
				"so its nodes would have no way out; %s", network.ID(subnet), fix)
		}
	}
	return problems
}

// checkWayOut warns of nodes that cannot reach an endpoint that is only public.
func (g spec) checkWayOut(subnets network.Subnets, routes network.Routes) (problems input.Problems) {
	if g.mayLackAddress() && slices.ContainsFunc(subnets.V, routes.IsPublic) {
		problems.Warn(g.PublicIPAddress, "leaves a public subnet with no way out, so nodes there cannot pull images; "+
			"use private subnets, or remove it")
	}
	if !g.needsWayOut() {
		return problems
	}
	const reason = "so nodes there cannot reach the cluster's endpoint, which is only public; "
	for _, subnet := range subnets.V {
		if routes.IsIsolated(subnet) {
			problems.Warn(subnet, "%v has no default route, "+reason+
				"add a NAT gateway, or set endpointPrivateAccess and vpcEndpoints on the Cluster", network.ID(subnet))
		}
	}
	if input.IsFalse(g.PublicIPAddress) && slices.ContainsFunc(subnets.V, routes.IsPublic) {
		problems.Warn(g.PublicIPAddress, "leaves a public subnet with no way out, "+reason+
			"use private subnets, or remove it")
	}
	return problems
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
