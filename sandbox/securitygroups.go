package sandbox

import (
	"regexp"
	"slices"
	"strings"
)

var ruleDescription = matching(`[\w .:/()#,@\[\]+=&;{}!$*-]{0,255}`)

var securityGroup = behaviour{
	autoName: "name",
	patterns: map[string]*regexp.Regexp{"name": matching(`.{1,255}`), "description": matching(`.{0,255}`)},
	defaults: Object{"description": "Managed by Pulumi", "revokeRulesOnDelete": false},
	computed: []string{"ingress", "egress"},
	sets:     []string{"ingress", "egress"},
	id:       freshID("sg"),
	save: func(c *change) error {
		arn := c.regionalARN("ec2", "security-group/"+c.record.ID)
		c.next.fill(Object{"vpcId": DefaultVPC, "ownerId": c.account, "arn": arn})
		if err := c.needVPC(); err != nil {
			return err
		}
		for _, other := range c.where(SecurityGroup, "name", c.next["name"]) {
			if other != c.record && other.State["vpcId"] == c.next["vpcId"] {
				return refuse("InvalidGroup.Duplicate", "The security group '%s' already exists", c.next.Str("name"))
			}
		}
		return nil
	},
	remove: func(s *Sandbox, r *record) error {
		inUse := s.first(Cluster, "vpcConfig.securityGroupIds.*", r.ID) != nil ||
			slices.ContainsFunc(s.groups(), func(g group) bool { return slices.Contains(g.SecurityGroups, r.ID) })
		referrers := s.where(SecurityGroupRule, "sourceSecurityGroupId", r.ID)
		referred := slices.ContainsFunc(referrers, func(rule *record) bool {
			return rule.State["securityGroupId"] != r.ID
		})
		if inUse || referred && !r.State.Bool("revokeRulesOnDelete") {
			return refuse("DependencyViolation", "resource %s has a dependent object", r.ID)
		}
		s.dropRulesOf(r.ID)
		return nil
	},
}

func (s *Sandbox) dropRulesOf(groupID string) {
	for _, path := range []string{"securityGroupId", "sourceSecurityGroupId"} {
		for _, rule := range s.where(SecurityGroupRule, path, groupID) {
			delete(s.live[SecurityGroupRule], rule.key)
		}
	}
}

var securityGroupRule = behaviour{
	patterns: map[string]*regexp.Regexp{
		"type": matching(`ingress|egress`), "description": ruleDescription,
		"cidrBlocks.*": ipv4CIDR, "ipv6CidrBlocks.*": matching(`[0-9a-f:]+/\d+`),
	},
	conflicts: [][2]string{
		{"self", "cidrBlocks"}, {"self", "ipv6CidrBlocks"}, {"self", "sourceSecurityGroupId"},
		{"sourceSecurityGroupId", "cidrBlocks"}, {"sourceSecurityGroupId", "ipv6CidrBlocks"},
	},
	defaults:    Object{"self": false},
	deleteFirst: true,
	id:          freshID("sgrule"),
	save: func(c *change) error {
		owner := c.get(SecurityGroup, c.next.Str("securityGroupId"))
		if owner == nil {
			return noSuchSecurityGroup(c.next.Str("securityGroupId"))
		}
		wanted := newRule(owner.ID, c.next)
		if len(wanted.groups)+len(wanted.cidrs) == 0 && !c.next.Has("prefixListIds") {
			return invalid(
				"one of cidrBlocks, ipv6CidrBlocks, prefixListIds, self or sourceSecurityGroupId must be specified")
		}
		if err := c.checkSecurityGroups(wanted.groups, owner.State.Str("vpcId")); err != nil {
			return err
		}
		if c.creating() && slices.ContainsFunc(c.rules(owner.ID, c.next.Str("type")), wanted.repeats) {
			return refuse("InvalidPermission.Duplicate", "the specified rule already exists on %s", owner.ID)
		}
		c.next.fill(Object{"securityGroupRuleId": "sgr-" + c.fresh(17)})
		return nil
	},
}

// singleRule is a rule with one peer, whose direction is in its type.
var singleRule = behaviour{
	id: freshID("sgr"),
	save: func(c *change) error {
		if id := c.next.Str("securityGroupId"); c.get(SecurityGroup, id) == nil {
			return noSuchSecurityGroup(id)
		}
		c.nameInEC2("security-group-rule")
		c.next.Set("securityGroupRuleId", c.record.ID)
		return nil
	},
}

var ipv4CIDR = matching(`(\d{1,3}\.){3}\d{1,3}/\d\d?`)

func noSuchSecurityGroup(id string) error {
	return refuse("InvalidGroup.NotFound", "The security group '%s' does not exist", id)
}

func (s *Sandbox) checkSecurityGroups(ids []string, vpcID string) error {
	for _, id := range ids {
		if r := s.get(SecurityGroup, id); r == nil {
			return noSuchSecurityGroup(id)
		} else if r.State["vpcId"] != vpcID {
			return invalid("The security group '%s' does not belong to %s", id, vpcID)
		}
	}
	return nil
}

// rule is a permission of a security group, whether inline or a resource.
type rule struct {
	protocol      string
	from, to      int
	groups, cidrs []string
}

func newRule(owner string, spec Object) rule {
	aliases := strings.NewReplacer("all", "-1", "17", "udp", "6", "tcp")
	r := rule{
		protocol: aliases.Replace(strings.ToLower(spec.Str("protocol"))),
		from:     spec.Int("fromPort"),
		to:       spec.Int("toPort"),
		groups:   spec.Strs("securityGroups"),
		cidrs:    append(spec.Strs("cidrBlocks"), spec.Strs("ipv6CidrBlocks")...),
	}
	if r.protocol == "-1" {
		r.from, r.to = 0, 65535
	}
	if spec.Bool("self") {
		r.groups = append(r.groups, owner)
	}
	if source := spec.Str("sourceSecurityGroupId"); source != "" {
		r.groups = append(r.groups, source)
	}
	return r
}

func (r rule) repeats(other rule) bool {
	return r.protocol == other.protocol && r.from == other.from && r.to == other.to &&
		(overlap(r.groups, other.groups) || overlap(r.cidrs, other.cidrs))
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(item string) bool { return slices.Contains(b, item) })
}

// rules returns a security group's "ingress" or "egress" rules.
func (s *Sandbox) rules(groupID, direction string) []rule {
	var found []rule
	if owner := s.get(SecurityGroup, groupID); owner != nil {
		for _, inline := range owner.State.Objs(direction) {
			found = append(found, newRule(groupID, inline))
		}
	}
	for _, r := range s.live[map[string]Kind{"ingress": IngressRule, "egress": EgressRule}[direction]] {
		if single := r.State; single["securityGroupId"] == groupID {
			found = append(found, newRule(groupID, Object{
				"protocol": single["ipProtocol"], "fromPort": single["fromPort"], "toPort": single["toPort"],
				"cidrBlocks":            append(single.All("cidrIpv4"), single.All("cidrIpv6")...),
				"sourceSecurityGroupId": single["referencedSecurityGroupId"],
			}))
		}
	}
	for _, r := range s.live[SecurityGroupRule] {
		if r.State["securityGroupId"] == groupID && r.State["type"] == direction {
			found = append(found, newRule(groupID, r.State))
		}
	}
	return found
}

// host is one end of a connection: its security groups, and the ranges that its address may be in.
type host struct{ groups, cidrs []string }

func hostIn(groups []string, subnets []Subnet, ipv6 bool) host {
	h := host{groups: groups}
	for _, subnet := range subnets {
		if ipv6 {
			h.cidrs = append(h.cidrs, subnet.IPv6CIDR)
		} else {
			h.cidrs = append(h.cidrs, subnet.CIDR)
		}
	}
	return h
}

// permits tells whether own's rules in one direction let traffic pass to or from peer.
func (s *Sandbox) permits(own host, direction string, peer host, protocol string, port int) bool {
	var cidrs []string
	for _, id := range own.groups {
		for _, r := range s.rules(id, direction) {
			if r.protocol != "-1" && r.protocol != protocol || port < r.from || port > r.to {
				continue
			}
			if overlap(r.groups, peer.groups) {
				return true
			}
			cidrs = append(cidrs, r.cidrs...)
		}
	}
	return !slices.ContainsFunc(peer.cidrs, func(cidr string) bool { return !covers(cidrs, cidr) })
}

func (s *Sandbox) reaches(from, to host, protocol string, port int) bool {
	return s.permits(from, "egress", to, protocol, port) && s.permits(to, "ingress", from, protocol, port)
}
