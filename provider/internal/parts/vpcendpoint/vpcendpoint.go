// Package vpcendpoint lets nodes in subnets with no way out reach AWS's services.
package vpcendpoint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
)

// Options are the VPC endpoints that a cluster creates.
type Options struct {
	// More services, by their short names, such as `sqs`, `ssm` or `elasticloadbalancing`.
	Extra input.Value[[]string] `pulumi:"extraServices,deepPlain"`
	// Services to leave out, such as those for which the VPC already has an endpoint.
	Skipped input.Value[[]string] `pulumi:"skipServices,deepPlain"`
	// The subnets to serve. The first in each zone gets the interfaces, and every route table the gateways. Default:
	// the cluster's private subnets, or else all of its subnets.
	SubnetIDs input.Value[[]string] `pulumi:"subnetIds"`
}

// Plan is the endpoints of one VPC. The zero Plan has none.
type Plan struct {
	vpcID     input.Value[string]
	ranges    input.Value[[]string]
	subnets   network.Subnets
	endpoints []endpoint
	// Made is what the cluster's groups are told.
	Made input.Value[network.Endpoints]
}

type endpoint struct {
	// service is a short name, such as ecr.api, and fullName the region's for it.
	service, fullName input.Value[string]
	// subnetIDs has one subnet in each zone. It is absent for a gateway.
	subnetIDs input.Value[[]string]
}

type endpointService = input.Value[ec2.LookupVpcEndpointServiceResult]

// LookAhead starts the lookups of Resolve and Build.
func LookAhead(
	s *component.Scope, o input.Value[Options], vpcID input.Value[string], nodeSubnets input.Value[[]string],
) {
	if o.Absent() {
		return
	}
	network.LookAhead(s, vpcID, input.First(o.V.SubnetIDs, nodeSubnets), true)
	lookup.Ahead(s,
		func(s *component.Scope) { lookup.VPC(s, vpcID) },
		func(s *component.Scope) { lookup.Region(s) },
	)
}

// Resolve plans the endpoints, for the given subnets unless the options name others.
func Resolve(
	s *component.Scope, o input.Value[Options], vpcID input.Value[string], nodeSubnets input.Value[[]string],
) Plan {
	if o.Absent() {
		return Plan{}
	}
	services, problems := planServices(o)
	s.Report(problems)
	ids := input.First(o.V.SubnetIDs, nodeSubnets)
	subnets, vpc := network.ResolveSubnets(s, ids), lookup.VPC(s, vpcID)
	s.Report(network.CheckVPC(input.Refusal, subnets, vpcID), checkDNS(o, vpc))

	plan := Plan{vpcID: vpcID, ranges: input.Map(vpc.Expected(), network.Ranges), subnets: subnets}
	plan.endpoints = component.Each(s, services, func(service input.Value[string]) endpoint {
		available := lookup.EndpointService(s, service, input.Of(typeOf(service.V)))
		planned, problems := planEndpoint(service, available, subnets)
		s.Report(problems)
		return planned
	})
	plan.Made = input.Of(network.Endpoints{Services: input.List(services...), SubnetIDs: ids})
	return plan
}

func typeOf(service string) string {
	if service == network.S3 || service == "dynamodb" {
		return gateway
	}
	return "Interface"
}

const gateway = "Gateway"

var (
	// regionPrefix is what a service's full name has before its short one.
	regionPrefix   = regexp.MustCompile(`^.*\.[a-z]+(-[a-z]+)+-\d+\.`)
	servicePattern = regexp.MustCompile(`^[a-z0-9][a-z0-9.-]*$`)
)

func shortNames(given input.Value[[]string]) []input.Value[string] {
	names := input.Items(given)
	for i := range names {
		names[i].V = regionPrefix.ReplaceAllString(strings.ToLower(names[i].V), "")
		// It becomes part of a resource's name, which cannot be secret.
		names[i].Secret = false
	}
	return names
}

// planServices lists those of nodes and the extra ones, less the skipped.
func planServices(o input.Value[Options]) (services []input.Value[string], problems input.Problems) {
	for _, name := range network.NodeServices {
		services = append(services, input.Of(name, input.Path(o.Path)))
	}
	indexOf := func(name input.Value[string]) int {
		return slices.IndexFunc(services, func(service input.Value[string]) bool { return input.Equal(service, name) })
	}
	for _, extra := range shortNames(o.V.Extra) {
		if extra.Known() && !servicePattern.MatchString(extra.V) {
			problems.Refuse(extra, "must be a service's short name, such as sqs or ecr.api")
		} else if extra.Known() && indexOf(extra) < 0 {
			services = append(services, extra)
		}
	}
	for _, skipped := range shortNames(input.Distinct(o.V.Skipped)) {
		if at := indexOf(skipped); at >= 0 {
			services = slices.Delete(services, at, at+1)
		} else if skipped.Known() {
			problems.Refuse(skipped, "is none of the services that get an endpoint, %v; remove it",
				network.NodeServices)
		}
	}
	if ids := o.V.SubnetIDs; ids.Known() && len(ids.V) == 0 {
		problems.Refuse(ids, "is empty; list some, or leave it out for the nodes' subnets")
	}
	return services, problems
}

func checkDNS(at input.Source, vpc input.Value[ec2.LookupVpcResult]) (problems input.Problems) {
	if vpc.Known() && (!vpc.V.EnableDnsHostnames || !vpc.V.EnableDnsSupport) {
		problems.Refuse(at, "need private DNS, which the VPC lacks; set enableDnsHostnames and enableDnsSupport on it")
	}
	return problems
}

// planEndpoint takes the first subnet in each zone that has the service, since EC2 allows an endpoint no more.
func planEndpoint(
	service input.Value[string], available endpointService, subnets network.Subnets,
) (planned endpoint, problems input.Problems) {
	if available.Absent() {
		problems.Refuse(service, "this region has no VPC endpoint for %v; correct the name, or leave it out, "+
			"with skipServices if it is one of the nodes'", service)
	}
	planned = endpoint{service: service, fullName: input.Part(available.Expected(), available.V.ServiceName)}
	if typeOf(service.V) == gateway {
		return planned, problems
	}
	free := slices.Clone(available.V.AvailabilityZones)
	chosen := network.Where(subnets, func(subnet network.Subnet) bool {
		isItsZone := func(zone string) bool { return zone == subnet.V.AvailabilityZone }
		isFree := slices.ContainsFunc(free, isItsZone)
		free = slices.DeleteFunc(free, isItsZone)
		return isFree
	})
	planned.subnetIDs = input.Derive(func() []string { return chosen.V }, chosen, available.Expected())
	if planned.subnetIDs.Known() && len(chosen.V) == 0 {
		problems.Refuse(service, "%v has endpoints only in %v; give a subnet there in subnetIds",
			service, available.V.AvailabilityZones)
	}
	return planned, problems
}
