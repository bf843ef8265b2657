package lookup

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// DefaultSubnets lists the IDs of the subnets that the region's default VPC came with.
func DefaultSubnets(s *component.Scope) input.Value[[]string] {
	args := ec2.GetSubnetsArgs{Filters: []ec2.GetSubnetsFilter{{Name: "default-for-az", Values: []string{"true"}}}}
	found := ask(s, "the default subnets", ec2.GetSubnets, args, always)
	return pick(found, found.V.Ids)
}

// DefaultVPC is the ID of the region's default VPC. The lookup of a VPC makes five calls in a row, so this asks about
// the default subnets while the VPC has any. A cluster in that VPC needs them described anyway.
func DefaultVPC(s *component.Scope) input.Value[string] {
	subnets := Subnets(s, DefaultSubnets(s))
	if at := slices.IndexFunc(subnets, input.Value[ec2.LookupSubnetResult].Known); at >= 0 {
		return input.Of(subnets[at].V.VpcId)
	}
	found := ask(s, "the default VPC", ec2.LookupVpc, ec2.LookupVpcArgs{Default: new(true)}, always)
	return pick(found, found.V.Id)
}

// VPC finds a VPC by ID.
func VPC(s *component.Scope, id input.Value[string]) input.Value[ec2.LookupVpcResult] {
	return ask(s, "a VPC", ec2.LookupVpc, ec2.LookupVpcArgs{Id: &id.V}, id.Meta)
}

// SubnetsOf lists the IDs of a VPC's subnets.
func SubnetsOf(s *component.Scope, vpcID input.Value[string]) input.Value[[]string] {
	args := ec2.GetSubnetsArgs{Filters: []ec2.GetSubnetsFilter{{Name: "vpc-id", Values: []string{vpcID.V}}}}
	found := ask(s, "a VPC's subnets", ec2.GetSubnets, args, vpcID.Meta)
	return pick(found, found.V.Ids)
}

// Subnet finds a subnet by ID.
func Subnet(s *component.Scope, id input.Value[string]) input.Value[ec2.LookupSubnetResult] {
	return ask(s, "a subnet", ec2.LookupSubnet, ec2.LookupSubnetArgs{Id: &id.V}, id.Meta)
}

// Subnets finds several at once.
func Subnets(s *component.Scope, ids input.Value[[]string]) []input.Value[ec2.LookupSubnetResult] {
	return component.Each(s, input.Items(ids), func(id input.Value[string]) input.Value[ec2.LookupSubnetResult] {
		return Subnet(s, id)
	})
}

// RouteTable finds a subnet's own route table, or else its VPC's main one. Only the subnet's two IDs are read.
func RouteTable(s *component.Scope, subnet ec2.LookupSubnetResult) input.Value[ec2.LookupRouteTableResult] {
	own := ask(s, "a route table", ec2.LookupRouteTable, ec2.LookupRouteTableArgs{SubnetId: &subnet.Id}, always)
	if !own.Absent() {
		return own
	}
	return MainRouteTable(s, subnet.VpcId)
}

// MainRouteTable finds the table of a VPC's subnets that have none of their own.
func MainRouteTable(s *component.Scope, vpcID string) input.Value[ec2.LookupRouteTableResult] {
	return ask(s, "a route table", ec2.LookupRouteTable, ec2.LookupRouteTableArgs{
		VpcId:   &vpcID,
		Filters: []ec2.GetRouteTableFilter{{Name: "association.main", Values: []string{"true"}}},
	}, always)
}

// SecurityGroup finds a security group by ID, and gives its VPC.
func SecurityGroup(s *component.Scope, id input.Value[string]) input.Value[string] {
	found := ask(s, "a security group", ec2.LookupSecurityGroup, ec2.LookupSecurityGroupArgs{Id: &id.V}, id.Meta)
	return pick(found, found.V.VpcId)
}

// serviceNames lists what a service such as ecr.api may be called in the provider's region.
// In China and the isolated regions, some names begin with the partition's own domain and others do not.
func serviceNames(s *component.Scope, service input.Value[string]) input.Value[[]string] {
	partition, region := Partition(s), Region(s)
	return input.Derive(func() []string {
		suffix := "." + region.V + "." + service.V
		return slices.Compact([]string{"com.amazonaws" + suffix, partition.V.ReverseDnsPrefix + suffix})
	}, service, partition, region)
}

// EndpointService finds a service that takes VPC endpoints of a type, Interface or Gateway.
func EndpointService(
	s *component.Scope, service, endpointType input.Value[string],
) input.Value[ec2.LookupVpcEndpointServiceResult] {
	names := serviceNames(s, service)
	return ask(s, "a VPC endpoint service", ec2.LookupVpcEndpointService, ec2.LookupVpcEndpointServiceArgs{
		ServiceType: &endpointType.V,
		Filters:     []ec2.GetVpcEndpointServiceFilter{{Name: "service-name", Values: names.V}},
	}, names.Meta)
}

// Endpoint finds a VPC's working endpoint for a service. It is unknown if there are several.
func Endpoint(s *component.Scope, vpcID, service input.Value[string]) input.Value[ec2.LookupVpcEndpointResult] {
	names := serviceNames(s, service)
	return ask(s, "a VPC endpoint", readSingleEndpoint, ec2.LookupVpcEndpointArgs{
		VpcId:   &vpcID.V,
		State:   new("available"),
		Filters: []ec2.GetVpcEndpointFilter{{Name: "service-name", Values: names.V}},
	}, input.Join(names, vpcID))
}

// readSingleEndpoint answers with nothing if several match. The provider has no lookup that lists endpoints.
func readSingleEndpoint(
	ctx *pulumi.Context, args *ec2.LookupVpcEndpointArgs, options ...pulumi.InvokeOption,
) (*ec2.LookupVpcEndpointResult, error) {
	found, err := ec2.LookupVpcEndpoint(ctx, args, options...)
	if err != nil && strings.Contains(err.Error(), "multiple EC2 VPC Endpoints matched") {
		return &ec2.LookupVpcEndpointResult{}, nil
	}
	return found, err
}

// EndpointWithID describes a VPC endpoint as it is now.
func EndpointWithID(s *component.Scope, id input.Value[string]) input.Value[ec2.LookupVpcEndpointResult] {
	return ask(s, "a VPC endpoint", ec2.LookupVpcEndpoint, ec2.LookupVpcEndpointArgs{Id: &id.V}, id.Meta)
}

// Admitting is the ID of a security group, if that has an ingress rule for a range.
func Admitting(s *component.Scope, id, cidr input.Value[string]) input.Value[string] {
	filters := []ec2.GetSecurityGroupFilter{{Name: "ip-permission.cidr", Values: []string{cidr.V}}}
	args := ec2.LookupSecurityGroupArgs{Id: &id.V, Filters: filters}
	found := ask(s, "a security group", ec2.LookupSecurityGroup, args, id.Meta)
	return pick(found, found.V.Id)
}
