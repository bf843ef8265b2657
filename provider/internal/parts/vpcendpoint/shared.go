package vpcendpoint

import (
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Endpoints serve all of a VPC, but go with the Cluster that made them. Its destroy runs no construct, so that is said
// when they are set up. An edit that removes them is refused while anything may need them.

// Last is what the Cluster's last complete update left.
type Last struct {
	Made        network.Endpoints
	VpcID       input.Value[string]
	NodeSubnets input.Value[[]string]
}

// ReportShared makes those checks, before anything is changed.
func ReportShared(s *component.Scope, last Last, plan Plan, nodeSubnets input.Value[[]string]) {
	had, now := last.Made.Services.V, plan.Made.V.Services.V
	if len(had) == 0 && len(now) > 0 && state.IsUpdating(s) {
		s.Note("vpcEndpoints: these serve all of the VPC, and are deleted with this Cluster even if others " +
			"use them by then. Where clusters share a VPC, make the endpoints with the VPC")
	}
	vpcID := last.VpcID
	if s.IsNew() {
		// A first update may have launched nodes before it failed.
		had, vpcID = findSaved(s)
	}
	if removed := without(had, now); len(removed) > 0 {
		enclosed := lookup.Anew(s, func(s *component.Scope) network.Enclosed {
			return network.FindEnclosed(s, vpcID, input.Value[lookup.Filters]{})
		})
		s.Report(checkRemoved(removed, enclosed, last.Made.SubnetIDs.V))
	}
	if nodeSubnets.Known() && !slices.Equal(nodeSubnets.V, last.NodeSubnets.V) {
		reportBorrowed(s, nodeSubnets, without(network.NodeServices, slices.Concat(had, now)))
	}
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(name string) bool { return slices.Contains(some, name) })
}

// findSaved lists the nodes' services for which the checkpoint has an endpoint of this Cluster, and gives their VPC.
func findSaved(s *component.Scope) (services []string, vpcID input.Value[string]) {
	for _, service := range network.NodeServices {
		if saved := s.SavedChild(token, s.Name+nameSuffix(service)); saved.Len() > 0 {
			services, vpcID = append(services, service), input.Read[input.Value[string]](saved.Get("vpcId"))
		}
	}
	return services, vpcID
}

// checkRemoved only warns where no instance runs, for the sake of Fargate pods and of groups that are scaled to zero.
func checkRemoved(removed []string, enclosed network.Enclosed, served []string) (problems input.Problems) {
	at, services := input.Path("vpcEndpoints"), strings.Join(removed, ", ")
	isServed := func(subnet network.Subnet) bool { return slices.Contains(served, subnet.V.Id) }
	if len(enclosed.Instances) > 0 {
		problems.Refuse(at, "no longer has %s, and %v, where they would lose those services, whichever cluster they "+
			"belong to; keep the endpoints, or first give those subnets a NAT gateway", services, enclosed)
	} else if i := slices.IndexFunc(enclosed.Subnets, isServed); i >= 0 {
		problems.Warn(at, "no longer has %s, and %v has no default route, so nodes and pods there lose those "+
			"services; keep them, or add a NAT gateway first", services, network.ID(enclosed.Subnets[i]))
	}
	return problems
}

// reportBorrowed takes the services for which this Cluster makes no endpoint. It asks anew, since the update may yet
// change the routes that later steps look up.
func reportBorrowed(s *component.Scope, nodeSubnets input.Value[[]string], services []string) {
	at := input.Path("vpcEndpoints")
	if len(services) == 0 {
		return
	}
	found := lookup.ForCheck(s, at, func(s *component.Scope) input.Value[[]existing] {
		return input.Of(lookup.Anew(s, func(s *component.Scope) []existing {
			isolated := network.FindIsolated(s, nodeSubnets)
			if len(isolated) == 0 {
				return nil
			}
			return component.Each(s, services, func(service string) existing {
				return lookup.Endpoint(s, input.Of(isolated[0].V.VpcId), input.Of(service))
			})
		}))
	})
	s.Report(checkBorrowed(at, services, found.V))
}

// checkBorrowed takes the VPC's endpoint for each service, and knows those that a Cluster made by their Name tag.
func checkBorrowed(at input.Source, services []string, found []existing) (problems input.Problems) {
	var borrowed, owners []string
	for i, endpoint := range found {
		if owner, isOurs := strings.CutSuffix(endpoint.V.Tags["Name"], nameSuffix(services[i])); isOurs {
			borrowed, owners = append(borrowed, services[i]), append(owners, owner)
		}
	}
	if len(borrowed) > 0 {
		problems.Warn(at, "the nodes' subnets have no default route, and the VPC's endpoints for %s were made by "+
			"another Cluster, %s. Destroying that one cuts these nodes off; make the endpoints with the VPC, "+
			"or add a NAT gateway", strings.Join(borrowed, ", "), strings.Join(slices.Compact(owners), " and "))
	}
	return problems
}
