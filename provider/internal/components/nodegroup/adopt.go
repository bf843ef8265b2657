package nodegroup

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/adoption"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// planAdopted leaves the access of the role that a group came with to EKS, which gave it.
func (a ManagedArgs) planAdopted() ManagedArgs {
	a.ManageNodeAccess = a.ManageNodeAccess.OrIf(!a.NodeRole.Absent() || !a.NodeRoleARN.Absent(), false)
	return a
}

// defaults is the group's set. One that was adopted gets no template and no tags that it lacks, until it moves on.
func (g spec) defaults() defaults.Set {
	set := g.cluster.Defaults()
	if g.isAdopted && set.SparesAdopted {
		set.AlwaysTemplate, set.TagChildren = false, false
	}
	return set
}

// resolveImport gives the options of a group that another tool made, and compares it with the program at first.
func resolveImport(s *component.Scope, args ManagedArgs, plan managedPlan, given role.Role) pulumi.ResourceOption {
	g, name := plan.group, args.Name.Or(s.Name)
	if live := adoption.Resolve(s, g.cluster); live.Given {
		isIt := func(it inventory.Group) bool { return it.Name == name.V }
		found, problems := adoption.Pick(live.V.Groups, isIt, name, "managed group")
		if s.Report(problems); found.Given {
			s.Report(adoption.CheckSettled(name, found.V.Status), checkAdopted(args, plan, given, found.V))
		}
	}
	imported := adoption.Import(s, g.cluster, managedToken, s.Name, g.cluster.V+":"+name.V)
	if state.IsAdopted(s) && args.Name.Absent() && args.NamePrefix.Absent() {
		// The engine ignores nothing in a replacement, which so gets a name of its own and is made first.
		return pulumi.Composite(imported, pulumi.IgnoreChanges([]string{"nodeGroupName"}))
	}
	return imported
}

// blamed reports a planned value at the input that would state it.
func blamed[T any](planned input.Value[T], at input.Source) input.Value[T] {
	planned.Path = input.Join(at).Path
	return planned
}

func checkAdopted(args ManagedArgs, plan managedPlan, given role.Role, live inventory.Group) input.Problems {
	g, scaling := plan.group, args.ScalingConfig.V
	roleInput := input.First(args.NodeRoleARN, input.IDOf(args.NodeRole))
	problems := slices.Concat(
		adoption.Later(args.NamePrefix, input.IfTrue(args.ForceUpdateVersion), input.IfTrue(args.ManageNodeAccess),
			input.IfTrue(args.ClusterAutoscaler), args.AutoScalingGroupTags, args.ImageRefresh),
		adoption.Later(args.WarmPool, input.NonEmpty(args.RepairConfig.V.Overrides)),
		adoption.SameText(blamed(g.roleARN(given).Or(""), roleInput), live.RoleARN),
		adoption.SameSet(blamed(g.SubnetIDs, args.SubnetIDs), live.Subnets),
		adoption.SameText(blamed(g.amiType, args.AMIType), live.AMIType),
		adoption.SameText(blamed(g.version, args.Version), live.Version),
		adoption.SameText(g.releaseVersion, live.Release),
		adoption.SameText(args.CapacityType.Or("ON_DEMAND"), live.CapacityType),
		adoption.SameList(blamed(plan.hardware.Types, args.InstanceTypes).If(len(live.InstanceTypes) > 0),
			live.InstanceTypes),
		adoption.Same(blamed(g.sizes.Min, scaling.Min), live.Min),
		adoption.Same(blamed(g.sizes.Max, scaling.Max), live.Max),
		adoption.Same(blamed(g.sizes.Desired, scaling.Desired).If(!g.ignoreDesired), live.Desired),
		adoption.SameMap(args.Labels, live.Labels),
		adoption.SameMap(blamed(g.Tags, args.Tags), live.Tags),
		checkAdoptedTaints(args, g, live),
		checkAdoptedLaunch(args, g, live),
		g.checkAdoptedUpkeep(live),
	)
	if live.HasMore {
		problems.Refuse(component.AdoptInput, "the group has a warm pool or overrides of its repair, which cannot be "+
			"adopted; import it as an aws.eks.NodeGroup instead")
	}
	return problems
}

func checkAdoptedTaints(args ManagedArgs, g managedGroup, live inventory.Group) input.Problems {
	asked, has := input.Value[[]string]{Meta: args.Taints.Meta}.Or(nil), []string{}
	for _, taint := range g.taints.V {
		var value string
		if taint.Value != nil {
			value = *taint.Value
		}
		asked.V = append(asked.V, taint.Key+"="+value+":"+taint.Effect)
	}
	for _, taint := range live.Taints {
		has = append(has, taint.Key+"="+taint.Value+":"+taint.Effect)
	}
	return adoption.SameSet(asked, has)
}

func checkAdoptedLaunch(args ManagedArgs, g managedGroup, live inventory.Group) input.Problems {
	reference, ssh := args.LaunchTemplate.V, args.RemoteAccess.V
	switch {
	case live.TemplateID != "" || args.kind() == external:
		return slices.Concat(
			adoption.SameText(reference.ID.OrIf(reference.Name.Absent(), ""), live.TemplateID),
			adoption.SameText(reference.Name, live.TemplateName),
			adoption.SameText(blamed(g.external.Version.Or(""), reference.Version), live.TemplateVersion),
		)
	case g.templated:
		const fix = "asks for a launch template, and the group has none; set defaults to imported here, " +
			"and add the inputs that go into a template after this update"
		return input.Refusal.At(append(input.GivenIn(args.TemplateOptions), args.Defaults.Meta)[0], fix)
	}
	return slices.Concat(
		adoption.Same(args.DiskSize, live.DiskSize),
		adoption.SameText(ssh.KeyName.Or(""), live.SSHKey),
		adoption.SameSet(ssh.SourceGroups.Or(nil), live.SSHGroups),
	)
}

func (u upkeep) checkAdoptedUpkeep(live inventory.Group) input.Problems {
	return slices.Concat(
		adoption.Same(u.pace.MaxUnavailable, live.MaxUnavailable),
		adoption.Same(u.pace.MaxUnavailablePercentage, live.MaxUnavailablePercentage),
		adoption.SameText(u.pace.Strategy.Or("DEFAULT"), live.UpdateStrategy),
		adoption.Same(u.repair.Enabled.Or(false), live.Repair.Enabled),
		adoption.Same(u.repair.ParallelCount.Or(0), live.Repair.ParallelCount),
		adoption.Same(u.repair.ParallelPercentage.Or(0), live.Repair.ParallelPercentage),
		adoption.Same(u.repair.UnhealthyCount.Or(0), live.Repair.UnhealthyCount),
		adoption.Same(u.repair.UnhealthyPercentage.Or(0), live.Repair.UnhealthyPercentage),
	)
}
