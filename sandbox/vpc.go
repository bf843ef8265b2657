package sandbox

import (
	"cmp"
	"net/netip"
	"regexp"
	"slices"
	"strings"
)

// This file has the VPCs that programs make. The judge reads them as it does the built-in ones.

var ownVPC = behaviour{
	patterns: map[string]*regexp.Regexp{"cidrBlock": ipv4CIDR},
	defaults: Object{"enableDnsSupport": true},
	rewires:  true,
	id:       freshID("vpc"),
	save: func(c *change) error {
		table := "rtb-" + c.fresh(17)
		c.nameInEC2("vpc")
		c.next.fill(Object{
			"cidrBlock": "10.0.0.0/16", "enableDnsHostnames": false,
			"defaultRouteTableId": table, "mainRouteTableId": table,
			"defaultSecurityGroupId": "sg-" + c.fresh(17), "defaultNetworkAclId": "acl-" + c.fresh(17),
		})
		if c.next.Bool("assignGeneratedIpv6CidrBlock") {
			c.next.fill(Object{"ipv6CidrBlock": "2001:db8:1:a00::/56"})
		}
		return nil
	},
	remove: func(s *Sandbox, r *record) error {
		if s.first(VPCSubnet, "vpcId", r.ID) != nil {
			return refuse("DependencyViolation", "The vpc '%s' has dependencies and cannot be deleted", r.ID)
		}
		return nil
	},
}

var vpcRange = behaviour{rewires: true, id: freshID("vpc-cidr-assoc"), save: (*change).needVPC}

var ownSubnet = behaviour{
	patterns: map[string]*regexp.Regexp{"cidrBlock": ipv4CIDR},
	rewires:  true,
	inV7:     func(b *behaviour) { b.computed = append(b.computed, "cidrBlock") },
	id:       freshID("subnet"),
	save: func(c *change) error {
		c.nameInEC2("subnet")
		return cmp.Or(c.needVPC(), c.chooseZone(), c.checkSubnetRange())
	},
	remove: func(s *Sandbox, r *record) error {
		if s.first(Cluster, "vpcConfig.subnetIds.*", r.ID) != nil || s.first(NodeGroup, "subnetIds.*", r.ID) != nil {
			return refuse("DependencyViolation", "The subnet '%s' has dependencies and cannot be deleted", r.ID)
		}
		return nil
	},
}

// chooseZone takes turns for subnets that name none. EC2 promises no such thing.
func (c *change) chooseZone() error {
	name, id := c.next.Str("availabilityZone"), c.next.Str("availabilityZoneId")
	for i := range zoneLetters {
		zone := c.provider.Region + zoneLetters[i:i+1]
		if name == zone || id == c.zoneID(i) || name+id == "" && i == len(c.subnets)%3 {
			c.next.assign(Object{"availabilityZone": zone, "availabilityZoneId": c.zoneID(i)})
			return nil
		}
	}
	return refuse("InvalidParameterValue", "%s is not an availability zone of %s", name+id, c.provider.Region)
}

func (c *change) checkSubnetRange() error {
	network, _ := c.vpc(c.next.Str("vpcId"))
	cidr := c.next.Str("cidrBlock")
	block, notIPv4 := netip.ParsePrefix(cidr)
	if notIPv4 == nil && network.own && !covers(append([]string{network.cidr}, network.moreCIDRs...), cidr) {
		return refuse("InvalidSubnet.Range", "The CIDR '%s' is invalid", cidr)
	}
	for _, other := range c.where(VPCSubnet, "vpcId", network.id) {
		if taken, _ := netip.ParsePrefix(other.State.Str("cidrBlock")); other != c.record && taken.Overlaps(block) {
			return refuse("InvalidSubnet.Conflict", "The CIDR '%s' conflicts with another subnet", cidr)
		}
	}
	return nil
}

var internetGateway = behaviour{
	id: freshID("igw"),
	save: func(c *change) error {
		c.nameInEC2("internet-gateway")
		return nil
	},
}

var gatewayAttachment = behaviour{id: idFrom(":", "internetGatewayId", "vpcId"), save: (*change).needVPC}

func (s *Sandbox) vpcOfGateway(gateway *record) string {
	if attachment := s.first(GatewayAttachment, "internetGatewayId", gateway.ID); attachment != nil {
		return attachment.State.Str("vpcId")
	}
	return gateway.State.Str("vpcId")
}

var natGateway = behaviour{
	defaults: Object{"connectivityType": "public"},
	id:       freshID("nat"),
	save: func(c *change) error {
		c.next.fill(Object{"publicIp": NATAddress, "networkInterfaceId": "eni-" + c.fresh(17)})
		if !c.next.Has("subnetId") {
			return nil // A regional one makes its own way out.
		}
		if c.next["connectivityType"] == "public" && !c.next.Has("allocationId") {
			return refuse("MissingParameter", "A public NAT gateway needs an allocation ID")
		}
		_, err := c.subnet(c.next.Str("subnetId"))
		return err
	},
}

// judgeNAT follows a route to a NAT gateway that the program made.
func (t *trial) judgeNAT(subnet Subnet) {
	nat := t.get(NATGateway, t.wayOut(subnet))
	if nat == nil {
		return
	}
	if home, err := t.subnet(nat.State.Str("subnetId")); err == nil {
		// A private one passes traffic on to a transit gateway, which we cannot follow.
		isPublic, next := nat.State["connectivityType"] == "public", t.wayOut(*home)
		leads := isPublic == strings.HasPrefix(next, "igw-") && next != "" && !strings.HasPrefix(next, "nat-")
		t.problemIf(!leads, "the NAT gateway %s has no way to the internet from its subnet, %s; "+
			"put a public NAT gateway in a subnet that routes 0.0.0.0/0 to an internet gateway",
			nat.Name(), home.Name())
	}
}

// judgeDNS follows https://docs.aws.amazon.com/eks/latest/userguide/network-reqs.html.
func (t *trial) judgeDNS() {
	config := t.cluster.State.Obj("vpcConfig")
	network, _ := t.vpc(config.Str("vpcId"))
	t.problemIf(network.noDNS || network.noHostnames && !config.Bool("endpointPublicAccess"),
		"the VPC's DNS cannot resolve the cluster's endpoint; set enableDnsSupport and enableDnsHostnames on it")
}

func (c *change) nameInEC2(resourceType string) {
	c.next.fill(Object{"arn": c.regionalARN("ec2", resourceType+"/"+c.record.ID), "ownerId": c.account})
}

func (c *change) needVPC() error {
	if _, exists := c.vpc(c.next.Str("vpcId")); !exists {
		return refuse("InvalidVpcID.NotFound", "The vpc ID '%s' does not exist", c.next.Str("vpcId"))
	}
	return nil
}

// rewireFor works out the VPCs and subnets from their resources, after a change to one of a kind.
func (s *Sandbox) rewireFor(kind Kind) {
	if !behaviours[kind].rewires {
		return
	}
	s.vpcs = slices.DeleteFunc(s.vpcs, func(v vpc) bool { return v.own })
	for _, r := range s.all(VPC) {
		s.vpcs = append(s.vpcs, s.vpcOf(r))
	}
	s.subnets = slices.DeleteFunc(s.subnets, func(subnet Subnet) bool { return subnet.own })
	for _, r := range s.all(VPCSubnet) {
		s.subnets = append(s.subnets, Subnet{
			ID: r.ID, VPC: r.State.Str("vpcId"), own: true, name: r.Name(), tags: r.State.Obj("tags"),
			Zone: r.State.Str("availabilityZone"), ZoneID: r.State.Str("availabilityZoneId"),
			CIDR: r.State.Str("cidrBlock"), IPv6CIDR: r.State.Str("ipv6CidrBlock"),
			MapPublicIP: r.State.Bool("mapPublicIpOnLaunch"),
		})
	}
	for _, r := range s.all(RouteTableAssociation) {
		if subnet, err := s.subnet(r.State.Str("subnetId")); err == nil {
			subnet.table = r.State.Str("routeTableId")
			subnet.Routes = s.routesOf(subnet.table)
		}
	}
}

func (s *Sandbox) vpcOf(r *record) vpc {
	network := vpc{
		id: r.ID, own: true, cidr: r.State.Str("cidrBlock"), ipv6CIDR: r.State.Str("ipv6CidrBlock"),
		noDNS: !r.State.Bool("enableDnsSupport"), noHostnames: !r.State.Bool("enableDnsHostnames"),
		mainTable: r.State.Str("defaultRouteTableId"), tags: r.State.Obj("tags"),
	}
	if main := s.first(MainRouteTable, "vpcId", r.ID); main != nil {
		network.mainTable = main.State.Str("routeTableId")
	}
	network.mainRoutes = s.routesOf(network.mainTable)
	for _, more := range s.where(VPCRange, "vpcId", r.ID) {
		network.moreCIDRs = append(network.moreCIDRs, more.State.Str("cidrBlock"))
	}
	return network
}
