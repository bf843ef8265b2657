package network

import (
	"cmp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func MainRouteTable(v store.VPC) string { return cmp.Or(v.MainTable, "rtb-"+props.Digest(17, v.ID)) }

// DefaultNAT is the gateway of PrivateRoutes.
const DefaultNAT = "nat-0c000000000000000"

// Routes for Subnet.Routes and SetRoutes.
var (
	// PublicRoutes lead to an internet gateway.
	PublicRoutes = []props.Object{
		{"cidrBlock": "0.0.0.0/0", "gatewayId": "igw-0c000000000000000"},
		{"ipv6CidrBlock": "::/0", "gatewayId": "igw-0c000000000000000"},
	}
	// PrivateRoutes lead to a NAT gateway, and IPv6 to an egress-only gateway.
	PrivateRoutes = []props.Object{
		{"cidrBlock": "0.0.0.0/0", "natGatewayId": DefaultNAT},
		{"ipv6CidrBlock": "::/0", "egressOnlyGatewayId": "eigw-0c000000000000000"},
	}
)

// The custom VPC's route tables. A program can give one to a subnet that has none, such as one of IsolatedSubnets,
// with an aws:ec2:RouteTableAssociation. Until that is made, lookups show the subnet on the main table.
var (
	PublicRouteTable  = routeTableID(CustomVPC, PublicRoutes)
	PrivateRouteTable = routeTableID(CustomVPC, PrivateRoutes)
)

func routeTableID(vpcID string, routes []props.Object) string {
	return "rtb-" + props.Digest(17, vpcID, routes)
}

func RouteTableOf(s *store.Store, subnet store.Subnet) string {
	if network, _ := VPC(s, subnet.VPC); subnet.Routes == nil {
		return MainRouteTable(network)
	}
	return cmp.Or(subnet.Table, routeTableID(subnet.VPC, subnet.Routes))
}

func Subnet(s *store.Store, id string) (*store.Subnet, error) {
	at := slices.IndexFunc(s.Subnets, func(subnet store.Subnet) bool { return subnet.ID == id })
	if at < 0 {
		return nil, store.Refuse("InvalidSubnetID.NotFound", "The subnet ID '%s' does not exist", id)
	}
	return &s.Subnets[at], nil
}

// TargetOf gives the id of where a route leads, if that can be a way to the internet.
func TargetOf(route props.Object) string {
	return cmp.Or(route.Str("gatewayId"), route.Str("natGatewayId"), route.Str("transitGatewayId"),
		route.Str("networkInterfaceId"), route.Str("vpcEndpointId"), route.Str("coreNetworkArn"))
}

var builtInTables = map[string][]props.Object{PublicRouteTable: PublicRoutes, PrivateRouteTable: PrivateRoutes}

// VPCOfTable is empty for a route table that does not exist.
func VPCOfTable(s *store.Store, id string) string {
	if builtInTables[id] != nil {
		return CustomVPC
	}
	if table := s.Get(kinds.RouteTable, id); table != nil {
		return table.State.Str("vpcId")
	}
	if network := s.First(kinds.VPC, "defaultRouteTableId", id); network != nil {
		return network.ID
	}
	return ""
}

// routesOf joins a table's inline routes with those that are resources. It is never nil.
func routesOf(s *store.Store, table string) []props.Object {
	routes := append([]props.Object{}, builtInTables[table]...)
	for _, kind := range []kinds.Kind{kinds.RouteTable, kinds.DefaultRouteTable} {
		if r := s.Get(kind, table); r != nil {
			routes = append(routes, r.State.Objs("routes")...)
		}
	}
	for _, r := range s.Where(kinds.Route, "routeTableId", table) {
		route := r.State.Clone()
		route.Set("cidrBlock", route["destinationCidrBlock"])
		route.Set("ipv6CidrBlock", route["destinationIpv6CidrBlock"])
		routes = append(routes, route)
	}
	return routes
}

// VPCOfGateway is the one that an internet gateway is attached to.
func VPCOfGateway(s *store.Store, gateway *store.Record) string {
	if attachment := s.First(kinds.GatewayAttachment, "internetGatewayId", gateway.ID); attachment != nil {
		return attachment.State.Str("vpcId")
	}
	return gateway.State.Str("vpcId")
}
