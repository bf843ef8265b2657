package observe

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// acls lists a VPC's default network ACL first. A subnet of one that no resource stands for is left in no ACL.
func acls(s *store.Store, vpcID string, subnets []store.Subnet) []account.ACL {
	open := []props.Object{{"ruleNo": 100, "action": "allow", "protocol": "-1", "cidrBlock": "0.0.0.0/0"}}
	id := network.DefaultACL(vpcID)
	standard := props.Object{"ingress": open, "egress": open}.Clone()
	if r := s.Get(kinds.DefaultNetworkACL, id); r != nil {
		standard = r.State
	}
	all, owners := []account.ACL{aclOf(s, id, standard)}, map[string]string{}
	for _, r := range s.Where(kinds.NetworkACL, "vpcId", vpcID) {
		all = append(all, aclOf(s, r.ID, r.State))
		for _, subnet := range r.State.Strs("subnetIds") {
			owners[subnet] = r.ID
		}
	}
	for _, r := range s.All(kinds.NetworkACLAssociation) {
		owners[r.State.Str("subnetId")] = r.State.Str("networkAclId")
	}
	for i, acl := range all {
		for _, subnet := range subnets {
			if cmp.Or(owners[subnet.ID], id) == acl.ID {
				all[i].Subnets = append(all[i].Subnets, subnet.ID)
			}
		}
	}
	return all
}

// aclOf joins an ACL's inline entries with those that are resources.
func aclOf(s *store.Store, id string, state props.Object) account.ACL {
	byEgress := map[bool][]props.Object{false: state.Objs("ingress"), true: state.Objs("egress")}
	for _, r := range s.Where(kinds.NetworkACLRule, "networkAclId", id) {
		entry := r.State.Clone()
		entry.Assign(props.Object{"ruleNo": entry["ruleNumber"], "action": entry["ruleAction"]})
		byEgress[entry.Bool("egress")] = append(byEgress[entry.Bool("egress")], entry)
	}
	return account.ACL{ID: id, Ingress: aclEntries(byEgress[false]), Egress: aclEntries(byEgress[true])}
}

func aclEntries(given []props.Object) (entries []account.ACLEntry) {
	slices.SortFunc(given, func(a, b props.Object) int { return a.Int("ruleNo") - b.Int("ruleNo") })
	for _, entry := range given {
		rule := network.NewRule("", entry)
		entries = append(entries, account.ACLEntry{
			Ports: account.Ports{Protocol: rule.Protocol, From: rule.From, To: rule.To},
			Peer:  account.Prefix(cmp.Or(entry.Str("cidrBlock"), entry.Str("ipv6CidrBlock"))),
			Allow: strings.EqualFold(entry.Str("action"), "allow"),
		})
	}
	return entries
}
