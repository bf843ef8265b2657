package sandbox

import "slices"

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
	return routeTableID(subnet.VPC, subnet.Routes)
}

// SetRoutes gives a subnet other routes, as its owner might between two updates. Nil is the VPC's main table.
func (s *Sandbox) SetRoutes(subnetID string, routes []Object) error {
	defer s.lock()()
	subnet, err := s.subnet(subnetID)
	if err == nil {
		subnet.Routes = routes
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
	id:         freshID("rtbassoc"),
	save: func(c *change) error {
		subnet, err := c.subnet(c.next.Str("subnetId"))
		table := c.next.Str("routeTableId")
		routes := map[string][]Object{PublicRouteTable: PublicRoutes, PrivateRouteTable: PrivateRoutes}[table]
		switch {
		case err != nil:
			return err
		case routes == nil || subnet.VPC != CustomVPC:
			return refuse("InvalidRouteTableID.NotFound", "The subnet's VPC has no route table '%s'", table)
		case c.creating() && subnet.Routes != nil:
			return refuse("Resource.AlreadyAssociated", "the subnet %s already has a route table", subnet.ID)
		}
		subnet.Routes = routes
		return nil
	},
	remove: func(s *Sandbox, r *record) error {
		subnet, err := s.subnet(r.State.Str("subnetId"))
		if err == nil {
			subnet.Routes = nil
		}
		return err
	},
}
