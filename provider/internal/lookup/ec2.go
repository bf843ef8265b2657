package lookup

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Image finds an image by ID, whoever owns it and even if it is deprecated.
func Image(s *component.Scope, id input.Value[string]) input.Value[ec2.LookupAmiResult] {
	return ask(s, "an image", ec2.LookupAmi, ec2.LookupAmiArgs{
		IncludeDeprecated: new(true),
		Filters:           []ec2.GetAmiFilter{{Name: "image-id", Values: []string{id.V}}},
	}, id.Meta)
}

// ImageNamed finds an owner's image by its name, even if it is deprecated.
func ImageNamed(s *component.Scope, owner, name input.Value[string]) input.Value[ec2.LookupAmiResult] {
	return ask(s, "an image", ec2.LookupAmi, ec2.LookupAmiArgs{
		IncludeDeprecated: new(true),
		Owners:            []string{owner.V},
		Filters:           []ec2.GetAmiFilter{{Name: "name", Values: []string{name.V}}},
	}, name.Meta)
}

// InstanceType describes an instance type.
func InstanceType(s *component.Scope, name input.Value[string]) input.Value[ec2.GetInstanceTypeResult] {
	return ask(s, "an instance type", ec2.GetInstanceType, ec2.GetInstanceTypeArgs{InstanceType: name.V}, name.Meta)
}

// ZonesOffering lists the availability zones that have an instance type.
func ZonesOffering(s *component.Scope, name input.Value[string]) input.Value[[]string] {
	found := ask(s, "an instance type's zones", ec2.GetInstanceTypeOfferings, ec2.GetInstanceTypeOfferingsArgs{
		LocationType: new("availability-zone"),
		Filters:      []ec2.GetInstanceTypeOfferingsFilter{{Name: "instance-type", Values: []string{name.V}}},
	}, name.Meta)
	return pick(found, found.V.Locations)
}

// LaunchTemplate finds a template by ID or by name. It describes only the latest version.
func LaunchTemplate(s *component.Scope, id, name input.Value[string]) input.Value[ec2.LookupLaunchTemplateResult] {
	args := ec2.LookupLaunchTemplateArgs{Id: id.Pointer(), Name: name.If(id.Absent()).Pointer()}
	return ask(s, "a launch template", ec2.LookupLaunchTemplate, args, input.First(id, name).Meta)
}

// Filters are EC2's. A thing matches if it has one of the values of each.
type Filters map[string][]string

// Instances lists, sorted, the IDs of the matching instances that are starting or running.
func Instances(s *component.Scope, filters input.Value[Filters]) input.Value[[]string] {
	args := ec2.GetInstancesArgs{InstanceStateNames: []string{"pending", "running"}}
	for _, name := range slices.Sorted(maps.Keys(filters.V)) {
		args.Filters = append(args.Filters, ec2.GetInstancesFilter{Name: name, Values: filters.V[name]})
	}
	found := ask(s, "instances", ec2.GetInstances, args, filters.Meta)
	return pick(found, slices.Sorted(slices.Values(found.V.Ids)))
}

// Instance describes an instance.
func Instance(s *component.Scope, id input.Value[string]) input.Value[ec2.LookupInstanceResult] {
	return ask(s, "an instance", ec2.LookupInstance, ec2.LookupInstanceArgs{InstanceId: &id.V}, id.Meta)
}

// ProfileOfInstance is the name of an instance's instance profile, or "" if it has none.
func ProfileOfInstance(s *component.Scope, id input.Value[string]) input.Value[string] {
	found := Instance(s, id)
	return pick(found, found.V.IamInstanceProfile)
}
