package ec2

import (
	"cmp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var NetworkACL = store.Behaviour{
	Computed: []string{"ingress", "egress", "subnetIds"},
	Sets:     []string{"ingress", "egress", "subnetIds"},
	ID:       store.FreshID("acl"),
	Save: func(c *store.Change) error {
		nameInEC2(c, "network-acl")
		return cmp.Or(needVPC(c), needSubnets(c.Store, c.Next.Strs("subnetIds")...))
	},
}

// DefaultNetworkACL takes over the one that a VPC came with, whose entries it replaces.
var DefaultNetworkACL = store.Behaviour{
	Sets: []string{"ingress", "egress", "subnetIds"},
	ID:   store.IDFrom("", "defaultNetworkAclId"),
	Save: func(c *store.Change) error {
		nameInEC2(c, "network-acl")
		return needACL(c.Store, c.Record.ID)
	},
}

var NetworkACLRule = store.Behaviour{
	Defaults: props.Object{"egress": false},
	ID: func(c *store.Change) string {
		return "nacl-" + props.Digest(10, c.Next["networkAclId"], c.Next["ruleNumber"], c.Next.Bool("egress"))
	},
	Taken: "NetworkAclEntryAlreadyExists",
	Save:  func(c *store.Change) error { return needACL(c.Store, c.Next.Str("networkAclId")) },
}

var NetworkACLAssociation = store.Behaviour{
	ID: store.FreshID("aclassoc"),
	Save: func(c *store.Change) error {
		return cmp.Or(needACL(c.Store, c.Next.Str("networkAclId")), needSubnets(c.Store, c.Next.Str("subnetId")))
	},
}

// needACL takes any on trust in a rehearsal.
func needACL(s *store.Store, id string) error {
	hasIt := func(vpc store.VPC) bool { return network.DefaultACL(vpc.ID) == id }
	switch {
	case s.Get(kinds.NetworkACL, id) != nil, slices.ContainsFunc(s.VPCs, hasIt):
	case s.Rehearsal != nil:
		s.Rehearsal.Assume(kinds.NetworkACL, id, "lets in and out all that nodes need")
	default:
		return store.Refuse("InvalidNetworkAclID.NotFound", "The network ACL '%s' does not exist", id)
	}
	return nil
}

func needSubnets(s *store.Store, ids ...string) error {
	for _, id := range ids {
		if _, err := network.Subnet(s, id); err != nil {
			return err
		}
	}
	return nil
}

var DHCPOptions = store.Behaviour{
	ID: store.FreshID("dopt"),
	Save: func(c *store.Change) error {
		nameInEC2(c, "dhcp-options")
		return nil
	},
}

var DHCPAssociation = store.Behaviour{ID: store.IDFrom("-", "dhcpOptionsId", "vpcId"), Save: needVPC}
