package ec2

import (
	"regexp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var ruleDescription = props.Matching(`[\w .:/()#,@\[\]+=&;{}!$*-]{0,255}`)

var SecurityGroup = store.Behaviour{
	AutoName: "name",
	Patterns: map[string]*regexp.Regexp{"name": props.Matching(`.{1,255}`), "description": props.Matching(`.{0,255}`)},
	Defaults: props.Object{"description": "Managed by Pulumi", "revokeRulesOnDelete": false},
	Computed: []string{"ingress", "egress"},
	Sets:     []string{"ingress", "egress"},
	ID:       store.FreshID("sg"),
	Save: func(c *store.Change) error {
		arn := c.RegionalARN("ec2", "security-group/"+c.Record.ID)
		c.Next.Fill(props.Object{"vpcId": network.DefaultVPC, "ownerId": c.Account, "arn": arn})
		if err := needVPC(c); err != nil {
			return err
		}
		for _, other := range c.Where(kinds.SecurityGroup, "name", c.Next["name"]) {
			if other != c.Record && other.State["vpcId"] == c.Next["vpcId"] {
				return store.Refuse("InvalidGroup.Duplicate", "The security group '%s' already exists",
					c.Next.Str("name"))
			}
		}
		return nil
	},
	Remove: func(s *store.Store, r *store.Record) error {
		inUse := s.First(kinds.Cluster, "vpcConfig.securityGroupIds.*", r.ID) != nil ||
			slices.ContainsFunc(nodes.Groups(s), func(g nodes.Pool) bool {
				return slices.Contains(g.SecurityGroups, r.ID)
			}) ||
			slices.ContainsFunc(nodes.SelfManagedInstances(s), func(running nodes.Instance) bool {
				return slices.Contains(running.SecurityGroups, r.ID)
			})
		referrers := s.Where(kinds.SecurityGroupRule, "sourceSecurityGroupId", r.ID)
		referred := slices.ContainsFunc(referrers, func(rule *store.Record) bool {
			return rule.State["securityGroupId"] != r.ID
		})
		if inUse || referred && !r.State.Bool("revokeRulesOnDelete") {
			return store.Refuse("DependencyViolation", "resource %s has a dependent object", r.ID)
		}
		DropRulesOf(s, r.ID)
		return nil
	},
}

func DropRulesOf(s *store.Store, groupID string) {
	for _, path := range []string{"securityGroupId", "sourceSecurityGroupId"} {
		for _, rule := range s.Where(kinds.SecurityGroupRule, path, groupID) {
			delete(s.Live[kinds.SecurityGroupRule], rule.Key)
		}
	}
}

var SecurityGroupRule = store.Behaviour{
	Patterns: map[string]*regexp.Regexp{
		"type": props.Matching(`ingress|egress`), "description": ruleDescription,
		"cidrBlocks.*": IPv4CIDR, "ipv6CidrBlocks.*": props.Matching(`[0-9a-f:]+/\d+`),
	},
	Conflicts: [][2]string{
		{"self", "cidrBlocks"}, {"self", "ipv6CidrBlocks"}, {"self", "sourceSecurityGroupId"},
		{"sourceSecurityGroupId", "cidrBlocks"}, {"sourceSecurityGroupId", "ipv6CidrBlocks"},
	},
	Defaults:    props.Object{"self": false},
	DeleteFirst: true,
	ID:          store.FreshID("sgrule"),
	Save: func(c *store.Change) error {
		owner := c.Get(kinds.SecurityGroup, c.Next.Str("securityGroupId"))
		if owner == nil {
			return noSuchSecurityGroup(c.Next.Str("securityGroupId"))
		}
		wanted := network.NewRule(owner.ID, c.Next)
		if len(wanted.Groups)+len(wanted.CIDRs) == 0 && !c.Next.Has("prefixListIds") {
			return store.Invalid(
				"one of cidrBlocks, ipv6CidrBlocks, prefixListIds, self or sourceSecurityGroupId must be specified")
		}
		if err := CheckSecurityGroups(c.Store, wanted.Groups, owner.State.Str("vpcId")); err != nil {
			return err
		}
		if c.Creating() && slices.ContainsFunc(network.Rules(c.Store, owner.ID, c.Next.Str("type")), wanted.Repeats) {
			return store.Refuse("InvalidPermission.Duplicate", "the specified rule already exists on %s", owner.ID)
		}
		c.Next.Fill(props.Object{"securityGroupRuleId": "sgr-" + c.Fresh(17)})
		return nil
	},
}

// SingleRule is a rule with one peer, whose direction is in its type.
var SingleRule = store.Behaviour{
	ID: store.FreshID("sgr"),
	Save: func(c *store.Change) error {
		if id := c.Next.Str("securityGroupId"); c.Get(kinds.SecurityGroup, id) == nil {
			return noSuchSecurityGroup(id)
		}
		nameInEC2(c, "security-group-rule")
		c.Next.Set("securityGroupRuleId", c.Record.ID)
		return nil
	},
}

// GroupAssociation lets a security group be used in a second VPC.
var GroupAssociation = store.Behaviour{
	ID: store.FreshID("sgassoc"),
	Save: func(c *store.Change) error {
		id := c.Next.Str("securityGroupId")
		if c.Get(kinds.SecurityGroup, id) == nil {
			return noSuchSecurityGroup(id)
		}
		c.Next.Set("state", "associated")
		return nil
	},
}

var IPv4CIDR = props.Matching(`(\d{1,3}\.){3}\d{1,3}/\d\d?`)

func noSuchSecurityGroup(id string) error {
	return store.Refuse("InvalidGroup.NotFound", "The security group '%s' does not exist", id)
}

func CheckSecurityGroups(s *store.Store, ids []string, vpcID string) error {
	for _, id := range ids {
		if r := s.Get(kinds.SecurityGroup, id); r == nil {
			return noSuchSecurityGroup(id)
		} else if r.State["vpcId"] != vpcID && !network.IsAssociated(s, id, vpcID) {
			return store.Invalid("The security group '%s' does not belong to %s", id, vpcID)
		}
	}
	return nil
}
