package observe

import (
	"cmp"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Network describes a VPC, and all that is in it.
func (v *View) Network(id string) account.Network {
	return once(v.networks, id, func() account.Network {
		s := v.s
		vpc, _ := network.VPC(s, id)
		isElsewhere := func(subnet store.Subnet) bool { return subnet.VPC != id }
		subnets := slices.DeleteFunc(slices.Clone(s.Subnets), isElsewhere)
		tables := routeTables(s, vpc, subnets)
		return account.Network{
			VPC: account.Known(account.VPC{
				ID: id, Owner: s.Account, CIDRs: account.Prefixes(append([]string{vpc.CIDR}, vpc.MoreCIDRs...)...),
			}),
			DNS:  account.Known(account.DNS{Resolution: !vpc.NoDNS, Hostnames: !vpc.NoHostnames}),
			DHCP: DHCPOptions(s, id), Subnets: account.Known(v.subnets(subnets)),
			RouteTables: account.Known(tables), NATGateways: account.Known(natGateways(s, id, tables)),
			Endpoints: account.Known(endpoints(s, id)), ACLs: account.Known(acls(s, id, subnets)),
			SecurityGroups: account.Known(securityGroups(s, id)),
		}
	})
}

func (v *View) subnets(all []store.Subnet) (described []account.Subnet) {
	for _, subnet := range all {
		described = append(described, account.Subnet{
			ID: subnet.ID, Name: subnet.LogicalName, VPC: subnet.VPC, Zone: subnet.Zone,
			CIDR: account.Prefix(subnet.CIDR), IPv6CIDR: account.Prefix(subnet.IPv6CIDR),
			PublicAddresses: subnet.MapPublicIP, Free: v.FreeAddresses(subnet),
		})
	}
	return described
}

// FreeAddresses counts one address for each instance, gateway and endpoint, and none for pods.
func (v *View) FreeAddresses(subnet store.Subnet) int {
	if free, isSet := v.s.FreeAddresses[subnet.ID]; isSet {
		return free
	}
	if v.used == nil {
		v.used = usedAddresses(v.s)
	}
	const reserved = 5
	block := account.Prefix(subnet.CIDR)
	bits := block.Bits()
	if !block.IsValid() || !subnet.Own && v.s.Rehearsal != nil { // Its real size is not known.
		bits = 20
	}
	return max(1<<(32-bits)-reserved-v.used[subnet.ID], 0)
}

func usedAddresses(s *store.Store) map[string]int {
	used := map[string]int{}
	for _, kind := range []kinds.Kind{kinds.NodeGroup, kinds.AutoScalingGroup} {
		for _, r := range s.Live[kind] {
			for _, machine := range r.Instances {
				used[machine.Subnet]++
			}
		}
	}
	for _, machine := range s.Ungrouped {
		used[machine.Subnet]++
	}
	for _, r := range s.Live[kinds.NATGateway] {
		used[r.State.Str("subnetId")]++
	}
	for _, r := range s.Live[kinds.VPCEndpoint] {
		for _, subnet := range r.State.Strs("subnetIds") {
			used[subnet]++
		}
	}
	return used
}

// DHCPOptions are a VPC's. It takes a set that no resource stands for to be like AWS's own.
func DHCPOptions(s *store.Store, vpcID string) account.Fact[account.DHCP] {
	options := account.DHCP{ID: "dopt-" + props.Digest(17, s.Region), Servers: []string{account.AmazonDNS}}
	if association := s.First(kinds.DHCPAssociation, "vpcId", vpcID); association != nil {
		options.ID = association.State.Str("dhcpOptionsId")
	}
	if options.ID == "default" {
		return account.Absent[account.DHCP]()
	}
	if r := s.Get(kinds.DHCPOptions, options.ID); r != nil {
		options.Servers = r.State.Strs("domainNameServers")
	}
	return account.Known(options)
}

func routeTables(s *store.Store, vpc store.VPC, subnets []store.Subnet) []account.RouteTable {
	main := network.MainRouteTable(vpc)
	tables := []account.RouteTable{{ID: main, Main: true, Routes: routes(s, vpc, vpc.MainRoutes)}}
	places := map[string]int{main: 0}
	for _, subnet := range subnets {
		if subnet.Routes == nil {
			continue
		}
		id := network.RouteTableOf(s, subnet)
		if _, isListed := places[id]; !isListed {
			places[id] = len(tables)
			tables = append(tables, account.RouteTable{ID: id, Routes: routes(s, vpc, subnet.Routes)})
		}
		tables[places[id]].Subnets = append(tables[places[id]].Subnets, subnet.ID)
	}
	return tables
}

func routes(s *store.Store, vpc store.VPC, given []props.Object) []account.Route {
	all := []account.Route{{Destination: account.Prefix(vpc.CIDR), Target: "local"}}
	for _, route := range given {
		target := cmp.Or(network.TargetOf(route), route.Str("egressOnlyGatewayId"), route.Str("vpcPeeringConnectionId"))
		gateway := s.Get(kinds.InternetGateway, target)
		all = append(all, account.Route{
			Destination: account.Prefix(cmp.Or(route.Str("cidrBlock"), route.Str("ipv6CidrBlock"))), Target: target,
			Blackhole: s.Gone[target] || gateway != nil && network.VPCOfGateway(s, gateway) != vpc.ID,
		})
	}
	return all
}

// natGateways has, as a regional one that works, each gateway that a route names and no resource stands for.
func natGateways(s *store.Store, vpcID string, tables []account.RouteTable) (all []account.NATGateway) {
	for _, r := range s.All(kinds.NATGateway) {
		if home, err := network.Subnet(s, r.State.Str("subnetId")); err == nil && home.VPC != vpcID {
			continue
		}
		nat := account.NATGateway{
			ID: r.ID, Subnet: r.State.Str("subnetId"), State: "available",
			Private: r.State["connectivityType"] == "private",
		}
		if !nat.Private && (s.Rehearsal == nil || s.Get(kinds.ElasticIP, r.State.Str("allocationId")) != nil) {
			nat.Addresses = addresses(r.State.Str("publicIp"))
		}
		all = append(all, nat)
	}
	for _, table := range tables {
		for _, route := range table.Routes {
			isListed := slices.ContainsFunc(all, func(nat account.NATGateway) bool { return nat.ID == route.Target })
			if isListed || route.Blackhole || !strings.HasPrefix(route.Target, "nat-") {
				continue
			}
			nat := account.NATGateway{ID: route.Target, State: "available"}
			if s.Rehearsal == nil { // A real gateway's address is not known.
				nat.Addresses = addresses(network.NATAddress)
			}
			all = append(all, nat)
		}
	}
	return all
}

func addresses(text string) []netip.Addr {
	if address, err := netip.ParseAddr(text); err == nil {
		return []netip.Addr{address}
	}
	return nil
}

var beforeService = regexp.MustCompile(`^.*?\.[a-z]+(-[a-z]+)+-\d\.`)

func endpoints(s *store.Store, vpcID string) (all []account.Endpoint) {
	for _, r := range s.Where(kinds.VPCEndpoint, "vpcId", vpcID) {
		all = append(all, account.Endpoint{
			ID: r.ID, Service: beforeService.ReplaceAllString(r.State.Str("serviceName"), ""),
			State: r.State.Str("state"), PrivateDNS: r.State.Bool("privateDnsEnabled"),
			Subnets: r.State.Strs("subnetIds"), SecurityGroups: r.State.Strs("securityGroupIds"),
			RouteTables: r.State.Strs("routeTableIds"),
		})
	}
	return all
}

func securityGroups(s *store.Store, vpcID string) (all []account.SecurityGroup) {
	ingress, egress := network.RulesByGroup(s, "ingress"), network.RulesByGroup(s, "egress")
	for _, r := range s.Where(kinds.SecurityGroup, "vpcId", vpcID) {
		all = append(all, account.SecurityGroup{
			ID: r.ID, Name: r.State.Str("name"), Tags: r.State.Map("tags"),
			Ingress: permissions(ingress[r.ID]), Egress: permissions(egress[r.ID]),
		})
	}
	return all
}

// associated describes the security groups that other VPCs share with one.
func (v *View) associated(vpcID string) map[string]account.Fact[account.SecurityGroup] {
	all := map[string]account.Fact[account.SecurityGroup]{}
	for _, association := range v.s.Where(kinds.GroupAssociation, "vpcId", vpcID) {
		if r := v.s.Get(kinds.SecurityGroup, association.State.Str("securityGroupId")); r != nil {
			owned := v.Network(r.State.Str("vpcId")).SecurityGroups.V
			isIt := func(group account.SecurityGroup) bool { return group.ID == r.ID }
			if at := slices.IndexFunc(owned, isIt); at >= 0 {
				all[r.ID] = account.Known(owned[at])
			}
		}
	}
	return all
}

func permissions(rules []network.Rule) (all []account.Permission) {
	for _, rule := range rules {
		all = append(all, account.Permission{
			Ports: account.Ports{Protocol: rule.Protocol, From: rule.From, To: rule.To},
			CIDRs: account.Prefixes(rule.CIDRs...), Groups: rule.Groups, PrefixLists: rule.PrefixLists,
		})
	}
	return all
}
