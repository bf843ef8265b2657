package sandbox

import (
	"cmp"
	"slices"
)

// Routes for Subnet.Routes and SetRoutes.
var (
	// PublicRoutes lead to an internet gateway.
	PublicRoutes = []Object{
		{"cidrBlock": "0.0.0.0/0", "gatewayId": "igw-0c000000000000000"},
		{"ipv6CidrBlock": "::/0", "gatewayId": "igw-0c000000000000000"},
	}
	// PrivateRoutes lead to a NAT gateway, and IPv6 to an egress-only gateway.
	PrivateRoutes = []Object{
		{"cidrBlock": "0.0.0.0/0", "natGatewayId": "nat-0c000000000000000"},
		{"ipv6CidrBlock": "::/0", "egressOnlyGatewayId": "eigw-0c000000000000000"},
	}
)

// The custom VPC's route tables. A program can give one to a subnet that has none, such as one of IsolatedSubnets,
// with an aws:ec2:RouteTableAssociation. Until that is made, lookups show the subnet on the main table.
var (
	PublicRouteTable  = routeTableID(CustomVPC, PublicRoutes)
	PrivateRouteTable = routeTableID(CustomVPC, PrivateRoutes)
)

func routeTableID(vpcID string, routes []Object) string { return "rtb-" + digest(17, vpcID, routes) }

func (s *Sandbox) routeTableOf(subnet Subnet) string {
	if network, _ := s.vpc(subnet.VPC); subnet.Routes == nil {
		return mainRouteTable(network)
	}
	return cmp.Or(subnet.table, routeTableID(subnet.VPC, subnet.Routes))
}

// SetRoutes gives a subnet other routes, as its owner might between two updates. Nil is the VPC's main table.
func (s *Sandbox) SetRoutes(subnetID string, routes []Object) error {
	defer s.lock()()
	subnet, err := s.subnet(subnetID)
	if err == nil {
		subnet.Routes, subnet.table = routes, ""
	}
	return err
}

func (s *Sandbox) subnet(id string) (*Subnet, error) {
	at := slices.IndexFunc(s.subnets, func(subnet Subnet) bool { return subnet.ID == id })
	if at < 0 {
		return nil, refuse("InvalidSubnetID.NotFound", "The subnet ID '%s' does not exist", id)
	}
	return &s.subnets[at], nil
}

var routeTableAssociation = behaviour{
	exactlyOne: [][]string{{"subnetId", "gatewayId"}},
	rewires:    true,
	id:         freshID("rtbassoc"),
	save: func(c *change) error {
		if c.next.Has("gatewayId") {
			return nil // It routes what comes in.
		}
		subnet, err := c.subnet(c.next.Str("subnetId"))
		table := c.next.Str("routeTableId")
		switch {
		case err != nil:
			return err
		case c.vpcOfTable(table) != subnet.VPC:
			return noSuchTable(table)
		case c.creating() && subnet.Routes != nil:
			return refuse("Resource.AlreadyAssociated", "the subnet %s already has a route table", subnet.ID)
		}
		return nil
	},
	remove: func(s *Sandbox, r *record) error {
		if subnet, err := s.subnet(r.State.Str("subnetId")); err == nil {
			subnet.Routes, subnet.table = nil, ""
		}
		return nil
	},
}

func noSuchTable(id string) error {
	return refuse("InvalidRouteTableID.NotFound", "The VPC has no route table '%s'", id)
}

var routeTable = behaviour{
	computed: []string{"routes"},
	sets:     []string{"routes"},
	rewires:  true,
	id:       freshID("rtb"),
	save: func(c *change) error {
		c.nameInEC2("route-table")
		return cmp.Or(c.needVPC(), c.checkTargets(c.next.Str("vpcId"), c.next.Objs("routes")...))
	},
}

var defaultRouteTable = behaviour{
	computed: []string{"routes"},
	sets:     []string{"routes"},
	rewires:  true,
	id:       idFrom("", "defaultRouteTableId"),
	save: func(c *change) error {
		c.next.Set("vpcId", c.vpcOfTable(c.record.ID))
		return routeTable.save(c)
	},
}

var mainTableAssociation = behaviour{rewires: true, id: freshID("rtbassoc"), save: (*change).needVPC}

var destinations = []string{"destinationCidrBlock", "destinationIpv6CidrBlock", "destinationPrefixListId"}

var route = behaviour{
	exactlyOne: [][]string{destinations},
	rewires:    true,
	id:         idFrom("_", append([]string{"routeTableId"}, destinations...)...),
	taken:      "RouteAlreadyExists",
	save: func(c *change) error {
		table := c.next.Str("routeTableId")
		if c.vpcOfTable(table) == "" {
			return noSuchTable(table)
		}
		return c.checkTargets(c.vpcOfTable(table), c.next)
	},
}

// targetOf gives the id of where a route leads, if that can be a way to the internet.
func targetOf(route Object) string {
	return cmp.Or(route.Str("gatewayId"), route.Str("natGatewayId"), route.Str("transitGatewayId"),
		route.Str("networkInterfaceId"), route.Str("vpcEndpointId"), route.Str("coreNetworkArn"))
}

// checkTargets refuses a route to an internet gateway that a resource stands for, and that is not the VPC's.
func (s *Sandbox) checkTargets(vpcID string, routes ...Object) error {
	for _, route := range routes {
		if gateway := s.get(InternetGateway, targetOf(route)); gateway != nil && s.vpcOfGateway(gateway) != vpcID {
			return refuse("InvalidParameterValue", "route table and network gateway %s belong to different networks",
				gateway.ID)
		}
	}
	return nil
}

var builtInTables = map[string][]Object{PublicRouteTable: PublicRoutes, PrivateRouteTable: PrivateRoutes}

// vpcOfTable is empty for a route table that does not exist.
func (s *Sandbox) vpcOfTable(id string) string {
	if builtInTables[id] != nil {
		return CustomVPC
	}
	if table := s.get(RouteTable, id); table != nil {
		return table.State.Str("vpcId")
	}
	if network := s.first(VPC, "defaultRouteTableId", id); network != nil {
		return network.ID
	}
	return ""
}

// routesOf joins a table's inline routes with those that are resources. It is never nil.
func (s *Sandbox) routesOf(table string) []Object {
	routes := append([]Object{}, builtInTables[table]...)
	for _, kind := range []Kind{RouteTable, DefaultRouteTable} {
		if r := s.get(kind, table); r != nil {
			routes = append(routes, r.State.Objs("routes")...)
		}
	}
	for _, r := range s.where(Route, "routeTableId", table) {
		route := r.State.clone()
		route.Set("cidrBlock", route["destinationCidrBlock"])
		route.Set("ipv6CidrBlock", route["destinationIpv6CidrBlock"])
		routes = append(routes, route)
	}
	return routes
}
