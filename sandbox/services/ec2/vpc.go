// Package ec2 has EC2's resources and lookups.
package ec2

import (
	"cmp"
	"net/netip"
	"regexp"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// This file has the VPCs that programs make. The judge reads them as it does the built-in ones.

var VPC = store.Behaviour{
	Patterns: map[string]*regexp.Regexp{"cidrBlock": IPv4CIDR},
	Defaults: props.Object{"enableDnsSupport": true},
	Rewires:  true,
	ID:       store.FreshID("vpc"),
	Save: func(c *store.Change) error {
		table := "rtb-" + c.Fresh(17)
		nameInEC2(c, "vpc")
		c.Next.Fill(props.Object{
			"cidrBlock": "10.0.0.0/16", "enableDnsHostnames": false,
			"defaultRouteTableId": table, "mainRouteTableId": table,
			"defaultSecurityGroupId": "sg-" + c.Fresh(17), "defaultNetworkAclId": network.DefaultACL(c.Record.ID),
		})
		if c.Next.Bool("assignGeneratedIpv6CidrBlock") {
			c.Next.Fill(props.Object{"ipv6CidrBlock": "2001:db8:1:a00::/56"})
		}
		return nil
	},
	Remove: func(s *store.Store, r *store.Record) error {
		if s.First(kinds.VPCSubnet, "vpcId", r.ID) != nil {
			return store.Refuse("DependencyViolation", "The vpc '%s' has dependencies and cannot be deleted", r.ID)
		}
		return nil
	},
}

var VPCRange = store.Behaviour{Rewires: true, ID: store.FreshID("vpc-cidr-assoc"), Save: needVPC}

var Subnet = store.Behaviour{
	Patterns: map[string]*regexp.Regexp{"cidrBlock": IPv4CIDR},
	Rewires:  true,
	InV7:     func(b *store.Behaviour) { b.Computed = append(b.Computed, "cidrBlock") },
	ID:       store.FreshID("subnet"),
	Save: func(c *store.Change) error {
		nameInEC2(c, "subnet")
		return cmp.Or(needVPC(c), chooseZone(c), checkSubnetRange(c))
	},
	Remove: func(s *store.Store, r *store.Record) error {
		if s.First(kinds.Cluster, "vpcConfig.subnetIds.*", r.ID) != nil ||
			s.First(kinds.NodeGroup, "subnetIds.*", r.ID) != nil {
			return store.Refuse("DependencyViolation", "The subnet '%s' has dependencies and cannot be deleted", r.ID)
		}
		return nil
	},
}

// chooseZone takes turns for subnets that name none. EC2 promises no such thing.
func chooseZone(c *store.Change) error {
	name, id := c.Next.Str("availabilityZone"), c.Next.Str("availabilityZoneId")
	for i := range network.ZoneLetters {
		zone := c.Provider.Region + network.ZoneLetters[i:i+1]
		if name == zone || id == network.ZoneID(c.Store, i) || name+id == "" && i == len(c.Subnets)%3 {
			c.Next.Assign(props.Object{"availabilityZone": zone, "availabilityZoneId": network.ZoneID(c.Store, i)})
			return nil
		}
	}
	return store.Refuse("InvalidParameterValue", "%s is not an availability zone of %s", name+id, c.Provider.Region)
}

func checkSubnetRange(c *store.Change) error {
	vpc, _ := network.VPC(c.Store, c.Next.Str("vpcId"))
	cidr := c.Next.Str("cidrBlock")
	block, notIPv4 := netip.ParsePrefix(cidr)
	if notIPv4 == nil && vpc.Own && !network.Covers(append([]string{vpc.CIDR}, vpc.MoreCIDRs...), cidr) {
		return store.Refuse("InvalidSubnet.Range", "The CIDR '%s' is invalid", cidr)
	}
	for _, other := range c.Where(kinds.VPCSubnet, "vpcId", vpc.ID) {
		if taken, _ := netip.ParsePrefix(other.State.Str("cidrBlock")); other != c.Record && taken.Overlaps(block) {
			return store.Refuse("InvalidSubnet.Conflict", "The CIDR '%s' conflicts with another subnet", cidr)
		}
	}
	return nil
}

var InternetGateway = store.Behaviour{
	ID: store.FreshID("igw"),
	Save: func(c *store.Change) error {
		nameInEC2(c, "internet-gateway")
		return nil
	},
	Remove: leaveBlackholes,
}

var GatewayAttachment = store.Behaviour{ID: store.IDFrom(":", "internetGatewayId", "vpcId"), Save: needVPC}

var NATGateway = store.Behaviour{
	Defaults: props.Object{"connectivityType": "public"},
	ID:       store.FreshID("nat"),
	Save: func(c *store.Change) error {
		if address := c.Get(kinds.ElasticIP, c.Next.Str("allocationId")); address != nil {
			c.Next.Set("publicIp", address.State["publicIp"])
		}
		c.Next.Fill(props.Object{"publicIp": network.NATAddress, "networkInterfaceId": "eni-" + c.Fresh(17)})
		if !c.Next.Has("subnetId") {
			return nil // A regional one makes its own way out.
		}
		if c.Next["connectivityType"] == "public" && !c.Next.Has("allocationId") {
			return store.Refuse("MissingParameter", "A public NAT gateway needs an allocation ID")
		}
		_, err := network.Subnet(c.Store, c.Next.Str("subnetId"))
		return err
	},
	Remove: leaveBlackholes,
}

// leaveBlackholes deletes a gateway, and none of the routes to it.
func leaveBlackholes(s *store.Store, r *store.Record) error {
	s.Gone[r.ID] = true
	return nil
}

var ElasticIP = store.Behaviour{
	ID: store.FreshID("eipalloc"),
	Save: func(c *store.Change) error {
		address := cmp.Or(c.Next.Str("address"), network.PublicAddress(c.Record.ID))
		c.Next.Fill(props.Object{
			"allocationId": c.Record.ID, "publicIp": address, "domain": "vpc",
			"arn": c.RegionalARN("ec2", "elastic-ip/"+c.Record.ID),
		})
		return nil
	},
}

func nameInEC2(c *store.Change, resourceType string) {
	c.Next.Fill(props.Object{"arn": c.RegionalARN("ec2", resourceType+"/"+c.Record.ID), "ownerId": c.Account})
}

func needVPC(c *store.Change) error {
	if _, exists := network.VPC(c.Store, c.Next.Str("vpcId")); !exists {
		return store.Refuse("InvalidVpcID.NotFound", "The vpc ID '%s' does not exist", c.Next.Str("vpcId"))
	}
	return nil
}
