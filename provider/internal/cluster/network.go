package cluster

import (
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/network"
)

// zonesWithoutControlPlane are zone IDs, since names differ between accounts.
// https://docs.aws.amazon.com/eks/latest/userguide/network-reqs.html
var zonesWithoutControlPlane = []string{"use1-az3", "usw1-az2", "cac1-az3"}

func canHostControlPlane(subnet network.Subnet) bool {
	return !slices.Contains(zonesWithoutControlPlane, subnet.V.AvailabilityZoneId)
}

func (c *builder) resolveNetwork() {
	s := c.s
	s.Exclusive(c.SubnetIDs, c.PublicSubnetIDs)
	s.Exclusive(c.SubnetIDs, c.PrivateSubnetIDs)
	c.info.PublicSubnetIDs, c.info.PrivateSubnetIDs, c.info.VpcID = c.PublicSubnetIDs, c.PrivateSubnetIDs, c.VpcID
	c.info.SubnetIDs = input.First(c.SubnetIDs, input.Concat(c.PublicSubnetIDs, c.PrivateSubnetIDs), c.ControlPlaneSubnetIDs)

	// Each list is described on its own, so that a problem points at the item that the program wrote.
	lists := component.Each(s, []input.Value[[]string]{c.SubnetIDs, c.PublicSubnetIDs, c.PrivateSubnetIDs, c.ControlPlaneSubnetIDs},
		func(ids input.Value[[]string]) input.Value[[]network.Subnet] { return network.Describe(s, ids) })
	all := input.Concat(lists...)
	hosts := input.First(lists[3], all)
	if all.Absent() {
		hosts = c.useDefaultVPC()
	}
	if c.info.VpcID.Absent() {
		c.info.VpcID = input.Unknown[string](all)
		if len(all.V) > 0 {
			c.info.VpcID = input.Of(all.V[0].V.VpcId, all)
		}
	}
	c.controlPlaneSubnets = input.First(c.ControlPlaneSubnetIDs, c.info.SubnetIDs)
	network.CheckVPC(s.Refuse, all, c.info.VpcID)
	c.checkHosts(hosts)
	c.checkServiceCIDR()
}

// placedBy is the input that decides the cluster's VPC.
func (c *builder) placedBy() input.Source {
	if c.VpcID.Given {
		return c.VpcID
	}
	return input.First(c.SubnetIDs, c.ControlPlaneSubnetIDs, c.PrivateSubnetIDs, c.PublicSubnetIDs)
}

// hostedBy is the input that decides the control plane's zones.
func (c *builder) hostedBy() input.Source {
	return input.First(c.ControlPlaneSubnetIDs, c.SubnetIDs, c.PrivateSubnetIDs, c.PublicSubnetIDs)
}

func (c *builder) useDefaultVPC() input.Value[[]network.Subnet] {
	c.info.SubnetIDs = input.Unknown[[]string]()
	if c.VpcID.Given {
		// Taking all of the VPC's subnets would replace node groups whenever somebody added one.
		c.s.Refuse(c.SubnetIDs, "is required with vpcId; list the subnets here, or in privateSubnetIds and publicSubnetIds")
		return input.Unknown[[]network.Subnet]()
	}
	c.info.VpcID = lookup.DefaultVPC(c.s)
	if c.info.VpcID.Absent() {
		c.s.Refuse(c.SubnetIDs, "is required, because this region has no default VPC; list subnets in two or more zones")
	}
	ids := lookup.SubnetsOf(c.s, c.info.VpcID).Expected()
	ids.Path = c.SubnetIDs.Path
	subnets := network.Describe(c.s, ids)
	subnets.V = slices.DeleteFunc(subnets.V, func(subnet network.Subnet) bool { return !canHostControlPlane(subnet) })
	c.info.SubnetIDs = network.Where(subnets, canHostControlPlane)
	return subnets
}

func (c *builder) checkHosts(subnets input.Value[[]network.Subnet]) {
	zones := map[string]bool{}
	for _, subnet := range subnets.V {
		zones[subnet.V.AvailabilityZone] = true
		if !canHostControlPlane(subnet) {
			c.s.RefuseIfStrict(subnet, "is in %s (%s), where EKS cannot put a control plane; remove it, or list the others in controlPlaneSubnetIds",
				subnet.V.AvailabilityZone, subnet.V.AvailabilityZoneId)
		}
		if c.IPFamily.V == "ipv6" && subnet.V.Ipv6CidrBlock == "" {
			c.s.Refuse(subnet, "has no IPv6 range, which ipFamily ipv6 needs; use dual-stack subnets")
		}
	}
	c.info.ControlPlaneZones = input.Derive(func() string { return strings.Join(slices.Sorted(maps.Keys(zones)), ", ") }, subnets)
	if subnets.Known() && len(zones) < 2 {
		c.s.Refuse(c.hostedBy(), "EKS needs subnets in at least two availability zones; add one in another zone")
	}
}

func (c *builder) checkServiceCIDR() {
	given := c.ServiceCIDR
	if !given.Known() {
		return
	}
	block, err := netip.ParsePrefix(given.V)
	switch {
	case c.IPFamily.V == "ipv6":
		c.s.RefuseIfStrict(given, "has no effect with ipFamily ipv6, where EKS picks the range; remove it")
	case err != nil || !block.Addr().Is4() || !block.Addr().IsPrivate() || block != block.Masked() || block.Bits() < 12 || block.Bits() > 24:
		c.s.Refuse(given, "must be a block from /12 to /24 inside 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16")
	default:
		if vpc, err := netip.ParsePrefix(lookup.VPC(c.s, c.info.VpcID).V.CidrBlock); err == nil && vpc.Overlaps(block) {
			c.s.RefuseIfStrict(given, "overlaps the VPC's range, %v; choose one that does not", vpc)
		}
	}
}
