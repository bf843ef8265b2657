package vpcendpoint

import (
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/verify"
)

const token = "aws:ec2/vpcEndpoint:VpcEndpoint"

// Build creates the endpoints, and returns what nodes must wait for.
func Build(s *component.Scope, plan Plan, allTags tags.Tags) []urn.URN {
	var group input.Value[string]
	if slices.ContainsFunc(plan.endpoints, endpoint.hasInterfaces) {
		declared := declareSecurityGroup(s, plan, allTags)
		verify.Ingress(s, declared, plan.ranges.V)
		group = declared.ID()
	}
	return component.Each(s, plan.endpoints, func(e endpoint) urn.URN {
		var tables input.Value[[]string]
		if !e.hasInterfaces() {
			tables = findRouteTables(s, plan.subnets)
		}
		created := declare(s, plan, e, group, tables, allTags)
		if s.Preview() && created.ID().Unknown {
			find := func(s *component.Scope) existing { return lookup.Endpoint(s, plan.vpcID, e.service) }
			s.Report(e.checkNotTaken(lookup.ForCheck(s, e.service, find), tables))
		}
		return created.URN()
	})
}

// nameSuffix follows the Cluster's name in that of an endpoint, and in its Name tag.
func nameSuffix(service string) string { return "-endpoint-" + service }

func (e endpoint) hasInterfaces() bool { return !e.subnetIDs.Absent() }

// findRouteTables asks anew, since this update may have given the subnets theirs while the cluster was being made.
func findRouteTables(s *component.Scope, subnets network.Subnets) input.Value[[]string] {
	ids := input.List(lookup.Anew(s, func(s *component.Scope) []input.Value[string] {
		return component.Each(s, subnets.V, func(subnet network.Subnet) input.Value[string] {
			table := lookup.RouteTable(s, subnet.V)
			return input.Part(table, table.V.Id).If(!table.Absent())
		})
	})...)
	return input.Derive(func() []string { return slices.Compact(slices.Sorted(slices.Values(ids.V))) }, subnets, ids)
}

// declareSecurityGroup lets in all of the VPC, since private DNS sends all of it to the endpoints.
// The rule is inline, where a new range is added with no gap.
func declareSecurityGroup(s *component.Scope, plan Plan, allTags tags.Tags) component.Child {
	name := s.Name + "-vpcEndpoints"
	return component.New(s, ec2.NewSecurityGroup, name, &ec2.SecurityGroupArgs{
		VpcId: output.String(plan.vpcID),
		Ingress: ec2.SecurityGroupIngressArray{ec2.SecurityGroupIngressArgs{
			Protocol:   pulumi.String("tcp"),
			FromPort:   pulumi.Int(443),
			ToPort:     pulumi.Int(443),
			CidrBlocks: output.Strings(plan.ranges),
		}},
		Tags: output.StringMap(tags.Merge(tags.Name(name), allTags)),
	})
}

func declare(
	s *component.Scope, plan Plan, e endpoint,
	group input.Value[string], tables input.Value[[]string], allTags tags.Tags,
) component.Child {
	name := s.Name + nameSuffix(e.service.V)
	// A VPC takes one endpoint for a name in its DNS, and a route table one for a service.
	return component.New(s, ec2.NewVpcEndpoint, name, &ec2.VpcEndpointArgs{
		VpcId:             output.String(plan.vpcID),
		ServiceName:       output.String(e.fullName),
		VpcEndpointType:   pulumi.String(typeOf(e.service.V)),
		SubnetIds:         output.Strings(e.subnetIDs),
		SecurityGroupIds:  output.Strings(input.List(group).If(e.hasInterfaces())),
		PrivateDnsEnabled: pulumi.Bool(e.hasInterfaces()),
		RouteTableIds:     output.Strings(tables),
		Tags:              output.StringMap(tags.Merge(tags.Name(name), allTags)),
	}, pulumi.DeleteBeforeReplace(true))
}

type existing = input.Value[ec2.LookupVpcEndpointResult]

// checkNotTaken is for an endpoint that the update is to create.
func (e endpoint) checkNotTaken(found existing, tables input.Value[[]string]) (problems input.Problems) {
	isOurs := func(table string) bool { return slices.Contains(tables.V, table) }
	if found.V.PrivateDnsEnabled && e.hasInterfaces() || slices.ContainsFunc(found.V.RouteTableIds, isOurs) {
		problems.Refuse(e.service, "the VPC already has an endpoint for %v, %s, and EC2 refuses a second; "+
			"leave the service out, with skipServices if it is one of the nodes'", e.service, found.V.Id)
	}
	return problems
}
