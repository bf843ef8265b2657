package ec2

import (
	"cmp"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var RouteTableAssociation = store.Behaviour{
	ExactlyOne: [][]string{{"subnetId", "gatewayId"}},
	Rewires:    true,
	ID:         store.FreshID("rtbassoc"),
	Save: func(c *store.Change) error {
		if c.Next.Has("gatewayId") {
			return nil // It routes what comes in.
		}
		subnet, err := network.Subnet(c.Store, c.Next.Str("subnetId"))
		table := c.Next.Str("routeTableId")
		switch {
		case err != nil:
			return err
		case network.VPCOfTable(c.Store, table) != subnet.VPC:
			return noSuchTable(table)
		case c.Creating() && subnet.Routes != nil:
			return store.Refuse("Resource.AlreadyAssociated", "the subnet %s already has a route table", subnet.ID)
		}
		return nil
	},
	Remove: func(s *store.Store, r *store.Record) error {
		if subnet, err := network.Subnet(s, r.State.Str("subnetId")); err == nil {
			subnet.Routes, subnet.Table = nil, ""
		}
		return nil
	},
}

func noSuchTable(id string) error {
	return store.Refuse("InvalidRouteTableID.NotFound", "The VPC has no route table '%s'", id)
}

var RouteTable = store.Behaviour{
	Computed: []string{"routes"},
	Sets:     []string{"routes"},
	Rewires:  true,
	ID:       store.FreshID("rtb"),
	Save: func(c *store.Change) error {
		nameInEC2(c, "route-table")
		return cmp.Or(needVPC(c), checkTargets(c.Store, c.Next.Str("vpcId"), c.Next.Objs("routes")...))
	},
}

var DefaultRouteTable = store.Behaviour{
	Computed: []string{"routes"},
	Sets:     []string{"routes"},
	Rewires:  true,
	ID:       store.IDFrom("", "defaultRouteTableId"),
	Save: func(c *store.Change) error {
		c.Next.Set("vpcId", network.VPCOfTable(c.Store, c.Record.ID))
		return RouteTable.Save(c)
	},
}

var MainTableAssociation = store.Behaviour{Rewires: true, ID: store.FreshID("rtbassoc"), Save: needVPC}

var destinations = []string{"destinationCidrBlock", "destinationIpv6CidrBlock", "destinationPrefixListId"}

var Route = store.Behaviour{
	ExactlyOne: [][]string{destinations},
	Rewires:    true,
	ID:         store.IDFrom("_", append([]string{"routeTableId"}, destinations...)...),
	Taken:      "RouteAlreadyExists",
	Save: func(c *store.Change) error {
		table := c.Next.Str("routeTableId")
		if network.VPCOfTable(c.Store, table) == "" {
			return noSuchTable(table)
		}
		return checkTargets(c.Store, network.VPCOfTable(c.Store, table), c.Next)
	},
}

// checkTargets refuses a route to an internet gateway that a resource stands for, and that is not the VPC's.
func checkTargets(s *store.Store, vpcID string, routes ...props.Object) error {
	for _, route := range routes {
		if gateway := s.Get(kinds.InternetGateway, network.TargetOf(route)); gateway != nil &&
			network.VPCOfGateway(s, gateway) != vpcID {
			return store.Refuse("InvalidParameterValue",
				"route table and network gateway %s belong to different networks",
				gateway.ID)
		}
	}
	return nil
}
