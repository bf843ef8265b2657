package lookup

import (
	"maps"
	"slices"
	"strconv"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/autoscaling"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// The tags that AWS puts on an instance that a group launches.
const (
	GroupTag           = "aws:autoscaling:groupName"
	TemplateIDTag      = "aws:ec2launchtemplate:id"
	TemplateVersionTag = "aws:ec2launchtemplate:version"
)

// ScalingGroup finds an Auto Scaling group by name.
func ScalingGroup(s *component.Scope, name input.Value[string]) input.Value[autoscaling.LookupGroupResult] {
	args := autoscaling.LookupGroupArgs{Name: name.V}
	return ask(s, "an Auto Scaling group", autoscaling.LookupGroup, args, name.Meta)
}

// ScalingGroupSize is an Auto Scaling group's desired capacity now.
func ScalingGroupSize(s *component.Scope, name input.Value[string]) input.Value[int] {
	found := ScalingGroup(s, name)
	return pick(found, found.V.DesiredCapacity)
}

// ScalingGroups lists the names of the matching Auto Scaling groups, which the provider files under an odd name.
func ScalingGroups(s *component.Scope, filters input.Value[Filters]) input.Value[[]string] {
	var args autoscaling.GetAmiIdsArgs
	for _, name := range slices.Sorted(maps.Keys(filters.V)) {
		args.Filters = append(args.Filters, autoscaling.GetAmiIdsFilter{Name: name, Values: filters.V[name]})
	}
	found := ask(s, "Auto Scaling groups", autoscaling.GetAmiIds, args, filters.Meta)
	return pick(found, found.V.Names)
}

// LiveFleet is an Auto Scaling group as AWS has it now.
type LiveFleet struct {
	Group  autoscaling.LookupGroupResult
	Launch Launch
	// Current are the instances that the group would launch today, and Earlier are its others.
	Current, Earlier []string
}

// Launch is what a group launches. A managed group's template is EKS's copy, which gets a version for each roll.
type Launch struct {
	TemplateID, Version string
	// Types and Distribution are those of a mixed instances policy.
	Types        []string
	Distribution autoscaling.GetGroupMixedInstancesPolicyInstancesDistribution
}

// IsMixed reports whether the group has a mixed instances policy.
func (l Launch) IsMixed() bool { return len(l.Types) > 0 }

// IsMidRoll reports whether instances of an earlier launch stand in for some of today's.
func (f LiveFleet) IsMidRoll() bool {
	return len(f.Earlier) > 0 && len(f.Current) < f.Group.DesiredCapacity
}

// Fleet finds an Auto Scaling group and its instances.
func Fleet(s *component.Scope, name input.Value[string]) input.Value[LiveFleet] {
	return input.Map(ScalingGroup(s, name), func(group autoscaling.LookupGroupResult) LiveFleet {
		f := LiveFleet{Group: group, Launch: launchOf(group)}
		all := Instances(s, input.Of(Launch{}.filters(name.V))).V
		f.Current = Instances(s, input.Of(f.Launch.filters(name.V))).V
		f.Earlier = slices.DeleteFunc(all, func(id string) bool { return slices.Contains(f.Current, id) })
		return f
	})
}

func launchOf(group autoscaling.LookupGroupResult) (l Launch) {
	for _, template := range group.LaunchTemplates {
		l.TemplateID, l.Version = template.Id, template.Version
	}
	for _, policy := range group.MixedInstancesPolicies {
		for _, distribution := range policy.InstancesDistributions {
			l.Distribution = distribution
		}
		for _, mixed := range policy.LaunchTemplates {
			for _, template := range mixed.LaunchTemplateSpecifications {
				l.TemplateID, l.Version = template.LaunchTemplateId, template.Version
			}
			for _, override := range mixed.Overrides {
				l.Types = append(l.Types, override.InstanceType)
			}
		}
	}
	return l
}

// filters select a group's instances of this launch.
func (l Launch) filters(group string) Filters {
	filters := Filters{"tag:" + GroupTag: {group}}
	if l.TemplateID != "" {
		filters["tag:"+TemplateIDTag] = []string{l.TemplateID}
	}
	// An instance's tag has a number, even if someone has set the group to $Latest.
	if _, err := strconv.Atoi(l.Version); err == nil {
		filters["tag:"+TemplateVersionTag] = []string{l.Version}
	}
	// An override that has requirements in place of a type allows any.
	if len(l.Types) > 0 && !slices.Contains(l.Types, "") {
		filters["instance-type"] = l.Types
	}
	return filters
}
