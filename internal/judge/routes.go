package judge

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

var routeRules = []Rule{
	{
		"default-route", Network,
		"A default route that nodes need ends at the internet. Beyond a transit gateway or an appliance it " +
			"cannot be followed.",
		vpcGuide + "nat-gateway-troubleshooting.html", unless(hidesUserData, judgeDefaultRoute),
	},
	{
		"public-address", Network,
		"Nodes in a public subnet get a public address. EKS demands that of a managed group's subnets, and " +
			"takes none for Fargate.",
		eksGuide + "network-reqs.html", unless(hidesUserData, judgePublicAddress),
	},
	{
		"vpc-endpoints", Network,
		"A subnet with no default route has VPC endpoints for EC2, ECR and S3, and for the service that gives " +
			"the CNI its credentials.",
		eksGuide + "private-clusters.html", unless(hidesUserData, judgeEndpoints),
	},
	{
		"cluster-endpoint", Network,
		"If the cluster's only endpoint is public, nodes have a way out, from an address that its list " +
			"admits.",
		eksGuide + "cluster-endpoint.html", unless(hidesUserData, judgeClusterEndpoint),
	},
	{
		"proxy", Network,
		"Nodes that use a proxy depend on what it lets through, which cannot be seen.",
		eksGuide + "private-clusters.html", judgeProxy,
	},
}

// eachWay follows the route of each of the group's subnets.
func (t *trial) eachWay(visit func(account.Subnet, wayOut)) {
	if !t.hasSubnets() || !need(t, t.Network.RouteTables, "the VPC's route tables") {
		return
	}
	for _, subnet := range t.subnets {
		visit(subnet, t.follow(subnet))
	}
}

func judgeDefaultRoute(t *trial) {
	t.eachWay(func(subnet account.Subnet, way wayOut) {
		const route, fix = "the default route of subnet %s %s", "route 0.0.0.0/0 to a NAT gateway that works, " +
			"in a subnet that routes to an internet gateway"
		switch needed := t.needsWayOut(subnet); {
		case needed == no:
		case way.ending == unseen && subnet.VPC == t.Cluster.VPC:
			t.doubts("subnet %s has no route table that can be seen", nameOf(subnet)).
				fix("ask the VPC's owner for its routes").of(subnet.ID)
		case way.ending == opaque && !need(t, t.Network.NATGateways, "the VPC's NAT gateways"):
		case way.ending == opaque:
			t.doubts(route+", and cannot be followed further", nameOf(subnet), way.why).
				fix("make sure that port 443 is open from there to AWS's APIs and registries").of(subnet.ID)
		case way.ending == broken && needed == maybe:
			t.doubts(route, nameOf(subnet), way.why).fix(fix).of(subnet.ID)
		case way.ending == broken:
			t.fails(route, nameOf(subnet), way.why).fix(fix).of(subnet.ID)
		}
	})
}

func judgePublicAddress(t *trial) {
	t.eachWay(func(subnet account.Subnet, way wayOut) {
		const fix = "use private subnets, or set mapPublicIpOnLaunch on this one"
		name, asked := nameOf(subnet), t.launch.PublicAddress
		switch needed := t.needsWayOut(subnet); {
		case !t.isPublic(subnet):
		case t.group.Kind == account.Fargate:
			t.fails("subnet %s is public, and Fargate takes only private ones", name).
				fix("use private subnets").of(subnet.ID)
		case t.group.Kind != account.AutoMode && !need(t, t.group.Launch, "the launch template"):
		case t.group.Kind == account.ManagedGroup && asked == nil && !subnet.PublicAddresses:
			t.fails("subnet %s is public but assigns no public addresses, which EKS refuses", name).
				fix(fix).of(subnet.ID)
		case way.ending != noAddress, needed == no:
		case needed == maybe && t.Network.Endpoints.Unread != "":
			need(t, t.Network.Endpoints, "the VPC's endpoints")
		case t.launch.Interfaces > 1:
			t.fails("nodes with several network interfaces get no public address, and the public subnet %s has no "+
				"other way out", name).fix("use a private subnet").of(subnet.ID)
		case asked == nil:
			t.fails("subnet %s is public but assigns no public addresses, so its nodes have no way out", name).
				fix(fix).of(subnet.ID)
		case needed == yes || need(t, t.Network.Endpoints, "the VPC's endpoints"):
			t.lacks("nodes are told to have no public address, which leaves the public subnet %s with no way out",
				name).
				fix("use private subnets, or let the nodes have an address").of(subnet.ID)
		}
	})
}

func judgeEndpoints(t *trial) {
	t.eachWay(func(subnet account.Subnet, way wayOut) {
		if way.ending != noRoute || t.isProxied() || !need(t, t.Network.Endpoints, "the VPC's endpoints") {
			return
		}
		report := t.lacks
		if t.mayHaveOtherWays(subnet) {
			report = t.doubts
		}
		missing := t.unserved(subnet, t.services()...)
		if len(missing) > 0 {
			report("subnet %s has no route to AWS's APIs and registries, and no VPC endpoint for %s",
				nameOf(subnet), strings.Join(missing, ", ")).
				fix("route 0.0.0.0/0 to a NAT gateway, or add those endpoints with private DNS, " +
					"as the Cluster's vpcEndpoints does").
				of(subnet.ID)
		}
		if forPods := t.unserved(subnet, "sts", "eks-auth"); len(missing) == 0 && len(forPods) > 0 {
			t.notes("pods in subnet %s get no credentials through %s", nameOf(subnet), strings.Join(forPods, ", ")).
				fix("add those VPC endpoints").of(subnet.ID)
		}
	})
}

func judgeClusterEndpoint(t *trial) {
	access := t.Cluster.Endpoints
	if !need(t, access, "the cluster's endpoints") || access.V.Private || t.isProxied() {
		return
	}
	const fix = "set endpointPrivateAccess"
	listed := access.V.PublicCIDRs
	isNarrow := len(listed) > 0 && covers(listed, anywhere) != yes
	t.eachWay(func(subnet account.Subnet, way wayOut) {
		name := nameOf(subnet)
		const onlyPublic = "the only endpoint is public, and publicAccessCidrs "
		switch {
		case way.ending == noRoute && t.mayHaveOtherWays(subnet):
			t.doubts("subnet %s has no default route that can be seen, and the cluster's endpoint is only public",
				name).
				fix(fix).of(subnet.ID)
		case way.ending == noRoute:
			t.lacks("subnet %s has no route to the cluster's endpoint, which is only public", name).
				fix(fix + ", or add a NAT gateway").of(subnet.ID)
		case !isNarrow, way.ending != internet && way.ending != opaque:
		case way.ending == opaque, way.nat != nil && len(way.nat.Addresses) == 0, way.nat == nil && mayListAll(listed):
			t.doubts(onlyPublic+"must list the address of the nodes of subnet %s, which cannot be seen", name).
				fix(fix).of(subnet.ID)
		case way.nat == nil:
			t.fails(onlyPublic+"leave out the nodes of subnet %s, whose addresses are any of EC2's", name).
				fix(fix).of(subnet.ID)
		default:
			t.judgeListed(subnet, *way.nat, listed)
		}
	})
}

// mayListAll reports whether a list has a range wide enough to be a pool from which EC2 gives out addresses.
func mayListAll(listed []netip.Prefix) bool {
	return slices.ContainsFunc(listed, func(block netip.Prefix) bool { return block.Bits() <= 16 })
}

func (t *trial) judgeListed(subnet account.Subnet, nat account.NATGateway, listed []netip.Prefix) {
	left := slices.DeleteFunc(slices.Clone(nat.Addresses), func(address netip.Addr) bool {
		return covers(listed, netip.PrefixFrom(address, address.BitLen())) == yes
	})
	if len(left) == 0 {
		return
	}
	report := t.doubts
	if len(left) == len(nat.Addresses) {
		report = t.fails
	}
	report("the only endpoint is public, and publicAccessCidrs leave out the nodes of subnet %s, which come from %s",
		nameOf(subnet), left[0]).fix("set endpointPrivateAccess, or list %s/32", left[0]).of(subnet.ID)
}

func judgeProxy(t *trial) {
	if t.isProxied() {
		t.doubts("the nodes use a proxy, and what that lets through cannot be seen").
			fix("let it reach EC2, ECR, S3 and, unless that is private, the cluster's endpoint")
	}
}

var anywhere = netip.MustParsePrefix("0.0.0.0/0")

// covers tells whether some ranges hold all of a block, a part of it or none. One that is not known may be anywhere.
func covers(ranges []netip.Prefix, block netip.Prefix) (best answer) {
	if !block.IsValid() {
		block = anywhere
	}
	for _, candidate := range ranges {
		if candidate.Overlaps(block) {
			best = max(best, maybe, answerOf(candidate.Bits() <= block.Bits()))
		}
	}
	return best
}
