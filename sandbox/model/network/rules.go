package network

import (
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// rule is a permission of a security group, whether inline or a resource.
type rule struct {
	protocol      string
	from, to      int
	Groups, CIDRs []string
}

func NewRule(owner string, spec props.Object) rule {
	aliases := strings.NewReplacer("all", "-1", "17", "udp", "6", "tcp")
	r := rule{
		protocol: aliases.Replace(strings.ToLower(spec.Str("protocol"))),
		from:     spec.Int("fromPort"),
		to:       spec.Int("toPort"),
		Groups:   spec.Strs("securityGroups"),
		CIDRs:    append(spec.Strs("cidrBlocks"), spec.Strs("ipv6CidrBlocks")...),
	}
	if r.protocol == "-1" {
		r.from, r.to = 0, 65535
	}
	if spec.Bool("self") {
		r.Groups = append(r.Groups, owner)
	}
	if source := spec.Str("sourceSecurityGroupId"); source != "" {
		r.Groups = append(r.Groups, source)
	}
	return r
}

func (r rule) Repeats(other rule) bool {
	return r.protocol == other.protocol && r.from == other.from && r.to == other.to &&
		(props.Overlap(r.Groups, other.Groups) || props.Overlap(r.CIDRs, other.CIDRs))
}

// Rules returns a security group's "ingress" or "egress" rules.
func Rules(s *store.Store, groupID, direction string) []rule {
	var found []rule
	if owner := s.Get(kinds.SecurityGroup, groupID); owner != nil {
		for _, inline := range owner.State.Objs(direction) {
			found = append(found, NewRule(groupID, inline))
		}
	}
	kind := map[string]kinds.Kind{"ingress": kinds.IngressRule, "egress": kinds.EgressRule}[direction]
	for _, r := range s.Live[kind] {
		if single := r.State; single["securityGroupId"] == groupID {
			found = append(found, NewRule(groupID, props.Object{
				"protocol": single["ipProtocol"], "fromPort": single["fromPort"], "toPort": single["toPort"],
				"cidrBlocks":            append(single.All("cidrIpv4"), single.All("cidrIpv6")...),
				"sourceSecurityGroupId": single["referencedSecurityGroupId"],
			}))
		}
	}
	for _, r := range s.Live[kinds.SecurityGroupRule] {
		if r.State["securityGroupId"] == groupID && r.State["type"] == direction {
			found = append(found, NewRule(groupID, r.State))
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
			if r.protocol != "-1" && r.protocol != protocol || port < r.from || port > r.to {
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
