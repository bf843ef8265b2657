package network

import (
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Rule is a permission of a security group, whether inline or a resource.
type Rule struct {
	Protocol                   string
	From, To                   int
	Groups, CIDRs, PrefixLists []string
}

func NewRule(owner string, spec props.Object) Rule {
	aliases := strings.NewReplacer("all", "-1", "17", "udp", "6", "tcp")
	r := Rule{
		Protocol:    aliases.Replace(strings.ToLower(spec.Str("protocol"))),
		From:        spec.Int("fromPort"),
		To:          spec.Int("toPort"),
		PrefixLists: spec.Strs("prefixListIds"),
		Groups:      spec.Strs("securityGroups"),
		CIDRs:       append(spec.Strs("cidrBlocks"), spec.Strs("ipv6CidrBlocks")...),
	}
	if r.Protocol == "-1" {
		r.From, r.To = 0, 65535
	}
	if spec.Bool("self") {
		r.Groups = append(r.Groups, owner)
	}
	if source := spec.Str("sourceSecurityGroupId"); source != "" {
		r.Groups = append(r.Groups, source)
	}
	return r
}

func (r Rule) Repeats(other Rule) bool {
	return r.Protocol == other.Protocol && r.From == other.From && r.To == other.To &&
		(props.Overlap(r.Groups, other.Groups) || props.Overlap(r.CIDRs, other.CIDRs))
}

// Rules returns a security group's "ingress" or "egress" rules.
func Rules(s *store.Store, groupID, direction string) []Rule {
	return rulesOf(s, direction, func(id string) bool { return id == groupID })[groupID]
}

// RulesByGroup is Rules for all security groups at once.
func RulesByGroup(s *store.Store, direction string) map[string][]Rule {
	return rulesOf(s, direction, func(string) bool { return true })
}

func rulesOf(s *store.Store, direction string, isWanted func(groupID string) bool) map[string][]Rule {
	found := map[string][]Rule{}
	add := func(groupID string, spec props.Object) {
		found[groupID] = append(found[groupID], NewRule(groupID, spec))
	}
	for id, owner := range s.Live[kinds.SecurityGroup] {
		if isWanted(id) {
			for _, inline := range owner.State.Objs(direction) {
				add(id, inline)
			}
		}
	}
	kind := map[string]kinds.Kind{"ingress": kinds.IngressRule, "egress": kinds.EgressRule}[direction]
	for _, r := range s.Live[kind] {
		if id, _ := r.State["securityGroupId"].(string); isWanted(id) {
			single := r.State
			add(id, props.Object{
				"protocol": single["ipProtocol"], "fromPort": single["fromPort"], "toPort": single["toPort"],
				"cidrBlocks":            append(single.All("cidrIpv4"), single.All("cidrIpv6")...),
				"prefixListIds":         single.All("prefixListId"),
				"sourceSecurityGroupId": single["referencedSecurityGroupId"],
			})
		}
	}
	for _, r := range s.Live[kinds.SecurityGroupRule] {
		if id, _ := r.State["securityGroupId"].(string); r.State["type"] == direction && isWanted(id) {
			add(id, r.State)
		}
	}
	return found
}

// Host is one end of a connection: its security groups, and the ranges that its address may be in.
type Host struct{ Groups, CIDRs []string }

func HostIn(groups []string, subnets []store.Subnet, ipv6 bool) Host {
	h := Host{Groups: groups}
	for _, subnet := range subnets {
		if ipv6 {
			h.CIDRs = append(h.CIDRs, subnet.IPv6CIDR)
		} else {
			h.CIDRs = append(h.CIDRs, subnet.CIDR)
		}
	}
	return h
}

// Permits tells whether own's rules in one direction let traffic pass to or from peer.
func Permits(s *store.Store, own Host, direction string, peer Host, protocol string, port int) bool {
	var cidrs []string
	for _, id := range own.Groups {
		for _, r := range Rules(s, id, direction) {
			if r.Protocol != "-1" && r.Protocol != protocol || port < r.From || port > r.To {
				continue
			}
			if props.Overlap(r.Groups, peer.Groups) {
				return true
			}
			cidrs = append(cidrs, r.CIDRs...)
		}
	}
	return !slices.ContainsFunc(peer.CIDRs, func(cidr string) bool { return !Covers(cidrs, cidr) })
}

func Reaches(s *store.Store, from, to Host, protocol string, port int) bool {
	return Permits(s, from, "egress", to, protocol, port) && Permits(s, to, "ingress", from, protocol, port)
}

// IsAssociated reports whether a security group of one VPC may be used in another.
func IsAssociated(s *store.Store, groupID, vpcID string) bool {
	return slices.ContainsFunc(s.Where(kinds.GroupAssociation, "vpcId", vpcID), func(r *store.Record) bool {
		return r.State["securityGroupId"] == groupID
	})
}
