package nodewait

import (
	"slices"
	"strconv"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/autoscaling"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// fleet is an Auto Scaling group as AWS has it now. It is zero if there is no such group.
type fleet struct {
	arn     string
	launch  launch
	desired int
	// current are the instances that the group would launch today, and earlier are its others.
	current, earlier []string
}

// launch is what a group launches. A managed group's template is EKS's copy, which gets a version for each roll.
type launch struct {
	templateID, version string
	// types are those of a mixed instances policy.
	types []string
}

func (f fleet) proof() string { return digest(f.arn, f.launch.templateID, f.launch.version) }

func (f fleet) isMidRoll() bool { return len(f.earlier) > 0 && len(f.current) < f.desired }

func findFleet(s *component.Scope, name input.Value[string]) fleet {
	return lookup.Anew(s, func(s *component.Scope) fleet {
		group := lookup.ScalingGroup(s, name)
		if !group.Known() {
			return fleet{}
		}
		f := fleet{arn: group.V.Arn, launch: planLaunch(group.V), desired: group.V.DesiredCapacity}
		all := lookup.Instances(s, input.Of(launch{}.filters(name.V))).V
		f.current = lookup.Instances(s, input.Of(f.launch.filters(name.V))).V
		f.earlier = slices.DeleteFunc(all, func(id string) bool { return slices.Contains(f.current, id) })
		return f
	})
}

func planLaunch(group autoscaling.LookupGroupResult) (l launch) {
	for _, template := range group.LaunchTemplates {
		l.templateID, l.version = template.Id, template.Version
	}
	for _, policy := range group.MixedInstancesPolicies {
		for _, mixed := range policy.LaunchTemplates {
			for _, template := range mixed.LaunchTemplateSpecifications {
				l.templateID, l.version = template.LaunchTemplateId, template.Version
			}
			for _, override := range mixed.Overrides {
				l.types = append(l.types, override.InstanceType)
			}
		}
	}
	return l
}

// filters select a group's instances of this launch.
func (l launch) filters(group string) lookup.Filters {
	filters := lookup.Filters{"tag:" + lookup.GroupTag: {group}}
	if l.templateID != "" {
		filters["tag:"+lookup.TemplateIDTag] = []string{l.templateID}
	}
	// An instance's tag has a number, even if someone has set the group to $Latest.
	if _, err := strconv.Atoi(l.version); err == nil {
		filters["tag:"+lookup.TemplateVersionTag] = []string{l.version}
	}
	// An override that has requirements in place of a type allows any.
	if len(l.types) > 0 && !slices.Contains(l.types, "") {
		filters["instance-type"] = l.types
	}
	return filters
}
