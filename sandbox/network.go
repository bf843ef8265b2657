package sandbox

import (
	"cmp"
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strings"
)

// The account's VPCs. The custom one is dual-stack.
const (
	DefaultVPC = "vpc-0d000000000000000"
	CustomVPC  = "vpc-0c000000000000000"
)

// NATAddress is where the traffic of private subnets appears to come from.
const NATAddress = "203.0.113.10"

// Each list has a subnet in each of the region's zones a, b and c.
var (
	// DefaultSubnets are the default VPC's. They are public through its main route table.
	DefaultSubnets = subnetIDs("d0")
	// PublicSubnets route to an internet gateway, and give out public addresses.
	PublicSubnets = subnetIDs("c1")
	// PrivateSubnets route to a NAT gateway, and IPv6 to an egress-only gateway.
	PrivateSubnets = subnetIDs("c2")
	// ManualIPSubnets route to an internet gateway, but do not give out public addresses.
	ManualIPSubnets = subnetIDs("c3")
	// IsolatedSubnets use the custom VPC's main route table, which leads nowhere.
	IsolatedSubnets = subnetIDs("c4")
)

// UnsupportedSubnet exists in us-east-1 only: the default VPC's subnet in use1-az3.
const UnsupportedSubnet = "subnet-0d00000000000000e"

func subnetIDs(tier string) []string {
	prefix := "subnet-0" + tier + "0000000000000"
	return []string{prefix + "a", prefix + "b", prefix + "c"}
}

// Subnet is one subnet of a VPC.
type Subnet struct {
	ID, VPC, Zone, ZoneID string
	CIDR, IPv6CIDR        string
	MapPublicIP           bool
	// DefaultForZone is true of the subnets that a default VPC comes with.
	DefaultForZone bool
	// Routes are those of the subnet's own route table, in the shape of getRouteTable's. With none, it uses the
	// VPC's main table.
	Routes []Object

	// table is the id of that table, if a resource has associated it.
	table string
	name  string
	tags  Object
	// own means that a resource stands for the subnet.
	own bool
}

// Name is the subnet's name in the program that made it, or else its id.
func (subnet Subnet) Name() string { return cmp.Or(subnet.name, subnet.ID) }

type vpc struct {
	id, cidr, ipv6CIDR string
	mainRoutes         []Object
	// The rest is of a VPC that a resource stands for.
	own, noDNS, noHostnames bool
	mainTable               string
	moreCIDRs               []string
	tags                    Object
}

var noControlPlaneZones = []string{"use1-az3", "usw1-az2", "cac1-az3"}

func (s *Sandbox) layOutNetwork(withDefault bool) {
	addTier := func(ids []string, tier Subnet) {
		for i, id := range ids {
			subnet, n := tier, len(s.subnets)
			subnet.ID, subnet.Zone, subnet.ZoneID = id, s.Region+id[len(id)-1:], s.zoneID(i)
			subnet.CIDR = fmt.Sprintf("172.31.%d.0/20", i*16)
			if tier.VPC == CustomVPC {
				subnet.CIDR, subnet.IPv6CIDR = fmt.Sprintf("10.0.%d.0/20", n*16), fmt.Sprintf("2001:db8:0:%x::/64", n+1)
			}
			s.subnets = append(s.subnets, subnet)
		}
	}
	s.vpcs = []vpc{{id: CustomVPC, cidr: "10.0.0.0/16", ipv6CIDR: "2001:db8::/56"}}
	addTier(PublicSubnets, Subnet{VPC: CustomVPC, MapPublicIP: true, Routes: PublicRoutes})
	addTier(PrivateSubnets, Subnet{VPC: CustomVPC, Routes: PrivateRoutes})
	addTier(ManualIPSubnets, Subnet{VPC: CustomVPC, Routes: PublicRoutes})
	addTier(IsolatedSubnets, Subnet{VPC: CustomVPC})
	if !withDefault {
		return
	}
	s.vpcs = append(s.vpcs, vpc{
		id:         DefaultVPC,
		cidr:       "172.31.0.0/16",
		mainRoutes: []Object{{"cidrBlock": "0.0.0.0/0", "gatewayId": "igw-0d000000000000000"}},
	})
	ids := DefaultSubnets
	if s.Region == "us-east-1" {
		ids = append(slices.Clone(ids), UnsupportedSubnet)
	}
	addTier(ids, Subnet{VPC: DefaultVPC, MapPublicIP: true, DefaultForZone: true})
}

var compassPoint = regexp.MustCompile(`(g)ov|(n)orth|(s)outh|(e)ast|(w)est|(c)entral|-`)

// zoneLetters end the names of the zones, in the order of zoneID's index.
const zoneLetters = "abcedf"

// zoneID gives ids such as "usw2-az1". As in a real account, their order is not that of the zones' names.
func (s *Sandbox) zoneID(index int) string {
	return compassPoint.ReplaceAllString(s.Region, "$1$2$3$4$5$6") + "-az" + "124356"[index:index+1]
}

// AddSubnet adds a subnet and returns its id. Only VPC is needed: the rest defaults to a free range in zone a.
func (s *Sandbox) AddSubnet(subnet Subnet) string {
	defer s.lock()()
	subnet.ID = cmp.Or(subnet.ID, "subnet-"+s.fresh(17))
	subnet.Zone = cmp.Or(subnet.Zone, s.Region+"a")
	if index := strings.Index(zoneLetters, subnet.Zone[len(subnet.Zone)-1:]); index >= 0 {
		subnet.ZoneID = cmp.Or(subnet.ZoneID, s.zoneID(index))
	}
	network, _ := s.vpc(subnet.VPC)
	free := fmt.Sprintf("%s.%d.0/24", strings.TrimSuffix(network.cidr, ".0.0/16"), 255-len(s.subnets))
	subnet.CIDR = cmp.Or(subnet.CIDR, free)
	s.subnets = append(s.subnets, subnet)
	return subnet.ID
}

func (s *Sandbox) vpc(id string) (vpc, bool) {
	if at := slices.IndexFunc(s.vpcs, func(v vpc) bool { return v.id == id }); at >= 0 {
		return s.vpcs[at], true
	}
	return vpc{}, false
}

// subnetsOfOneVPC finds subnets, of which there must be at least one.
func (s *Sandbox) subnetsOfOneVPC(ids []string) ([]Subnet, error) {
	var found []Subnet
	for _, id := range ids {
		at := slices.IndexFunc(s.subnets, func(subnet Subnet) bool { return subnet.ID == id })
		if at < 0 {
			return nil, invalid("The subnet ID '%s' does not exist", id)
		}
		if found = append(found, s.subnets[at]); found[0].VPC != s.subnets[at].VPC {
			return nil, invalid("Subnets specified must belong to the same VPC")
		}
	}
	if len(found) == 0 {
		return nil, invalid("At least one subnet is required")
	}
	return found, nil
}

// wayOut returns the id of the target of a subnet's default IPv4 route, or nothing.
func (s *Sandbox) wayOut(subnet Subnet) string {
	routes := subnet.Routes
	if network, _ := s.vpc(subnet.VPC); routes == nil {
		routes = network.mainRoutes
	}
	for _, route := range routes {
		if route.Str("cidrBlock") == "0.0.0.0/0" {
			return targetOf(route)
		}
	}
	return ""
}

func (s *Sandbox) isPublic(subnet Subnet) bool { return strings.HasPrefix(s.wayOut(subnet), "igw-") }

func zonesOf(subnets []Subnet) []string {
	var zones []string
	for _, subnet := range subnets {
		zones = append(zones, subnet.Zone)
	}
	slices.Sort(zones)
	return slices.Compact(zones)
}

// covers tells whether one of the ranges holds the whole of cidr.
func covers(ranges []string, cidr string) bool {
	inner, err := netip.ParsePrefix(cidr)
	return err == nil && slices.ContainsFunc(ranges, func(text string) bool {
		outer, err := netip.ParsePrefix(text)
		return err == nil && outer.Bits() <= inner.Bits() && outer.Contains(inner.Addr())
	})
}
