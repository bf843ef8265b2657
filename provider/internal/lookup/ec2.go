package lookup

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// DefaultVPC is the ID of the region's default VPC.
func DefaultVPC(s *component.Scope) input.Value[string] {
	found := ask(s, "the default VPC", ec2.LookupVpc, input.Of(ec2.LookupVpcArgs{Default: new(true)}))
	return input.Map(found, func(vpc ec2.LookupVpcResult) string { return vpc.Id })
}

// VPC finds a VPC by ID.
func VPC(s *component.Scope, id input.Value[string]) input.Value[ec2.LookupVpcResult] {
	args := input.Map(id, func(id string) ec2.LookupVpcArgs {
		return ec2.LookupVpcArgs{Id: &id}
	})
	return ask(s, "a VPC", ec2.LookupVpc, args)
}

// SubnetsOf lists the IDs of a VPC's subnets.
func SubnetsOf(s *component.Scope, vpcID input.Value[string]) input.Value[[]string] {
	found := ask(s, "a VPC's subnets", ec2.GetSubnets, input.Map(vpcID, func(id string) ec2.GetSubnetsArgs {
		return ec2.GetSubnetsArgs{Filters: []ec2.GetSubnetsFilter{{Name: "vpc-id", Values: []string{id}}}}
	}))
	return input.Map(found, func(found ec2.GetSubnetsResult) []string { return found.Ids })
}

// Subnet finds a subnet by ID.
func Subnet(s *component.Scope, id input.Value[string]) input.Value[ec2.LookupSubnetResult] {
	args := input.Map(id, func(id string) ec2.LookupSubnetArgs {
		return ec2.LookupSubnetArgs{Id: &id}
	})
	return ask(s, "a subnet", ec2.LookupSubnet, args)
}

// routeTable finds a subnet's own route table, or else its VPC's main one. Only the two IDs are read.
func routeTable(s *component.Scope, subnet ec2.LookupSubnetResult) input.Value[ec2.LookupRouteTableResult] {
	own := ask(s, "a route table", ec2.LookupRouteTable, input.Of(ec2.LookupRouteTableArgs{SubnetId: &subnet.Id}))
	if !own.Absent() {
		return own
	}
	return ask(s, "a route table", ec2.LookupRouteTable, input.Of(ec2.LookupRouteTableArgs{
		VpcId:   &subnet.VpcId,
		Filters: []ec2.GetRouteTableFilter{{Name: "association.main", Values: []string{"true"}}},
	}))
}

// RouteTableID is the ID of that table.
func RouteTableID(s *component.Scope, subnet ec2.LookupSubnetResult) input.Value[string] {
	return input.Map(routeTable(s, subnet), func(table ec2.LookupRouteTableResult) string { return table.Id })
}

// Routes lists the routes of that table.
func Routes(s *component.Scope, subnet ec2.LookupSubnetResult) input.Value[[]ec2.GetRouteTableRoute] {
	table := routeTable(s, subnet)
	return input.Map(table, func(table ec2.LookupRouteTableResult) []ec2.GetRouteTableRoute { return table.Routes })
}

// Image finds an image by ID, whoever owns it and even if it is deprecated.
func Image(s *component.Scope, id input.Value[string]) input.Value[ec2.LookupAmiResult] {
	return ask(s, "an image", ec2.LookupAmi, input.Map(id, func(id string) ec2.LookupAmiArgs {
		return ec2.LookupAmiArgs{
			IncludeDeprecated: new(true),
			Filters:           []ec2.GetAmiFilter{{Name: "image-id", Values: []string{id}}},
		}
	}))
}

// ImageNamed finds an owner's image by its name, even if it is deprecated.
func ImageNamed(s *component.Scope, owner, name input.Value[string]) input.Value[ec2.LookupAmiResult] {
	return ask(s, "an image", ec2.LookupAmi, input.Map(name, func(name string) ec2.LookupAmiArgs {
		return ec2.LookupAmiArgs{
			IncludeDeprecated: new(true),
			Owners:            []string{owner.V},
			Filters:           []ec2.GetAmiFilter{{Name: "name", Values: []string{name}}},
		}
	}))
}

// InstanceType describes an instance type.
func InstanceType(s *component.Scope, name input.Value[string]) input.Value[ec2.GetInstanceTypeResult] {
	return ask(s, "an instance type", ec2.GetInstanceType, input.Map(name, func(name string) ec2.GetInstanceTypeArgs {
		return ec2.GetInstanceTypeArgs{InstanceType: name}
	}))
}

// ZonesOffering lists the availability zones that have an instance type.
func ZonesOffering(s *component.Scope, name input.Value[string]) input.Value[[]string] {
	args := input.Map(name, func(name string) ec2.GetInstanceTypeOfferingsArgs {
		return ec2.GetInstanceTypeOfferingsArgs{
			LocationType: new("availability-zone"),
			Filters:      []ec2.GetInstanceTypeOfferingsFilter{{Name: "instance-type", Values: []string{name}}},
		}
	})
	found := ask(s, "an instance type's zones", ec2.GetInstanceTypeOfferings, args)
	return input.Map(found, func(found ec2.GetInstanceTypeOfferingsResult) []string { return found.Locations })
}

// LaunchTemplate finds a template by ID or by name. It describes only the latest version.
func LaunchTemplate(s *component.Scope, id, name input.Value[string]) input.Value[ec2.LookupLaunchTemplateResult] {
	return ask(s, "a launch template", ec2.LookupLaunchTemplate, input.Derive(func() ec2.LookupLaunchTemplateArgs {
		if id.Given {
			return ec2.LookupLaunchTemplateArgs{Id: &id.V}
		}
		return ec2.LookupLaunchTemplateArgs{Name: &name.V}
	}, input.First(id, name)))
}
