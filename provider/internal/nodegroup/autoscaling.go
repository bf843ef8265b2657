package nodegroup

import (
	"strconv"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/autoscaling"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

func (o SelfManagedOptions) checkScaling(problems *input.Collector) {
	refresh := o.InstanceRefresh.V
	problems.Between(o.MinRefreshPercentage, 0, 100)
	problems.Between(refresh.MaxHealthyPercentage, 100, 200)
	problems.Between(o.Distribution.V.OnDemandPercentage, 0, 100)
	problems.Between(o.TerminationHook, 30, 7200)
	for _, count := range []input.Value[int]{refresh.InstanceWarmup, o.Distribution.V.OnDemandBase} {
		if count.Known() && count.V < 0 {
			problems.Refuse(count, "cannot be negative")
		}
	}
	if o.MinRefreshPercentage.Known() && refresh.MaxHealthyPercentage.V-o.MinRefreshPercentage.V > 100 {
		problems.Refuse(refresh.MaxHealthyPercentage, "may be at most 100 above minRefreshPercentage; lower it")
	}
	if input.IsFalse(refresh.Enabled) {
		problems.Exclusive(refresh.Enabled, o.MinRefreshPercentage, refresh.MaxHealthyPercentage, refresh.InstanceWarmup)
	}
	if price, err := strconv.ParseFloat(o.SpotPrice.V, 64); o.SpotPrice.Known() && (err != nil || price <= 0) {
		problems.Refuse(o.SpotPrice, `must be dollars an hour, as in "0.05"; or set capacityType to SPOT to pay up to the on-demand price`)
	}
	if o.CapacityType.Known() && o.CapacityType.V != "SPOT" {
		problems.Exclusive(o.CapacityType, o.SpotPrice)
		problems.Exclusive(o.CapacityType, o.Distribution)
	}
	if o.CapacityType.V == capacityBlock && len(o.InstanceTypes.V) > 1 {
		problems.Refuse(o.InstanceTypes, "a capacity block has one instance type; list only that one")
	}
}

// mixed reports whether the group needs a mixed instances policy, which then names the instance types.
func (g selfManaged) mixed() bool {
	several := len(g.InstanceTypes.V) > 1 || g.InstanceTypes.Unknown && len(g.InstanceTypes.V) == 0
	return several || g.CapacityType.V == "SPOT" || !g.o.Distribution.Absent()
}

func (g selfManaged) declareScalingGroup(t template, prerequisites pulumi.ResourceOption) component.Child {
	o, sizes := g.o, g.o.sizes().fit()
	args := &autoscaling.GroupArgs{
		MinSize: output.Int(sizes.Min), DesiredCapacity: output.Int(sizes.Desired), MaxSize: output.Int(sizes.Max),
		VpcZoneIdentifiers:    output.Strings(g.subnets),
		InstanceRefresh:       g.instanceRefresh(),
		DefaultInstanceWarmup: output.Int(o.InstanceWarmup),
		CapacityRebalance:     output.Bool(o.CapacityRebalance),
		Tags:                  output.As[autoscaling.GroupTagArrayInput](g.scalingGroupTags()),
	}
	// The version is a number, because $Latest would start no instance refresh.
	if g.mixed() {
		g.mix(args, t)
	} else {
		args.LaunchTemplate = autoscaling.GroupLaunchTemplateArgs{Name: output.String(t.name), Version: output.String(t.version)}
	}
	options := []pulumi.ResourceOption{prerequisites}
	if g.IgnoreScalingChanges.V {
		options = append(options, pulumi.IgnoreChanges([]string{"desiredCapacity"}))
	}
	created := component.New(g.s, autoscaling.NewGroup, g.s.Name, args, options...)
	if !o.TerminationHook.Absent() {
		component.New(g.s, autoscaling.NewLifecycleHook, g.s.Name+"-terminationHook", &autoscaling.LifecycleHookArgs{
			AutoscalingGroupName: output.String(created.ID()), HeartbeatTimeout: output.Int(o.TerminationHook),
			LifecycleTransition: pulumi.String("autoscaling:EC2_INSTANCE_TERMINATING"), DefaultResult: pulumi.String("CONTINUE"),
		})
	}
	return created
}

func (g selfManaged) mix(args *autoscaling.GroupArgs, t template) {
	distribution, onDemand := g.o.Distribution.V, 100
	if g.CapacityType.V == "SPOT" || !g.o.SpotPrice.Absent() || !g.o.Distribution.Absent() {
		onDemand = 0
		// Rebalancing starts a replacement when EC2 warns that a spot node is at risk, before it is taken.
		args.CapacityRebalance = output.Bool(g.o.CapacityRebalance.Or(true))
	}
	overrides := input.Map(input.Distinct(g.hardware.types), func(types []string) (all []autoscaling.GroupMixedInstancesPolicyLaunchTemplateOverride) {
		for _, name := range types {
			all = append(all, autoscaling.GroupMixedInstancesPolicyLaunchTemplateOverride{InstanceType: &name})
		}
		return all
	})
	args.MixedInstancesPolicy = autoscaling.GroupMixedInstancesPolicyArgs{
		LaunchTemplate: autoscaling.GroupMixedInstancesPolicyLaunchTemplateArgs{
			LaunchTemplateSpecification: autoscaling.GroupMixedInstancesPolicyLaunchTemplateLaunchTemplateSpecificationArgs{
				LaunchTemplateId: output.String(t.id), Version: output.String(t.version),
			},
			Overrides: output.As[autoscaling.GroupMixedInstancesPolicyLaunchTemplateOverrideArrayInput](overrides),
		},
		InstancesDistribution: autoscaling.GroupMixedInstancesPolicyInstancesDistributionArgs{
			OnDemandBaseCapacity:                output.Int(distribution.OnDemandBase.Or(0)),
			OnDemandPercentageAboveBaseCapacity: output.Int(distribution.OnDemandPercentage.Or(onDemand)),
			SpotAllocationStrategy:              output.String(distribution.SpotAllocationStrategy.Or("price-capacity-optimized")),
			SpotMaxPrice:                        output.String(g.o.SpotPrice),
		},
	}
}

func (g selfManaged) instanceRefresh() autoscaling.GroupInstanceRefreshPtrInput {
	refresh := g.o.InstanceRefresh.V
	if input.IsFalse(refresh.Enabled) {
		return nil
	}
	least, most := g.o.MinRefreshPercentage.Or(50), refresh.MaxHealthyPercentage
	if g.set.LaunchFirst || !most.Absent() {
		// With a floor of 100%, Auto Scaling must launch before it terminates. The range may span at most 100.
		least = g.o.MinRefreshPercentage.Or(100)
		most = input.First(most, input.Map(least, func(least int) int { return min(110, least+100) }))
	}
	return autoscaling.GroupInstanceRefreshArgs{
		Strategy: pulumi.String("Rolling"),
		Preferences: autoscaling.GroupInstanceRefreshPreferencesArgs{
			MinHealthyPercentage: output.Int(least), MaxHealthyPercentage: output.Int(most),
			InstanceWarmup: output.String(input.Map(refresh.InstanceWarmup, strconv.Itoa)),
		},
	}
}

func (g selfManaged) scalingGroupTags() input.Value[[]autoscaling.GroupTag] {
	name := tags.One("Name", input.Map(g.cluster.Name, func(cluster string) string { return cluster + "-worker" }))
	layers := []tags.Tags{tags.Merge(g.allTags(), g.AutoScalingGroupTags), tags.Ownership(g.cluster.Name), name}
	if g.set.TagEverything {
		layers = []tags.Tags{tags.Merge(name, layers[0], layers[1])}
	} else if _, named := g.AutoScalingGroupTags.V["Name"]; named {
		g.s.Warn(g.AutoScalingGroupTags.At("Name"), "is sent beside the Name tag of pulumi-eks; set defaults: secure on the cluster to let yours win")
	}
	return input.Derive(func() (all []autoscaling.GroupTag) {
		for _, layer := range layers {
			for _, key := range input.Keys(layer) {
				all = append(all, autoscaling.GroupTag{Key: key, Value: layer.V[key], PropagateAtLaunch: true})
			}
		}
		return all
	}, tags.Merge(layers...))
}
