package nodegroup

import (
	"cmp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
)

// placement is what decides a group's subnets, and whether its nodes can reach the cluster from them.
type placement struct {
	Options
	kind    kind
	given   input.Value[[]string]
	cluster clusterinfo.Info
	preview bool
}

// resolveSubnets chooses the nodes' subnets, and refuses those from which nodes could not reach the cluster.
// Routes are pending early in an update, which may be about to make them.
func resolveSubnets(
	s *component.Scope, p placement, hardware nodeimage.Hardware, routesPending bool,
) input.Value[[]string] {
	ids := resolveIDs(s, p, routesPending)
	ids.Path = cmp.Or(ids.Path, p.given.Path)
	subnets := network.ResolveSubnets(s, ids)
	routes := network.FindRoutes(s, p.needRoutes(subnets.If(!routesPending)))
	s.Report(p.checkSubnets(ids, subnets), p.checkAddresses(subnets, routes), p.checkWayOut(subnets, routes))
	if p.needsEndpoints() && !routesPending {
		need := network.Need{Who: "nodes", SubnetIDs: ids, Services: network.NodeServices}
		network.ReportEndpoints(s, ids, need, p.cluster.Endpoints.V)
	}
	if !p.EFA.V {
		return ids
	}
	ids, problems := p.planInZone(ids, subnets, findOfferings(s, p.PlacementZone, hardware))
	s.Report(problems)
	return ids
}

// resolveIDs holds on to whatever it has to choose from the state of the network, or of another stack.
func resolveIDs(s *component.Scope, p placement, routesPending bool) input.Value[[]string] {
	ids, mixed := p.planIDs()
	choose := func() input.Value[[]string] {
		if mixed {
			return network.ResolvePrivate(s, ids, p.cluster.Defaults())
		}
		return ids
	}
	switch elsewhere := p.cluster.Component == "" && p.cluster.EKSCluster.Absent() && p.cluster.Name.Known(); {
	case mixed && routesPending:
		return input.Unknown[[]string](ids)
	case p.given.Absent() && elsewhere:
		return network.ResolveOnce(s, s.Name, input.List(p.cluster.VpcID), choose)
	case mixed:
		return network.ResolveOnce(s, s.Name, ids, choose)
	}
	return ids
}

// planIDs takes the group's own subnets, or else the cluster's. Mixed ones are yet to be narrowed to the private.
func (p placement) planIDs() (ids input.Value[[]string], mixed bool) {
	cluster := p.cluster
	if p.kind != selfManaged && !cluster.Defaults().PrivateSubnets {
		return input.First(p.given, cluster.SubnetIDs), false
	}
	ids = input.First(p.given, input.NonEmpty(cluster.PrivateSubnetIDs), input.NonEmpty(cluster.PublicSubnetIDs))
	return input.First(ids, cluster.SubnetIDs), ids.Absent()
}

// needRoutes spares the lookups that no check would read.
func (p placement) needRoutes(subnets network.Subnets) (needed []network.Subnet) {
	for _, subnet := range subnets.V {
		if p.needsWayOut() || p.getsNoAddress(subnet) {
			needed = append(needed, subnet)
		}
	}
	return needed
}

// getsNoAddress reports whether the choice of a public address is left to a subnet that assigns none.
// A self-managed node that is told to have none may still have VPC endpoints to talk to.
func (p placement) getsNoAddress(subnet network.Subnet) bool {
	decided := input.MayBeTrue(p.PublicIPAddress) || p.PublicIPAddress.Given && p.kind == selfManaged
	return !decided && p.kind != external && !subnet.V.MapPublicIpOnLaunch
}

// needsWayOut is true in a preview alone, since the update may yet add a route.
func (p placement) needsWayOut() bool {
	hasOtherWay := input.MayBeTrue(p.cluster.PrivateEndpoint) || !p.NodeProxy.Absent()
	return p.preview && !hasOtherWay && p.cluster.Defaults().PrivateSubnets
}

// needsEndpoints is true of nodes that could reach the cluster from a subnet with no way out, but nothing else.
func (p placement) needsEndpoints() bool {
	return input.MayBeTrue(p.cluster.PrivateEndpoint) && p.NodeProxy.Absent()
}

func (p placement) checkSubnets(ids input.Value[[]string], subnets network.Subnets) input.Problems {
	problems := network.CheckVPC(p.kind.severity(), subnets, p.cluster.VpcID)
	if input.NonEmpty(ids).Absent() {
		problems.Refuse(p.given, "the nodes need a subnet; list at least one")
	}
	for _, subnet := range subnets.V {
		if p.cluster.IPv6() && subnet.V.Ipv6CidrBlock == "" {
			problems.Refuse(subnet, "%v has no IPv6 range, which an IPv6 cluster's nodes need; "+
				"give it one, or use other subnets", network.ID(subnet))
		}
	}
	return problems
}

func (p placement) checkAddresses(subnets network.Subnets, routes network.Routes) (problems input.Problems) {
	fix := "use private subnets, or set nodeAssociatePublicIpAddress"
	if p.kind == provisioned {
		fix = "use private subnets"
	}
	for _, subnet := range subnets.V {
		if p.getsNoAddress(subnet) && routes.IsPublic(subnet) {
			problems.RefuseUnlessRunning(subnet, "%v is public but assigns no public addresses, so its nodes would have "+
				"no way out; %s", network.ID(subnet), fix)
		}
	}
	return problems
}

// checkWayOut warns of nodes that cannot reach an endpoint that is only public.
func (p placement) checkWayOut(subnets network.Subnets, routes network.Routes) (problems input.Problems) {
	if !p.needsWayOut() {
		return nil
	}
	const reason = "so nodes there cannot reach the cluster's endpoint, which is only public; "
	for _, subnet := range subnets.V {
		if routes.IsIsolated(subnet) {
			problems.Warn(subnet, "%v has no default route, "+reason+
				"add a NAT gateway, or set endpointPrivateAccess and vpcEndpoints on the Cluster", network.ID(subnet))
		}
	}
	if input.IsFalse(p.PublicIPAddress) && slices.ContainsFunc(subnets.V, routes.IsPublic) {
		problems.Warn(p.PublicIPAddress, "leaves a public subnet with no way out, "+reason+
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
func (p placement) planInZone(
	ids input.Value[[]string], subnets network.Subnets, offerings []offering,
) (_ input.Value[[]string], problems input.Problems) {
	zone := p.PlacementZone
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
