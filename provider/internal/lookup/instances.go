package lookup

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/autoscaling"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// The tags that AWS puts on an instance that a group launches.
const (
	GroupTag           = "aws:autoscaling:groupName"
	TemplateIDTag      = "aws:ec2launchtemplate:id"
	TemplateVersionTag = "aws:ec2launchtemplate:version"
)

// Filters are EC2's. A thing matches if it has one of the values of each.
type Filters map[string][]string

// ScalingGroup finds an Auto Scaling group by name.
func ScalingGroup(s *component.Scope, name input.Value[string]) input.Value[autoscaling.LookupGroupResult] {
	args := input.Map(name, func(name string) autoscaling.LookupGroupArgs {
		return autoscaling.LookupGroupArgs{Name: name}
	})
	return ask(s, "an Auto Scaling group", autoscaling.LookupGroup, args)
}

// Instances lists, sorted, the IDs of the matching instances that are starting or running.
func Instances(s *component.Scope, filters input.Value[Filters]) input.Value[[]string] {
	args := input.Map(filters, func(filters Filters) (args ec2.GetInstancesArgs) {
		args.InstanceStateNames = []string{"pending", "running"}
		for _, name := range slices.Sorted(maps.Keys(filters)) {
			args.Filters = append(args.Filters, ec2.GetInstancesFilter{Name: name, Values: filters[name]})
		}
		return args
	})
	return input.Map(ask(s, "instances", ec2.GetInstances, args), func(found ec2.GetInstancesResult) []string {
		return slices.Sorted(slices.Values(found.Ids))
	})
}

// ScalingGroups lists the names of the matching Auto Scaling groups, which the provider files under an odd name.
func ScalingGroups(s *component.Scope, filters input.Value[Filters]) input.Value[[]string] {
	args := input.Map(filters, func(filters Filters) (args autoscaling.GetAmiIdsArgs) {
		for _, name := range slices.Sorted(maps.Keys(filters)) {
			args.Filters = append(args.Filters, autoscaling.GetAmiIdsFilter{Name: name, Values: filters[name]})
		}
		return args
	})
	found := ask(s, "Auto Scaling groups", autoscaling.GetAmiIds, args)
	return input.Map(found, func(found autoscaling.GetAmiIdsResult) []string { return found.Names })
}

// ProfileOfInstance is the name of an instance's instance profile, or "" if it has none.
func ProfileOfInstance(s *component.Scope, id input.Value[string]) input.Value[string] {
	args := input.Map(id, func(id string) ec2.LookupInstanceArgs { return ec2.LookupInstanceArgs{InstanceId: &id} })
	found := ask(s, "an instance", ec2.LookupInstance, args)
	return input.Map(found, func(found ec2.LookupInstanceResult) string { return found.IamInstanceProfile })
}
