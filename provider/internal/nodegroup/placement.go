package nodegroup

import (
	"slices"
	"strconv"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
)

// planSubnets chooses the nodes' subnets, and refuses those from which nodes could not reach the cluster.
func (g *group) planSubnets(given input.Value[[]string]) {
	cluster := g.cluster
	switch {
	case !given.Absent():
		g.subnets = given
	case g.managed && !g.set.PrivateNodes:
		g.subnets = cluster.SubnetIDs
	case cluster.PrivateSubnetIDs.Unknown || len(cluster.PrivateSubnetIDs.V) > 0:
		g.subnets = cluster.PrivateSubnetIDs
	case cluster.PublicSubnetIDs.Unknown || len(cluster.PublicSubnetIDs.V) > 0:
		g.subnets = cluster.PublicSubnetIDs
	default:
		g.subnets = network.PreferPrivate(g.s, cluster.SubnetIDs, g.set)
	}
	g.subnets.Path = given.Path
	if !g.subnets.Unknown && len(g.subnets.V) == 0 {
		g.s.Refuse(given, "the nodes need a subnet; list at least one")
	}
	subnets := network.Describe(g.s, g.subnets)
	network.CheckVPC(refuser(g.s.Collector, g.managed), subnets, cluster.VpcID)
	g.checkAddresses(subnets)
	g.checkWayToEndpoint(subnets)
	if g.EFA.V {
		g.keepToZone(subnets)
	}
}

func (g *group) checkAddresses(subnets input.Value[[]network.Subnet]) {
	silent := input.Of([]network.Subnet{})
	for _, subnet := range subnets.V {
		if !subnet.V.MapPublicIpOnLaunch {
			silent.V = append(silent.V, subnet)
		}
		if g.cluster.IPv6() && subnet.V.Ipv6CidrBlock == "" {
			g.s.Refuse(subnet, "%v has no IPv6 range, which an IPv6 cluster's nodes need; give it one, or use other subnets", input.Of(subnet.V.Id, subnet))
		}
	}
	// A self-managed node that is told to have no public address may still have VPC endpoints to talk to.
	if g.PublicIPAddress.V || g.PublicIPAddress.Unknown || g.PublicIPAddress.Given && !g.managed || g.ownTemplate {
		return
	}
	for _, subnet := range network.Public(g.s, silent) {
		g.s.RefuseIfStrict(subnet, "%v is public but assigns no public addresses, so its nodes would have no way out; "+
			"use private subnets, or set nodeAssociatePublicIpAddress", input.Of(subnet.V.Id, subnet))
	}
}

// checkWayToEndpoint warns of nodes that cannot reach an endpoint that is only public. The update may yet add a route.
func (g *group) checkWayToEndpoint(subnets input.Value[[]network.Subnet]) {
	if !g.s.Preview() || !g.set.PrivateNodes || input.MayBeTrue(g.cluster.PrivateEndpoint) || !g.NodeProxy.Absent() {
		return
	}
	const reason = "so nodes there cannot reach the cluster's endpoint, which is only public; "
	for _, subnet := range network.Isolated(g.s, subnets) {
		g.s.Warn(subnet, "%v has no default route, "+reason+"add a NAT gateway, or set endpointPrivateAccess and add VPC endpoints", input.Of(subnet.V.Id, subnet))
	}
	if input.IsFalse(g.PublicIPAddress) && len(network.Public(g.s, subnets)) > 0 {
		g.s.Warn(g.PublicIPAddress, "leaves a public subnet with no way out, "+reason+"use private subnets, or remove it")
	}
}

// keepToZone narrows the subnets to the placement group's zone, since EFA traffic cannot cross zones.
func (g *group) keepToZone(subnets input.Value[[]network.Subnet]) {
	zone := g.PlacementZone
	if !zone.Known() {
		g.subnets = input.Unknown[[]string](g.subnets, zone)
		return
	}
	g.subnets = network.Where(subnets, func(subnet network.Subnet) bool { return subnet.V.AvailabilityZone == zone.V })
	if g.subnets.Known() && len(g.subnets.V) == 0 {
		g.s.Refuse(zone, "none of the group's subnets is in %v; choose another zone, or give a subnet there", zone)
	}
	for _, name := range input.Items(g.hardware.types) {
		if zones := lookup.ZonesOffering(g.s, name); zones.Known() && !slices.Contains(zones.V, zone.V) {
			g.s.Refuse(zone, "does not offer %v; choose one of %v", name, zones)
		}
	}
}

func (g *group) declarePlacementGroup() input.Value[string] {
	if !input.MayBeTrue(g.EFA) {
		return input.Value[string]{}
	}
	return component.New(g.s, ec2.NewPlacementGroup, g.s.Name, &ec2.PlacementGroupArgs{
		Strategy: pulumi.String("cluster"), Tags: output.StringMap(g.allTags()),
	}).ID()
}

// extraSecurityGroups are those that the user adds, given either way.
func (g *group) extraSecurityGroups() input.Value[[]string] {
	return input.Concat(input.IDsOf(g.ExtraSecurityGroups), g.ExtraSecurityGroupIDs)
}

// interfaces gives a node one network interface, or with EFA one for each network card.
func (g *group) interfaces(securityGroups input.Value[[]string]) ec2.LaunchTemplateNetworkInterfaceArrayInput {
	publicAddress := output.String(input.Map(g.PublicIPAddress, strconv.FormatBool))
	if !input.MayBeTrue(g.EFA) {
		return ec2.LaunchTemplateNetworkInterfaceArray{ec2.LaunchTemplateNetworkInterfaceArgs{
			AssociatePublicIpAddress: publicAddress, SecurityGroups: output.Strings(securityGroups),
		}}
	}
	if len(g.hardware.described) == 0 {
		return output.As[ec2.LaunchTemplateNetworkInterfaceArrayInput](input.Unknown[[]ec2.LaunchTemplateNetworkInterface](g.hardware.types, securityGroups))
	}
	var cards ec2.LaunchTemplateNetworkInterfaceArray
	for card := range max(1, g.hardware.described[0].V.MaximumNetworkCards) {
		kind, device := "efa", 0
		if card > 0 {
			kind, device, publicAddress = "efa-only", 1, nil
		}
		cards = append(cards, ec2.LaunchTemplateNetworkInterfaceArgs{
			NetworkCardIndex: pulumi.Int(card), DeviceIndex: pulumi.Int(device), InterfaceType: pulumi.String(kind),
			DeleteOnTermination: pulumi.String("true"), AssociatePublicIpAddress: publicAddress, SecurityGroups: output.Strings(securityGroups),
		})
	}
	return cards
}
