// Package network describes subnets, and tells the private ones from the public.
package network

import (
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// Subnet is a subnet as EC2 describes it. Its path is that of the ID that named it.
type Subnet = input.Value[ec2.LookupSubnetResult]

// Subnets is a list of subnets. It is unknown if any is left undescribed.
type Subnets = input.Value[[]Subnet]

// ResolveSubnets describes each subnet whose ID is known.
func ResolveSubnets(s *component.Scope, ids input.Value[[]string]) Subnets {
	subnets, problems := planSubnets(ids, lookup.Subnets(s, ids))
	s.Report(problems)
	return subnets
}

// FindSubnets is ResolveSubnets for IDs that have been checked.
func FindSubnets(s *component.Scope, ids input.Value[[]string]) Subnets {
	subnets, _ := planSubnets(ids, lookup.Subnets(s, ids))
	return subnets
}

func planSubnets(ids input.Value[[]string], found []Subnet) (subnets Subnets, problems input.Problems) {
	subnets.Meta = ids.Meta
	for i, id := range input.Items(ids) {
		if found[i].Absent() {
			problems.Refuse(id, "there is no subnet %q in the provider's account and region; correct the ID", id)
		}
		if found[i].Known() {
			subnets.V = append(subnets.V, found[i])
		} else {
			subnets.Unknown = true
		}
	}
	return subnets, problems
}

// ID is a subnet's ID, for a message.
func ID(subnet Subnet) input.Value[string] { return input.Of(subnet.V.Id, subnet) }

// Where keeps the IDs of the subnets that pass a test, in their order.
func Where(subnets Subnets, keep func(Subnet) bool) input.Value[[]string] {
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

// Zones names the zones of some subnets, in order.
func Zones(subnets Subnets) (zones []string) {
	for _, subnet := range subnets.V {
		zones = append(zones, subnet.V.AvailabilityZone)
	}
	slices.Sort(zones)
	return slices.Compact(zones)
}

// CheckVPC reports subnets outside a VPC.
func CheckVPC(severity input.Severity, subnets Subnets, vpcID input.Value[string]) (problems input.Problems) {
	for _, subnet := range subnets.V {
		if actual := input.Of(subnet.V.VpcId, subnet); input.Differ(actual, vpcID) {
			problems.Raise(severity, subnet, "is in %v, but the cluster is in %v; "+
				"use subnets of the cluster's VPC", actual, vpcID)
		}
	}
	return problems
}

// LookAhead starts to describe some subnets of a VPC, with their routes if those will be needed.
func LookAhead(s *component.Scope, vpcID input.Value[string], ids input.Value[[]string], withRoutes bool) {
	for _, id := range input.Items(ids) {
		lookup.Ahead(s, func(s *component.Scope) { lookup.Subnet(s, id) })
		if withRoutes && id.Known() && vpcID.Known() {
			subnet := ec2.LookupSubnetResult{Id: id.V, VpcId: vpcID.V}
			lookup.Ahead(s,
				func(s *component.Scope) { lookup.RouteTable(s, subnet) },
				func(s *component.Scope) { lookup.MainRouteTable(s, vpcID.V) },
			)
		}
	}
}
