package controlplane

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
)

// Network is where a cluster lies.
type Network struct {
	VpcID input.Value[string]
	// SubnetIDs are those that nodes may use, and HostIDs those of the control plane.
	SubnetIDs, HostIDs input.Value[[]string]
	// Zones names the zones of the control plane's subnets, in order.
	Zones input.Value[string]
}

// zonesWithoutControlPlane are zone IDs, since names differ between accounts.
// https://docs.aws.amazon.com/eks/latest/userguide/network-reqs.html
var zonesWithoutControlPlane = []string{"use1-az3", "usw1-az2", "cac1-az3"}

// edgeZone matches a name that goes on after its region's, as us-west-2-lax-1a and us-east-1-wl1-bos-wlz-1 do.
var edgeZone = regexp.MustCompile(`-\d+-`)

// whereUnfit names a subnet's place if EKS puts no control plane there, and is otherwise empty.
func whereUnfit(subnet network.Subnet) string {
	switch zone, id := subnet.V.AvailabilityZone, subnet.V.AvailabilityZoneId; {
	case subnet.V.OutpostArn != "":
		return "on an Outpost"
	case edgeZone.MatchString(zone):
		return "in " + zone + ", a Local or Wavelength Zone"
	case slices.Contains(zonesWithoutControlPlane, id):
		return "in " + zone + " (" + id + ")"
	}
	return ""
}

// ResolveNetwork describes the cluster's subnets, and refuses those in which EKS cannot put it.
func ResolveNetwork(s *component.Scope, a NetworkArgs, last LastUpdate) Network {
	// Each list is described on its own, so that a problem points at the item that the program wrote.
	given := []input.Value[[]string]{a.SubnetIDs, a.PublicSubnetIDs, a.PrivateSubnetIDs, a.ControlPlaneSubnetIDs}
	lists := component.Each(s, given, func(ids input.Value[[]string]) network.Subnets {
		return network.ResolveSubnets(s, ids)
	})
	all := input.Concat(lists...)
	placed, problems := planGivenNetwork(a, all, input.First(lists[len(lists)-1], all))
	s.Report(problems)
	if all.Absent() && a.VpcID.Absent() {
		placed = resolveDefaultNetwork(s, a, last.Core.SubnetIDs)
	}
	vpc := findVPCRanges(s, a, placed.VpcID)
	s.Report(a.checkServiceCIDR(vpc), a.checkRemoteRanges(vpc))
	return placed
}

// planGivenNetwork takes all the subnets that the program lists, and those of them that are for the control plane.
func planGivenNetwork(a NetworkArgs, all, hosts network.Subnets) (placed Network, problems input.Problems) {
	problems.Exclusive(a.SubnetIDs, a.PublicSubnetIDs)
	problems.Exclusive(a.SubnetIDs, a.PrivateSubnetIDs)
	if all.Absent() && a.VpcID.Given {
		// Taking all of the VPC's subnets would replace node groups whenever somebody added one.
		problems.Refuse(a.SubnetIDs, "is required with vpcId; "+
			"list the subnets here, or in privateSubnetIds and publicSubnetIds")
	}

	placed.VpcID = input.First(a.VpcID, input.Unknown[string](all))
	if a.VpcID.Absent() && len(all.V) > 0 {
		placed.VpcID = input.Of(all.V[0].V.VpcId, all)
	}
	listed := input.Concat(a.PublicSubnetIDs, a.PrivateSubnetIDs)
	placed.SubnetIDs = input.First(a.SubnetIDs, listed, a.ControlPlaneSubnetIDs).Expected()
	placed.HostIDs = input.First(a.ControlPlaneSubnetIDs, placed.SubnetIDs)
	placed.Zones = joinZones(hosts.Expected())
	problems.Add(network.CheckVPC(input.Refusal, all, placed.VpcID), a.checkHosts(hosts))
	return placed, problems
}

func resolveDefaultNetwork(s *component.Scope, a NetworkArgs, inUse input.Value[[]string]) Network {
	vpcID := lookup.DefaultVPC(s)
	ids := planDefaultSubnets(lookup.SubnetsOf(s, vpcID).Expected(), inUse)
	ids.Path = a.SubnetIDs.Path
	placed, problems := planDefaultNetwork(a, vpcID, network.ResolveSubnets(s, ids), inUse.V)
	s.Report(problems)
	return placed
}

// planDefaultSubnets stays with the subnets in use, as far as they still exist. Another would replace node groups.
func planDefaultSubnets(all, inUse input.Value[[]string]) input.Value[[]string] {
	isGone := func(id string) bool { return !slices.Contains(all.V, id) }
	if left := slices.DeleteFunc(slices.Clone(inUse.V), isGone); len(left) > 1 {
		all.V = left
	}
	return all
}

// planDefaultNetwork leaves out the subnets that cannot host a control plane, unless the running one has them.
func planDefaultNetwork(
	a NetworkArgs, vpcID input.Value[string], subnets network.Subnets, inUse []string,
) (Network, input.Problems) {
	canHost := func(subnet network.Subnet) bool {
		isEdge := !slices.Contains(zonesWithoutControlPlane, subnet.V.AvailabilityZoneId)
		return whereUnfit(subnet) == "" || isEdge && slices.Contains(inUse, subnet.V.Id)
	}
	subnets.V = slices.DeleteFunc(slices.Clone(subnets.V), func(subnet network.Subnet) bool { return !canHost(subnet) })
	problems := a.checkHosts(subnets)
	if vpcID.Absent() {
		problems.Refuse(a.SubnetIDs, "is required, because this region has no default VPC; "+
			"list subnets in two or more zones")
	}
	ids := network.Where(subnets, canHost)
	return Network{VpcID: vpcID.Expected(), SubnetIDs: ids, HostIDs: ids, Zones: joinZones(subnets)}, problems
}

func joinZones(subnets network.Subnets) input.Value[string] {
	return input.Part(subnets, strings.Join(network.Zones(subnets), ", "))
}

// placedBy is the input that decides the cluster's VPC.
func (a NetworkArgs) placedBy() input.Source {
	if a.VpcID.Given {
		return a.VpcID
	}
	return input.First(a.SubnetIDs, a.ControlPlaneSubnetIDs, a.PrivateSubnetIDs, a.PublicSubnetIDs)
}

// hostedBy is the input that decides the control plane's zones.
func (a NetworkArgs) hostedBy() input.Source {
	return input.First(a.ControlPlaneSubnetIDs, a.SubnetIDs, a.PrivateSubnetIDs, a.PublicSubnetIDs)
}

func (a NetworkArgs) checkHosts(subnets network.Subnets) (problems input.Problems) {
	for _, subnet := range subnets.V {
		if where := whereUnfit(subnet); where != "" {
			problems.RefuseUnlessRunning(subnet, "is %s, where EKS cannot put a control plane; "+
				"remove it, or list the others in controlPlaneSubnetIds", where)
		}
		if a.IPFamily.V == "ipv6" && subnet.V.Ipv6CidrBlock == "" {
			problems.Refuse(subnet, "has no IPv6 range, which ipFamily ipv6 needs; use dual-stack subnets")
		}
	}
	if subnets.Known() && len(network.Zones(subnets)) < 2 {
		problems.Refuse(a.hostedBy(), "EKS needs subnets in at least two availability zones; add one in another zone")
	}
	return problems
}

// findVPCRanges lists the VPC's IPv4 blocks, the main one first, if there is another range to compare them with.
func findVPCRanges(s *component.Scope, a NetworkArgs, vpcID input.Value[string]) (blocks []netip.Prefix) {
	compared := a.ServiceCIDR.Known() && a.IPFamily.V != "ipv6" || a.Hybrid.Given
	vpc := lookup.VPC(s, vpcID.If(compared)).V
	for _, cidr := range append([]string{vpc.CidrBlock}, network.Ranges(vpc)...) {
		if block, err := netip.ParsePrefix(cidr); err == nil {
			blocks = append(blocks, block)
		}
	}
	return blocks
}

func (a NetworkArgs) checkServiceCIDR(vpc []netip.Prefix) (problems input.Problems) {
	given := a.ServiceCIDR
	block, _ := netip.ParsePrefix(given.V)
	private := block.Addr().Is4() && block.Addr().IsPrivate() && block == block.Masked()
	switch clash := slices.IndexFunc(vpc, block.Overlaps); {
	case !given.Known():
	case a.IPFamily.V == "ipv6":
		problems.RefuseUnlessRunning(given, "has no effect with ipFamily ipv6, where EKS picks the range; remove it")
	case !private || block.Bits() < 12 || block.Bits() > 24:
		problems.Refuse(given, "must be a block from /12 to /24 inside 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16")
	case clash >= 0:
		problems.RefuseUnlessRunning(given, "overlaps the VPC's range, %v; choose one that does not", vpc[clash])
	}
	return problems
}
