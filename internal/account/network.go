package account

import (
	"net/netip"
	"slices"
)

// Network is one VPC, and what is in it.
type Network struct {
	VPC            Fact[VPC]
	DNS            Fact[DNS]
	DHCP           Fact[DHCP]
	Subnets        Fact[[]Subnet]
	RouteTables    Fact[[]RouteTable]
	NATGateways    Fact[[]NATGateway]
	Endpoints      Fact[[]Endpoint]
	ACLs           Fact[[]ACL]
	SecurityGroups Fact[[]SecurityGroup]
}

// UnreadNetwork is one of which nothing could be read.
func UnreadNetwork(why string) (n Network) {
	n.VPC.Unread, n.DNS.Unread, n.DHCP.Unread, n.Subnets.Unread, n.RouteTables.Unread = why, why, why, why, why
	n.NATGateways.Unread, n.Endpoints.Unread, n.ACLs.Unread, n.SecurityGroups.Unread = why, why, why, why
	return n
}

// IsChanging reports whether AWS is still making something that a route or a node may be waiting for.
func (n Network) IsChanging() bool {
	return slices.ContainsFunc(n.NATGateways.V, func(nat NATGateway) bool { return nat.State == "pending" }) ||
		slices.ContainsFunc(n.Endpoints.V, func(endpoint Endpoint) bool { return endpoint.State == "pending" })
}

// VPC has the IPv4 blocks, the primary one first. Owner differs from the cluster's account if the VPC is shared.
type VPC struct {
	ID, Owner string
	CIDRs     []netip.Prefix
}

// DNS has a VPC's two switches.
type DNS struct{ Resolution, Hostnames bool }

// AmazonDNS is how a DHCP option set names the VPC's own resolver.
const AmazonDNS = "AmazonProvidedDNS"

// DHCP is an option set. It is absent for a VPC that has none.
type DHCP struct {
	ID      string
	Servers []string
}

// Subnet is one subnet. Name is what a message calls it, if that is not its ID.
type Subnet struct {
	ID, Name, VPC, Zone string
	CIDR, IPv6CIDR      netip.Prefix
	// PublicAddresses is mapPublicIpOnLaunch.
	PublicAddresses bool
	Free            int
}

// RouteTable serves its Subnets and, if it is the Main one, those that have no other.
type RouteTable struct {
	ID      string
	Main    bool
	Subnets []string
	Routes  []Route
	// Partial means that routes which a virtual private gateway propagates are left out, as a lookup leaves them.
	Partial bool
}

// TableOf finds the table that serves a subnet. It is zero if there is none.
func TableOf(tables []RouteTable, subnet string) (main RouteTable) {
	for _, table := range tables {
		if slices.Contains(table.Subnets, subnet) {
			return table
		}
		if table.Main {
			main = table
		}
	}
	return main
}

// Route has no valid Destination if that is a prefix list. Target is an ID, or "local".
type Route struct {
	Destination netip.Prefix
	Target      string
	Blackhole   bool
}

// NATGateway has no Subnet if it is regional.
type NATGateway struct {
	ID, Subnet, State string
	Private           bool
	Addresses         []netip.Addr
}

// Endpoint is a VPC endpoint. Service is the last part of its name, such as "ecr.api".
type Endpoint struct {
	ID, Service, State                   string
	PrivateDNS                           bool
	Subnets, SecurityGroups, RouteTables []string
	// Planned means that this update makes it, open to the nodes.
	Planned bool
}

// ACL is a network ACL. The entries of each direction are in the order in which they are tried.
type ACL struct {
	ID              string
	Subnets         []string
	Ingress, Egress []ACLEntry
}

// ACLEntry allows or denies some traffic.
type ACLEntry struct {
	Ports
	Peer  netip.Prefix
	Allow bool
}

// Ports are those of a Protocol: "tcp", "udp", a number, or "-1" for all traffic.
type Ports struct {
	Protocol string
	From, To int
}

// Has reports whether they include a port of "tcp" or "udp".
func (p Ports) Has(protocol string, port int) bool {
	number := map[string]string{"tcp": "6", "udp": "17"}[protocol]
	return p.Protocol == "-1" || (p.Protocol == protocol || p.Protocol == number) && p.From <= port && port <= p.To
}

// SecurityGroup is one, with its rules.
type SecurityGroup struct {
	ID, Name        string
	Tags            map[string]string
	Ingress, Egress []Permission
}

// Permission is a rule of a security group.
type Permission struct {
	Ports
	CIDRs               []netip.Prefix
	Groups, PrefixLists []string
}

// Prefixes parses blocks, and passes over those that are empty or malformed.
func Prefixes(blocks ...string) (parsed []netip.Prefix) {
	for _, block := range blocks {
		if prefix, err := netip.ParsePrefix(block); err == nil {
			parsed = append(parsed, prefix)
		}
	}
	return parsed
}

// Prefix parses one. It is not valid if the text is empty or malformed.
func Prefix(block string) netip.Prefix {
	parsed, _ := netip.ParsePrefix(block)
	return parsed
}
