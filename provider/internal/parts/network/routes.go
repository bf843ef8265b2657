package network

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// Routes holds the routes of some subnets, by ID.
type Routes map[string][]ec2.GetRouteTableRoute

// FindRoutes looks up the routes of some subnets.
func FindRoutes(s *component.Scope, subnets []Subnet) Routes {
	found := component.Each(s, subnets, func(subnet Subnet) []ec2.GetRouteTableRoute {
		return lookup.RouteTable(s, subnet.V).V.Routes
	})
	routes := Routes{}
	for i, subnet := range subnets {
		routes[subnet.V.Id] = found[i]
	}
	return routes
}

// IsPublic reports whether a subnet reaches the internet directly over IPv4, which takes a public address.
func (r Routes) IsPublic(subnet Subnet) bool {
	return slices.ContainsFunc(r[subnet.V.Id], func(route ec2.GetRouteTableRoute) bool {
		return toInternetGateway(route) && route.CidrBlock == "0.0.0.0/0"
	})
}

// IsIsolated reports whether a subnet has no default route.
func (r Routes) IsIsolated(subnet Subnet) bool {
	return !slices.ContainsFunc(r[subnet.V.Id], func(route ec2.GetRouteTableRoute) bool {
		return route.CidrBlock == "0.0.0.0/0" || route.Ipv6CidrBlock == "::/0"
	})
}

// toInternetGateway is a route that makes a subnet public, for IPv4 or IPv6.
func toInternetGateway(route ec2.GetRouteTableRoute) bool {
	return strings.HasPrefix(route.GatewayId, "igw-")
}

// ResolvePrivate keeps the private subnets, or all of them if none is private.
func ResolvePrivate(s *component.Scope, ids input.Value[[]string], set defaults.Set) input.Value[[]string] {
	subnets := ResolveSubnets(s, ids)
	return planPrivate(ids, subnets, FindRoutes(s, subnets.V), set)
}

func planPrivate(ids input.Value[[]string], subnets Subnets, routes Routes, set defaults.Set) input.Value[[]string] {
	isWayOut := toInternetGateway
	if classic.Is(set) {
		isWayOut = classic.MakesPublic
	}
	private := Where(subnets, func(subnet Subnet) bool { return !slices.ContainsFunc(routes[subnet.V.Id], isWayOut) })
	if private.Known() && len(private.V) == 0 {
		return ids
	}
	return private
}
