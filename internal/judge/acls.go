package judge

import (
	"net/netip"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

var aclRules = []Rule{
	{
		"network-acl", Network,
		"Network ACLs let requests to port 443, and their answers, pass between the nodes and the control " +
			"plane, the VPC endpoints, the NAT gateway and the internet.",
		vpcGuide + "vpc-network-acls.html", unless(hidesUserData, judgeACLs),
	},
}

const (
	https       = 443
	kubeletPort = 10250
	// answerPort is in the range from which Linux, Windows and a NAT gateway all take their own end of a connection.
	answerPort = 50000
)

func judgeACLs(t *trial) {
	if !need(t, t.Network.ACLs, "the VPC's network ACLs") {
		return
	}
	t.eachWay(func(subnet account.Subnet, way wayOut) {
		t.judgePath(subnet, "the control plane", t.describe(t.Cluster.Subnets))
		for _, service := range t.services() {
			switch endpoint := t.endpointFor(subnet, service); {
			case endpoint == nil, t.isProxied():
			case len(endpoint.RouteTables) == 0:
				t.judgePath(subnet, "the VPC endpoint for "+service, t.describe(endpoint.Subnets))
			case t.needsWayOut(subnet) == no:
				t.reportBlocked(subnet, "S3, which keeps its public addresses behind a gateway endpoint",
					t.leave(subnet, anywhere))
			}
		}
		if t.needsWayOut(subnet) != yes || way.ending != internet && way.ending != opaque {
			return
		}
		// A node's packets keep their far address on the way through a NAT gateway.
		crossings := []crossing{t.leave(subnet, anywhere)}
		for _, home := range way.home {
			crossings = append(crossings, t.enter(home, subnet.CIDR), t.leave(home, anywhere))
		}
		path := worst(crossings...)
		path.passes = max(path.passes, t.needsInternet(subnet).not())
		t.reportBlocked(subnet, "the internet", path)
	})
}

// crossing is what one ACL makes of a connection.
type crossing struct {
	passes answer
	acl    string
}

func worst(crossings ...crossing) crossing {
	return slices.MinFunc(crossings, func(a, b crossing) int { return int(a.passes - b.passes) })
}

// judgePath is certain only if every target is cut off, since nodes may be using any one of them.
func (t *trial) judgePath(from account.Subnet, what string, targets []account.Subnet) {
	found, anyOpen := crossing{passes: yes}, false
	for _, to := range targets {
		path := crossing{passes: yes}
		if to.ID != from.ID {
			path = worst(t.leave(from, to.CIDR), t.enter(to, from.CIDR))
		}
		found, anyOpen = worst(found, path), anyOpen || path.passes != no
	}
	if anyOpen {
		found.passes = max(found.passes, maybe)
	}
	t.reportBlocked(from, what, found)
}

func (t *trial) reportBlocked(subnet account.Subnet, what string, path crossing) {
	const fix = "allow TCP to port 443 one way, and to ports 1024 to 65535 the other"
	switch path.passes {
	case no:
		t.lacks("the network ACL %s keeps the nodes of subnet %s from %s", path.acl, nameOf(subnet), what).
			fix(fix).of(subnet.ID)
	case maybe:
		t.doubts("the network ACL %s lets the nodes of subnet %s reach only a part of %s",
			path.acl, nameOf(subnet), what).fix(fix).of(subnet.ID)
	}
}

func (t *trial) aclOf(subnet account.Subnet) (acl account.ACL, found bool) {
	for _, acl := range t.Network.ACLs.V {
		if slices.Contains(acl.Subnets, subnet.ID) {
			return acl, true
		}
	}
	return acl, false
}

// leave is a request out of a subnet, and its answer. An ACL keeps no state, so each needs an entry.
func (t *trial) leave(subnet account.Subnet, peer netip.Prefix) crossing {
	acl, found := t.aclOf(subnet)
	passes := min(admits(acl.Egress, peer, https), admits(acl.Ingress, peer, answerPort))
	return crossing{max(passes, answerOf(!found)), acl.ID}
}

func (t *trial) enter(subnet account.Subnet, peer netip.Prefix) crossing {
	acl, found := t.aclOf(subnet)
	passes := min(admits(acl.Ingress, peer, https), admits(acl.Egress, peer, answerPort))
	return crossing{max(passes, answerOf(!found)), acl.ID}
}

// admits tries the entries in order. Denying a part of the internet, or allowing a private range, decides nothing.
func admits(entries []account.ACLEntry, peer netip.Prefix, port int) answer {
	least, most := no, yes
	for _, entry := range entries {
		switch reach := covers([]netip.Prefix{entry.Peer}, peer); {
		case reach == no, !entry.Has("tcp", port):
		case reach == yes && entry.Allow:
			return most
		case reach == yes:
			return least
		case entry.Allow && (peer != anywhere || !entry.Peer.Addr().IsPrivate()):
			least = maybe
		case !entry.Allow && peer != anywhere:
			most = maybe
		}
	}
	return least
}
