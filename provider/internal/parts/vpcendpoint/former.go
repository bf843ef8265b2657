package vpcendpoint

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// ResolveFormer goes on serving the subnets that the program has dropped, while instances there have no other way out.
// Only gateways need that, since an interface endpoint serves all of its VPC.
func ResolveFormer(s *component.Scope, last Last, plan Plan) Plan {
	served := &plan.Made.V.SubnetIDs
	if !plan.subnets.Known() || len(without(last.Made.SubnetIDs.V, served.V)) == 0 && !state.AfterFailure(s) {
		return plan
	}
	lost := without(findSavedTables(s, plan), findRouteTables(s, plan.subnets).V)
	if len(lost) == 0 {
		return plan
	}
	for _, subnet := range lookup.Anew(s, func(s *component.Scope) []network.Subnet {
		return findReliant(s, plan.vpcID, lost)
	}) {
		plan.subnets.V = append(slices.Clip(plan.subnets.V), subnet)
		served.V = append(slices.Clip(served.V), subnet.V.Id)
		s.Report(input.Warning.At(input.Path("vpcEndpoints"), "the subnet %v has no default route, so it keeps its "+
			"gateway endpoints until the next update after the instances in it have gone", network.ID(subnet)))
	}
	return plan
}

// findSavedTables lists the route tables that the plan's gateways are in now.
func findSavedTables(s *component.Scope, plan Plan) (tables []string) {
	for _, e := range plan.endpoints {
		saved := s.SavedChild(token, s.Name+nameSuffix(e.service.V))
		tables = append(tables, input.Read[[]string](saved.Get("routeTableIds"))...)
	}
	return tables
}

// findReliant lists the subnets with no default route that use one of some route tables, and may have an instance.
func findReliant(s *component.Scope, vpcID input.Value[string], tables []string) []network.Subnet {
	return slices.DeleteFunc(network.FindIsolated(s, lookup.SubnetsOf(s, vpcID)), func(subnet network.Subnet) bool {
		if !slices.Contains(tables, lookup.RouteTable(s, subnet.V).V.Id) {
			return true
		}
		found := lookup.ForCheck(s, input.Path("vpcEndpoints"), func(s *component.Scope) input.Value[[]string] {
			return lookup.Instances(s, input.Of(lookup.Filters{"subnet-id": {subnet.V.Id}}))
		})
		return !found.Unknown && len(found.V) == 0
	})
}
