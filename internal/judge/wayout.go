package judge

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

// amazonAddress is in one of AWS's public ranges. Its route is the default one, however a table spells that.
var amazonAddress = netip.MustParseAddr("52.94.0.1")

// ending is where a subnet's route to the internet ends.
type ending int

const (
	// unseen is for a route table that is not known.
	unseen ending = iota
	internet
	// opaque is a transit gateway, an appliance or the like, beyond which nothing can be seen.
	opaque
	noRoute
	noAddress
	broken
)

// wayOut is a route that has been followed to its end.
type wayOut struct {
	ending
	// why says how an opaque or a broken one ends.
	why string
	// nat is the gateway that it passes, if any, and home is that gateway's subnet.
	nat  *account.NATGateway
	home []account.Subnet
}

func (t *trial) tableOf(subnet string) (table account.RouteTable, found bool) {
	table = account.TableOf(t.Network.RouteTables.V, subnet)
	return table, table.Main || len(table.Subnets) > 0
}

func defaultRoute(table account.RouteTable) (best account.Route) {
	for _, route := range table.Routes {
		if route.Destination.Contains(amazonAddress) && route.Destination.Bits() > best.Destination.Bits() {
			best = route
		}
	}
	return best
}

func (t *trial) isPublic(subnet account.Subnet) bool {
	table, _ := t.tableOf(subnet.ID)
	return strings.HasPrefix(defaultRoute(table).Target, "igw-")
}

// getsAddress reports whether a node gets a public address. EC2 gives none to one with several interfaces.
func (t *trial) getsAddress(subnet account.Subnet) bool {
	switch asked := t.launch.PublicAddress; {
	case t.group.Kind == account.Fargate, t.launch.Interfaces > 1:
		return false
	case asked != nil:
		return *asked
	}
	return subnet.PublicAddresses
}

func (t *trial) follow(subnet account.Subnet) wayOut {
	table, found := t.tableOf(subnet.ID)
	switch route := defaultRoute(table); {
	case !found:
		return wayOut{}
	case route.Target == "":
		return wayOut{ending: noRoute}
	case route.Blackhole:
		return wayOut{ending: broken, why: fmt.Sprintf("leads to %s, which is gone or detached", route.Target)}
	case t.isPublic(subnet) && t.getsAddress(subnet):
		return wayOut{ending: internet}
	case t.isPublic(subnet):
		return wayOut{ending: noAddress}
	case strings.HasPrefix(route.Target, "nat-"):
		return t.followNAT(route.Target)
	default:
		return wayOut{ending: opaque, why: "leads to " + route.Target}
	}
}

// followNAT takes a gateway that is not listed for another account's, since a deleted one leaves a blackhole.
func (t *trial) followNAT(id string) wayOut {
	gateways := t.Network.NATGateways.V
	at := slices.IndexFunc(gateways, func(nat account.NATGateway) bool { return nat.ID == id })
	if at < 0 {
		return wayOut{ending: opaque, why: "leads to the NAT gateway " + id + ", which cannot be described"}
	}
	nat := gateways[at]
	way := wayOut{ending: internet, nat: &nat, home: t.describe([]string{nat.Subnet})}
	ends := func(how ending, format string, args ...any) wayOut {
		way.ending, way.why = how, "leads to the NAT gateway "+id+fmt.Sprintf(format, args...)
		return way
	}
	table, found := t.tableOf(nat.Subnet)
	switch next := defaultRoute(table); {
	case nat.State != "available" && nat.State != "pending":
		return ends(broken, ", which is %s", nat.State)
	case nat.Subnet == "", strings.HasPrefix(next.Target, "igw-") && !next.Blackhole && !nat.Private:
		return way
	case !found, next.Target == "" && table.Partial:
		return ends(opaque, ", whose own route cannot be seen")
	case next.Target == "", next.Blackhole, next.Target == id, strings.HasPrefix(next.Target, "igw-"):
		return ends(broken, ", which has no way to the internet from its subnet, %s", nat.Subnet)
	default:
		return ends(opaque, ", and from there to %s", next.Target)
	}
}

// mayHaveOtherWays reports whether a subnet with no default route may reach endpoints or a proxy that cannot be seen.
func (t *trial) mayHaveOtherWays(subnet account.Subnet) bool {
	return t.mayLeave(subnet, "local", "vpce-")
}

// mayUseOthersEndpoints reports whether a subnet leads to another network, which may have VPC endpoints.
func (t *trial) mayUseOthersEndpoints(subnet account.Subnet) bool {
	return t.mayLeave(subnet, "local", "vpce-", "nat-", "igw-")
}

// mayLeave passes over the routes whose targets start in some ways, and those for IPv6, over which no node boots.
func (t *trial) mayLeave(subnet account.Subnet, except ...string) bool {
	table, _ := t.tableOf(subnet.ID)
	leaves := func(route account.Route) bool {
		isExcepted := func(start string) bool { return strings.HasPrefix(route.Target, start) }
		return !route.Blackhole && !route.Destination.Addr().Is6() && !slices.ContainsFunc(except, isExcepted)
	}
	owner := t.Network.VPC.V.Owner
	mayBeShared := t.Network.VPC.Unread != "" || owner != "" && t.Account != "" && owner != t.Account
	return table.Partial || t.Network.RouteTables.Unread != "" || mayBeShared || t.mayUseOwnDNS() ||
		slices.ContainsFunc(table.Routes, leaves)
}

// needsInternet is needsWayOut for a rule that blocks only public addresses.
func (t *trial) needsInternet(subnet account.Subnet) answer {
	if access := t.Cluster.Endpoints; (!access.Known || access.V.Private) && t.mayUseOthersEndpoints(subnet) {
		return min(maybe, t.needsWayOut(subnet))
	}
	return t.needsWayOut(subnet)
}

const s3 = "s3"

// services are those without which no node becomes Ready.
func (t *trial) services() []string {
	services := []string{"ec2", "ecr.api", "ecr.dkr", s3}
	if t.group.Kind == account.Fargate {
		return services[1:]
	}
	if t.asksForCluster() {
		services = append(services, "eks")
	}
	if credentials := t.CNI.V.Credentials; credentials != "" && t.runsCNI() {
		services = append(services, credentials)
	}
	return services
}

// endpointFor finds the endpoint to which a service's usual name leads from a subnet.
func (t *trial) endpointFor(subnet account.Subnet, service string) (found *account.Endpoint) {
	table, _ := t.tableOf(subnet.ID)
	for _, endpoint := range t.Network.Endpoints.V {
		switch {
		case endpoint.Service != service, endpoint.State != "available" && endpoint.State != "pending":
		case slices.Contains(endpoint.RouteTables, table.ID), endpoint.Planned && endpoint.PrivateDNS:
			return &endpoint
		case endpoint.PrivateDNS && len(endpoint.Subnets) > 0:
			found = &endpoint
		}
	}
	return found
}

// unserved lists those of some services that have no endpoint for a subnet.
func (t *trial) unserved(subnet account.Subnet, services ...string) []string {
	return slices.DeleteFunc(services, func(service string) bool { return t.endpointFor(subnet, service) != nil })
}

// needsWayOut tells whether a subnet's nodes have to leave the VPC by their default route.
func (t *trial) needsWayOut(subnet account.Subnet) answer {
	endpoints := t.Cluster.Endpoints
	switch {
	case t.isProxied():
		return no
	case endpoints.Known && !endpoints.V.Private:
		return yes
	case !t.Network.Endpoints.Known:
		return maybe
	}
	missing := t.unserved(subnet, t.services()...)
	// Only a route table shows that a gateway endpoint serves the subnet.
	if !t.Network.RouteTables.Known && slices.Equal(missing, []string{s3}) {
		return maybe
	}
	return answerOf(len(missing) > 0)
}
