// Package network describes subnets, and tells the private ones from the public.
package network

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// Subnet is a subnet as EC2 describes it. Its path is that of the ID that named it.
type Subnet = input.Value[ec2.LookupSubnetResult]

// Describe looks up each subnet whose ID is known. The list is unknown if any is left undescribed.
func Describe(s *component.Scope, ids input.Value[[]string]) input.Value[[]Subnet] {
	described := input.Value[[]Subnet]{Meta: ids.Meta}
	for _, subnet := range component.Each(s, input.Items(ids), func(id input.Value[string]) Subnet {
		found := lookup.Subnet(s, id)
		if found.Absent() {
			s.Refuse(id, "there is no subnet %q in the provider's account and region; correct the ID", id)
		}
		return found
	}) {
		if subnet.Known() {
			described.V = append(described.V, subnet)
		} else {
			described.Unknown = true
		}
	}
	return described
}

// Where keeps the IDs of the subnets that pass a test, in their order.
func Where(subnets input.Value[[]Subnet], keep func(Subnet) bool) input.Value[[]string] {
	return input.Map(subnets, func(all []Subnet) []string {
		ids := []string{}
		for _, subnet := range all {
			if keep(subnet) {
				ids = append(ids, subnet.V.Id)
			}
		}
		return ids
	})
}

// byRoute separates the subnets that have a matching route from those that have none.
func byRoute(s *component.Scope, subnets []Subnet, matches func(ec2.GetRouteTableRoute) bool) (with, without []Subnet) {
	routes := component.Each(s, subnets, func(subnet Subnet) []ec2.GetRouteTableRoute { return lookup.Routes(s, subnet.V).V })
	for i, subnet := range subnets {
		if slices.ContainsFunc(routes[i], matches) {
			with = append(with, subnet)
		} else {
			without = append(without, subnet)
		}
	}
	return with, without
}

// Public keeps the subnets that reach the internet directly over IPv4, which takes a public address.
func Public(s *component.Scope, subnets input.Value[[]Subnet]) []Subnet {
	public, _ := byRoute(s, subnets.V, func(route ec2.GetRouteTableRoute) bool {
		return toInternetGateway(route) && route.CidrBlock == "0.0.0.0/0"
	})
	return public
}

// Isolated keeps the subnets that have no default route.
func Isolated(s *component.Scope, subnets input.Value[[]Subnet]) []Subnet {
	_, isolated := byRoute(s, subnets.V, func(route ec2.GetRouteTableRoute) bool {
		return route.CidrBlock == "0.0.0.0/0" || route.Ipv6CidrBlock == "::/0"
	})
	return isolated
}

// toInternetGateway is a route that makes a subnet public, for IPv4 or IPv6.
func toInternetGateway(route ec2.GetRouteTableRoute) bool {
	return strings.HasPrefix(route.GatewayId, "igw-")
}

// toAnyGateway is pulumi-eks's test, which takes a VPN gateway for an internet gateway.
func toAnyGateway(route ec2.GetRouteTableRoute) bool {
	destination, err := netip.ParsePrefix(route.CidrBlock)
	if err != nil {
		return toInternetGateway(route)
	}
	return route.GatewayId != "" && !destination.Addr().IsPrivate()
}

// PreferPrivate keeps the private subnets, or all of them if none is private.
func PreferPrivate(s *component.Scope, ids input.Value[[]string], set defaults.Set) input.Value[[]string] {
	isWayOut := toAnyGateway
	if set.PrivateNodes {
		isWayOut = toInternetGateway
	}
	subnets := Describe(s, ids)
	_, subnets.V = byRoute(s, subnets.V, isWayOut)
	private := Where(subnets, func(Subnet) bool { return true })
	if private.Known() && len(private.V) == 0 {
		return ids
	}
	return private
}

// CheckVPC reports subnets outside a VPC.
func CheckVPC(report input.Report, subnets input.Value[[]Subnet], vpcID input.Value[string]) {
	for _, subnet := range subnets.V {
		if actual := input.Of(subnet.V.VpcId, subnet); input.Differ(actual, vpcID) {
			report(subnet, "is in %v, but the cluster is in %v; use subnets of the cluster's VPC", actual, vpcID)
		}
	}
}
