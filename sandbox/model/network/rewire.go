package network

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Rewire works out the VPCs and subnets from their resources.
func Rewire(s *store.Store) {
	s.VPCs = slices.DeleteFunc(s.VPCs, func(v store.VPC) bool { return v.Own })
	for _, r := range s.All(kinds.VPC) {
		s.VPCs = append(s.VPCs, vpcOf(s, r))
	}
	s.Subnets = slices.DeleteFunc(s.Subnets, func(subnet store.Subnet) bool { return subnet.Own })
	for _, r := range s.All(kinds.VPCSubnet) {
		s.Subnets = append(s.Subnets, store.Subnet{
			ID: r.ID, VPC: r.State.Str("vpcId"), Own: true, LogicalName: r.Name(), Tags: r.State.Obj("tags"),
			Zone: r.State.Str("availabilityZone"), ZoneID: r.State.Str("availabilityZoneId"),
			CIDR: r.State.Str("cidrBlock"), IPv6CIDR: r.State.Str("ipv6CidrBlock"),
			MapPublicIP: r.State.Bool("mapPublicIpOnLaunch"),
		})
	}
	for _, r := range s.All(kinds.RouteTableAssociation) {
		if subnet, err := Subnet(s, r.State.Str("subnetId")); err == nil {
			subnet.Table = r.State.Str("routeTableId")
			subnet.Routes = routesOf(s, subnet.Table)
		}
	}
}

func vpcOf(s *store.Store, r *store.Record) store.VPC {
	network := store.VPC{
		ID: r.ID, Own: true, CIDR: r.State.Str("cidrBlock"), IPv6CIDR: r.State.Str("ipv6CidrBlock"),
		NoDNS: !r.State.Bool("enableDnsSupport"), NoHostnames: !r.State.Bool("enableDnsHostnames"),
		MainTable: r.State.Str("defaultRouteTableId"), Tags: r.State.Obj("tags"),
	}
	if main := s.First(kinds.MainRouteTable, "vpcId", r.ID); main != nil {
		network.MainTable = main.State.Str("routeTableId")
	}
	network.MainRoutes = routesOf(s, network.MainTable)
	for _, more := range s.Where(kinds.VPCRange, "vpcId", r.ID) {
		network.MoreCIDRs = append(network.MoreCIDRs, more.State.Str("cidrBlock"))
	}
	return network
}
