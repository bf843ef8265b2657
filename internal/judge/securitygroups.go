package judge

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

var securityGroupRules = []Rule{
	{
		"security-group", SecurityGroups,
		"Each of the nodes' security groups is in the cluster's VPC or associated with it, and one of them has " +
			"the cluster's ownership tag.",
		eksGuide + "sec-group-reqs.html", judgeSecurityGroups,
	},
	{
		"control-plane-port", SecurityGroups,
		"Security groups let the nodes reach port 443 of the control plane.",
		eksGuide + "sec-group-reqs.html", judgeControlPlanePort,
	},
	{
		"kubelet-port", SecurityGroups,
		"Security groups let the control plane reach port 10250 of the nodes.",
		eksGuide + "sec-group-reqs.html", judgeKubeletPort,
	},
	{
		"egress", SecurityGroups,
		"Nodes that need the internet, or S3 through a gateway endpoint, may send to its port 443.",
		eksGuide + "sec-group-reqs.html", unless(hidesUserData, judgeEgress),
	},
	{
		"endpoint-security-group", SecurityGroups,
		"A VPC endpoint with private DNS lets the nodes in, since it takes all requests to its service, even " +
			"beside a NAT gateway.",
		eksGuide + "private-clusters.html", unless(hidesUserData, judgeEndpointGroups),
	},
}

// host is one end of a connection: its security groups, and the ranges that its address may be in.
type host struct {
	groups []string
	ranges []netip.Prefix
}

func hostIn(groups []string, subnets ...account.Subnet) host {
	h := host{groups: groups}
	for _, subnet := range subnets {
		h.ranges = append(h.ranges, subnet.CIDR)
	}
	return h
}

func (t *trial) securityGroup(id string) (account.SecurityGroup, bool) {
	all := t.Network.SecurityGroups.V
	if at := slices.IndexFunc(all, func(group account.SecurityGroup) bool { return group.ID == id }); at >= 0 {
		return all[at], true
	}
	return t.group.Associated[id].V, t.group.Associated[id].Known
}

func ingress(group account.SecurityGroup) []account.Permission { return group.Ingress }
func egress(group account.SecurityGroup) []account.Permission  { return group.Egress }

// permits tells whether a host's rules of one direction let TCP pass to or from a peer.
func (t *trial) permits(own host, rules func(account.SecurityGroup) []account.Permission, peer host, port int) answer {
	var ranges []netip.Prefix
	isUnseen := len(own.groups) == 0
	for _, id := range own.groups {
		group, found := t.securityGroup(id)
		isUnseen = isUnseen || !found
		for _, rule := range rules(group) {
			if !rule.Has("tcp", port) {
				continue
			}
			if slices.ContainsFunc(rule.Groups, func(id string) bool { return slices.Contains(peer.groups, id) }) {
				return yes
			}
			ranges, isUnseen = append(ranges, rule.CIDRs...), isUnseen || len(rule.PrefixLists) > 0
		}
	}
	if slices.Contains(peer.ranges, anywhere) {
		ranges = slices.DeleteFunc(ranges, func(block netip.Prefix) bool { return block.Addr().IsPrivate() })
	}
	least, most := yes, no
	for _, block := range peer.ranges {
		least, most = min(least, covers(ranges, block)), max(most, covers(ranges, block))
	}
	switch {
	case covers(ranges, anywhere) == yes, len(peer.ranges) > 0 && least == yes:
		return yes
	case isUnseen, most != no, len(peer.ranges) == 0 && len(ranges) > 0:
		return maybe
	}
	return no
}

func (t *trial) reaches(from, to host, port int) answer {
	return min(t.permits(from, egress, to, port), t.permits(to, ingress, from, port))
}

// hasSecurityGroups is need for all that the rules of this file read.
func (t *trial) hasSecurityGroups() bool {
	return need(t, t.group.SecurityGroups, "the nodes' security groups") &&
		need(t, t.Network.SecurityGroups, "the VPC's security groups") && t.hasSubnets()
}

// verdictOf is the way to report that something may not be, or is not, allowed.
func (t *trial) verdictOf(allowed answer) func(string, ...any) *Finding {
	if allowed == no {
		return t.lacks
	}
	return func(format string, args ...any) *Finding { return t.doubts("as far as can be seen, "+format, args...) }
}

func judgeSecurityGroups(t *trial) {
	if !t.hasSecurityGroups() {
		return
	}
	var owned []string
	for _, id := range t.group.SecurityGroups.V {
		group, found := t.securityGroup(id)
		if elsewhere := t.group.Associated[id]; elsewhere.Unread != "" {
			need(t, elsewhere, "whether the security group "+id+" is associated with the cluster's VPC")
		} else if !found {
			t.fails("the security group %s is gone, or is not in the cluster's VPC", id).
				fix("give the group one that is, or associate this one with that VPC").of(id)
		}
		if _, isTagged := group.Tags[account.OwnershipTag+t.Cluster.Name]; isTagged {
			owned = append(owned, id)
		}
	}
	needsOne := len(t.group.SecurityGroups.V) > 1 && !t.group.OwnRules && t.Cluster.Name != ""
	if len(owned) > 1 || len(owned) == 0 && needsOne {
		t.notes("load balancer controllers need one security group with the ownership tag, and find %d", len(owned)).
			fix("leave %s%s on exactly one of %s", account.OwnershipTag, t.Cluster.Name,
				strings.Join(t.group.SecurityGroups.V, ", "))
	}
}

// ends gives the nodes and the control plane, unless the rules between them are yet to be made.
func (t *trial) ends() (nodes, plane host, ok bool) {
	ok = !t.group.OwnRules && t.hasSecurityGroups() &&
		need(t, account.Fact[bool]{Known: len(t.Cluster.SecurityGroups) > 0}, "the control plane's security groups")
	return hostIn(t.group.SecurityGroups.V, t.subnets...),
		hostIn(t.Cluster.SecurityGroups, t.describe(t.Cluster.Subnets)...), ok
}

const orShareGroup = "allow it, or add the cluster's primary security group to the nodes'"

func judgeControlPlanePort(t *trial) {
	if nodes, plane, ok := t.ends(); ok {
		if allowed := t.reaches(nodes, plane, https); allowed != yes {
			t.verdictOf(allowed)("security groups keep nodes from the control plane's port 443").fix(orShareGroup)
		}
	}
}

func judgeKubeletPort(t *trial) {
	if nodes, plane, ok := t.ends(); ok {
		if allowed := t.reaches(plane, nodes, kubeletPort); allowed != yes {
			t.verdictOf(allowed)("security groups keep the control plane from kubelet's port 10250, " +
				"which logs and exec need").fix(orShareGroup)
		}
	}
}

func judgeEgress(t *trial) {
	if t.group.OwnRules || !t.hasSecurityGroups() {
		return
	}
	needed, usesGateway := no, false
	for _, subnet := range t.subnets {
		endpoint := t.endpointFor(subnet, s3)
		needed = max(needed, t.needsInternet(subnet))
		usesGateway = usesGateway || endpoint != nil && len(endpoint.RouteTables) > 0 && !t.isProxied()
	}
	nodes := host{groups: t.group.SecurityGroups.V}
	allowed := t.permits(nodes, egress, host{ranges: []netip.Prefix{anywhere}}, https)
	// S3 keeps its public addresses behind a gateway endpoint. Any prefix list is taken to be S3's.
	if needed == no && usesGateway && allowed == no {
		t.lacks("security groups have no egress to S3, which has the layers of images").
			fix("allow port 443 to the prefix list of S3's gateway endpoint")
	}
	if allowed = max(allowed, needed.not()); allowed != yes {
		t.verdictOf(allowed)("security groups have no egress to port 443 of 0.0.0.0/0").fix("add that egress rule")
	}
}

func judgeEndpointGroups(t *trial) {
	if t.isProxied() || !need(t, t.Network.Endpoints, "the VPC's endpoints") || len(t.Network.Endpoints.V) == 0 ||
		!t.hasSecurityGroups() {
		return
	}
	for _, subnet := range t.subnets {
		for _, service := range t.services() {
			endpoint := t.endpointFor(subnet, service)
			if endpoint == nil || endpoint.Planned || !endpoint.PrivateDNS {
				continue
			}
			nodes := hostIn(t.group.SecurityGroups.V, subnet)
			target := hostIn(endpoint.SecurityGroups, t.describe(endpoint.Subnets)...)
			allowed := t.permits(target, ingress, nodes, https)
			if !t.group.OwnRules {
				allowed = t.reaches(nodes, target, https)
			}
			// Another resolver may not know the private name, and one for S3 may serve only other networks.
			if allowed == no && (t.mayUseOwnDNS() || service == s3) {
				allowed = maybe
			}
			if allowed != yes {
				t.verdictOf(allowed)("the VPC endpoint %s takes all requests to %s, and security groups keep "+
					"the nodes from its port 443", endpoint.ID, service).
					fix("allow port 443 from the VPC in %s", strings.Join(endpoint.SecurityGroups, " or "))
			}
		}
	}
}
