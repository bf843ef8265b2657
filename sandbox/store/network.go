package store

import (
	"cmp"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
)

// Subnet is one subnet of a VPC.
type Subnet struct {
	ID, VPC, Zone, ZoneID string
	CIDR, IPv6CIDR        string
	MapPublicIP           bool
	// DefaultForZone is true of the subnets that a default VPC comes with.
	DefaultForZone bool
	// Routes are those of the subnet's own route table, in the shape of getRouteTable's. With none, it uses the
	// VPC's main table.
	Routes []props.Object

	// Table is the id of that table, if a resource has associated it.
	Table       string
	LogicalName string
	Tags        props.Object
	// Own means that a resource stands for the subnet.
	Own bool
}

// Name is the subnet's name in the program that made it, or else its id.
func (subnet Subnet) Name() string { return cmp.Or(subnet.LogicalName, subnet.ID) }

type VPC struct {
	ID, CIDR, IPv6CIDR string
	MainRoutes         []props.Object
	// The rest is of a VPC that a resource stands for.
	Own, NoDNS, NoHostnames bool
	MainTable               string
	MoreCIDRs               []string
	Tags                    props.Object
}
