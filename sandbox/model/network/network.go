// Package network works out where traffic can go, by subnets, routes, security groups and VPC endpoints.
package network

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// The account's VPCs. The custom one is dual-stack.
const (
	DefaultVPC = "vpc-0d000000000000000"
	CustomVPC  = "vpc-0c000000000000000"
)

// NATAddress is where the traffic of private subnets appears to come from.
const NATAddress = "203.0.113.10"

// PublicAddress makes one up for an instance or an Elastic IP, in the range that is set aside for benchmarks.
func PublicAddress(id string) string {
	digest := sha256.Sum256([]byte(id))
	return netip.AddrFrom4([4]byte{198, 18, digest[0], digest[1]}).String()
}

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

func LayOut(s *store.Store, withDefault bool) {
	addTier := func(ids []string, tier store.Subnet) {
		for i, id := range ids {
			subnet, n := tier, len(s.Subnets)
			subnet.ID, subnet.Zone, subnet.ZoneID = id, s.Region+id[len(id)-1:], ZoneID(s, i)
			subnet.CIDR = fmt.Sprintf("172.31.%d.0/20", i*16)
			if tier.VPC == CustomVPC {
				subnet.CIDR, subnet.IPv6CIDR = fmt.Sprintf("10.0.%d.0/20", n*16), fmt.Sprintf("2001:db8:0:%x::/64", n+1)
			}
			s.Subnets = append(s.Subnets, subnet)
		}
	}
	s.VPCs = []store.VPC{{ID: CustomVPC, CIDR: "10.0.0.0/16", IPv6CIDR: "2001:db8::/56"}}
	addTier(PublicSubnets, store.Subnet{VPC: CustomVPC, MapPublicIP: true, Routes: PublicRoutes})
	addTier(PrivateSubnets, store.Subnet{VPC: CustomVPC, Routes: PrivateRoutes})
	addTier(ManualIPSubnets, store.Subnet{VPC: CustomVPC, Routes: PublicRoutes})
	addTier(IsolatedSubnets, store.Subnet{VPC: CustomVPC})
	if !withDefault {
		return
	}
	s.VPCs = append(s.VPCs, store.VPC{
		ID:         DefaultVPC,
		CIDR:       "172.31.0.0/16",
		MainRoutes: []props.Object{{"cidrBlock": "0.0.0.0/0", "gatewayId": "igw-0d000000000000000"}},
	})
	ids := DefaultSubnets
	if s.Region == "us-east-1" {
		ids = append(slices.Clone(ids), UnsupportedSubnet)
	}
	addTier(ids, store.Subnet{VPC: DefaultVPC, MapPublicIP: true, DefaultForZone: true})
}

var compassPoint = regexp.MustCompile(`(g)ov|(n)orth|(s)outh|(e)ast|(w)est|(c)entral|-`)

// ZoneLetters end the names of the zones, in the order of zoneID's index.
const ZoneLetters = "abcedf"

// ZoneID gives ids such as "usw2-az1". As in a real account, their order is not that of the zones' names.
func ZoneID(s *store.Store, index int) string {
	return compassPoint.ReplaceAllString(s.Region, "$1$2$3$4$5$6") + "-az" + "124356"[index:index+1]
}

// AddSubnet adds a subnet and returns its id. Only VPC is needed: the rest defaults to a free range in zone a.
// It takes the lock itself.
func AddSubnet(s *store.Store, subnet store.Subnet) string {
	defer s.Lock()()
	subnet.ID = cmp.Or(subnet.ID, "subnet-"+s.Fresh(17))
	subnet.Zone = cmp.Or(subnet.Zone, s.Region+"a")
	if index := strings.Index(ZoneLetters, subnet.Zone[len(subnet.Zone)-1:]); index >= 0 {
		subnet.ZoneID = cmp.Or(subnet.ZoneID, ZoneID(s, index))
	}
	network, _ := VPC(s, subnet.VPC)
	free := fmt.Sprintf("%s.%d.0/24", strings.TrimSuffix(network.CIDR, ".0.0/16"), 255-len(s.Subnets))
	subnet.CIDR = cmp.Or(subnet.CIDR, free)
	s.Subnets = append(s.Subnets, subnet)
	return subnet.ID
}

func VPC(s *store.Store, id string) (store.VPC, bool) {
	if at := slices.IndexFunc(s.VPCs, func(v store.VPC) bool { return v.ID == id }); at >= 0 {
		return s.VPCs[at], true
	}
	return store.VPC{}, false
}

// DefaultACL is the id of the network ACL that a VPC comes with.
func DefaultACL(vpcID string) string { return "acl-" + props.Digest(17, vpcID) }

// SubnetsOfOneVPC finds subnets, of which there must be at least one.
func SubnetsOfOneVPC(s *store.Store, ids []string) ([]store.Subnet, error) {
	var found []store.Subnet
	for _, id := range ids {
		at := slices.IndexFunc(s.Subnets, func(subnet store.Subnet) bool { return subnet.ID == id })
		if at < 0 {
			return nil, store.Invalid("The subnet ID '%s' does not exist", id)
		}
		if found = append(found, s.Subnets[at]); found[0].VPC != s.Subnets[at].VPC {
			return nil, store.Invalid("Subnets specified must belong to the same VPC")
		}
	}
	if len(found) == 0 {
		return nil, store.Invalid("At least one subnet is required")
	}
	return found, nil
}

// WayOut returns the id of the target of a subnet's default IPv4 route, or nothing.
func WayOut(s *store.Store, subnet store.Subnet) string {
	routes := subnet.Routes
	if network, _ := VPC(s, subnet.VPC); routes == nil {
		routes = network.MainRoutes
	}
	for _, route := range routes {
		if route.Str("cidrBlock") == "0.0.0.0/0" {
			return TargetOf(route)
		}
	}
	return ""
}

func IsPublic(s *store.Store, subnet store.Subnet) bool {
	return strings.HasPrefix(WayOut(s, subnet), "igw-")
}

func ZonesOf(subnets []store.Subnet) []string {
	var zones []string
	for _, subnet := range subnets {
		zones = append(zones, subnet.Zone)
	}
	slices.Sort(zones)
	return slices.Compact(zones)
}

// Covers tells whether one of the ranges holds the whole of cidr.
func Covers(ranges []string, cidr string) bool {
	inner, err := netip.ParsePrefix(cidr)
	return err == nil && slices.ContainsFunc(ranges, func(text string) bool {
		outer, err := netip.ParsePrefix(text)
		return err == nil && outer.Bits() <= inner.Bits() && outer.Contains(inner.Addr())
	})
}
