package judge

import (
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

var subnetRules = []Rule{
	{
		"vpc-dns", Network,
		"The VPC has DNS resolution and DNS host names turned on. If the cluster has no private endpoint, " +
			"nodes may join without host names.",
		eksGuide + "network-reqs.html", judgeVPCDNS,
	},
	{
		"dhcp-options", Network,
		"The VPC's DHCP options name a DNS server. What a server of your own answers cannot be seen.",
		eksGuide + "troubleshooting.html", judgeDHCP,
	},
	{
		"subnet", Network,
		"Each subnet is in the cluster's VPC, and for an IPv6 cluster has an IPv6 range.",
		eksGuide + "network-reqs.html", judgeSubnets,
	},
}

// describe passes over the subnets that are not among those read.
func (t *trial) describe(ids []string) (subnets []account.Subnet) {
	for _, subnet := range t.Network.Subnets.V {
		if slices.Contains(ids, subnet.ID) {
			subnets = append(subnets, subnet)
		}
	}
	return subnets
}

// hasSubnets is need for the group's subnets.
func (t *trial) hasSubnets() bool {
	return need(t, t.group.Subnets, "the group's subnets") && need(t, t.Network.Subnets, "the VPC's subnets")
}

func judgeVPCDNS(t *trial) {
	dns := t.Network.DNS
	if !need(t, dns, "the VPC's DNS settings") {
		return
	}
	if !dns.V.Resolution {
		t.fails("the VPC %s has DNS resolution turned off, so nodes cannot resolve AWS's names", t.Cluster.VPC).
			fix("set enableDnsSupport on the VPC")
	}
	if !dns.V.Hostnames {
		// A private endpoint's name needs them. With only a public one, many clusters are known to run without.
		report := t.doubts
		if t.Cluster.Endpoints.V.Private {
			report = t.fails
		}
		report("the VPC %s has DNS host names turned off, without which EKS says that nodes cannot register",
			t.Cluster.VPC).fix("set enableDnsHostnames on the VPC")
	}
}

// usesOwnDNS reports whether nodes ask a DNS server other than the VPC's.
func (t *trial) usesOwnDNS() bool {
	resolvers := []string{account.AmazonDNS, "169.254.169.253", "fd00:ec2::253"}
	for _, block := range t.Network.VPC.V.CIDRs {
		resolvers = append(resolvers, block.Addr().Next().Next().String())
	}
	return slices.ContainsFunc(t.Network.DHCP.V.Servers, func(server string) bool {
		return !slices.Contains(resolvers, server)
	})
}

// mayUseOwnDNS is also true if the DHCP options could not be read.
func (t *trial) mayUseOwnDNS() bool { return t.Network.DHCP.Unread != "" || t.usesOwnDNS() }

func judgeDHCP(t *trial) {
	const fix = "give the VPC a DHCP option set whose domain-name-servers is " + account.AmazonDNS
	switch options := t.Network.DHCP; {
	case options.Absent:
		t.doubts("the VPC has no DHCP option set, so whether a node finds a DNS server depends on its image").fix(fix)
	case !need(t, options, "the VPC's DHCP options"):
	case len(options.V.Servers) == 0:
		t.fails("the DHCP option set %s names no DNS server", options.V.ID).fix(fix)
	case t.usesOwnDNS():
		t.doubts("nodes ask the DNS servers %s, whose answers cannot be seen", strings.Join(options.V.Servers, ", ")).
			fix("have them forward AWS's names, and the cluster's endpoint, to the VPC's resolver")
	}
}

func judgeSubnets(t *trial) {
	if !t.hasSubnets() {
		return
	}
	const fix = "use subnets of the cluster's VPC"
	for _, id := range t.group.Subnets.V {
		switch found := t.describe([]string{id}); {
		case len(found) == 0:
			t.fails("subnet %s is gone, or is not in the cluster's VPC", id).fix(fix).of(id)
		case t.Cluster.VPC != "" && found[0].VPC != t.Cluster.VPC:
			t.fails("subnet %s is in %s, but the cluster is in %s", nameOf(found[0]), found[0].VPC, t.Cluster.VPC).
				fix(fix).of(id)
		case t.Cluster.IPv6 && !found[0].IPv6CIDR.IsValid():
			t.fails("subnet %s has no IPv6 range, which an IPv6 cluster's nodes need", nameOf(found[0])).
				fix("give it one, or use other subnets").of(id)
		}
	}
}
