package nodegroup

import (
	"strconv"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/autoscaling"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/impact"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

const (
	spot = "SPOT"
	// maxHealthyRange is how far apart Auto Scaling lets a refresh's two percentages be.
	maxHealthyRange = 100
	// drainSeconds is how long a node waits for the termination handler by default.
	drainSeconds = 300
)

// scalingGroup is the plan of a self-managed group's Auto Scaling group.
type scalingGroup struct {
	size
	subnets     input.Value[[]string]
	warmup      input.Value[int]
	rebalance   input.Value[bool]
	hookTimeout input.Value[int]
	// outlastsFailures lets the wait for capacity go on after a failed launch. A lasting failure still times out.
	outlastsFailures input.Value[bool]
	tags             input.Value[[]autoscaling.GroupTag]
	// refresh and mix are nil where there is none.
	refresh *refreshPace
	mix     *instanceMix
	// leavesCluster replaces the group, so that its instances go before their access to the old cluster does.
	leavesCluster bool
}

func (g scalingGroup) checkAuthorityArrives(edits impact.Edits, at input.Source) (problems input.Problems) {
	if g.refresh == nil && edits.Has(impact.Authority) {
		problems.Warn(at, "keeps the cluster's new certificate authority from the running nodes; "+
			"replace them before EKS activates it, with `aws autoscaling start-instance-refresh`")
	}
	return problems
}

// refreshPace has the preferences of an instance refresh.
type refreshPace struct {
	MinHealthy input.Value[int]    `pulumi:"minHealthyPercentage"`
	MaxHealthy input.Value[int]    `pulumi:"maxHealthyPercentage"`
	Warmup     input.Value[string] `pulumi:"instanceWarmup"`
}

// instanceMix is a mixed instances policy.
type instanceMix struct {
	InstancesDistribution
	types    input.Value[[]string]
	MaxPrice input.Value[string] `pulumi:"spotMaxPrice"`
}

// content is all that an edit of the policy can change.
func (mix *instanceMix) content() []any {
	if mix == nil {
		return nil
	}
	return []any{*mix, mix.types}
}

func (o SelfManagedOptions) usesSpot() bool {
	return o.CapacityType.V == spot || !o.SpotPrice.Absent() || !o.Distribution.Absent()
}

// planMix is nil for one instance type that a launch template can buy alone.
func planMix(o SelfManagedOptions, types input.Value[[]string]) *instanceMix {
	several := len(o.InstanceTypes.V) > 1 || o.InstanceTypes.Unknown && len(o.InstanceTypes.V) == 0
	if !several && o.CapacityType.V != spot && o.Distribution.Absent() {
		return nil
	}
	onDemand := 100
	if o.usesSpot() {
		onDemand = 0
	}
	given := o.Distribution.V
	return &instanceMix{
		InstancesDistribution: InstancesDistribution{
			OnDemandBase:           given.OnDemandBase.Or(0),
			OnDemandPercentage:     given.OnDemandPercentage.Or(onDemand),
			SpotAllocationStrategy: given.SpotAllocationStrategy.Or("price-capacity-optimized"),
		},
		types:    input.Distinct(types),
		MaxPrice: o.SpotPrice,
	}
}

func planRefresh(o SelfManagedOptions, pace defaults.Refresh) *refreshPace {
	given := o.InstanceRefresh.V
	if input.IsFalse(given.Enabled) {
		return nil
	}
	if pace.MaxHealthy == 0 && !given.MaxHealthyPercentage.Absent() {
		// Who sets a ceiling wants nodes launched first, whatever the cluster's defaults.
		pace = defaults.Secure.Refresh
	}
	least := o.MinRefreshPercentage.Or(pace.MinHealthy)
	usual := input.Map(least, func(least int) int { return min(pace.MaxHealthy, least+maxHealthyRange) })
	return &refreshPace{
		MinHealthy: least,
		MaxHealthy: input.First(given.MaxHealthyPercentage, usual.If(pace.MaxHealthy > 0)),
		Warmup:     input.Map(given.InstanceWarmup, strconv.Itoa),
	}
}

func (g spec) planScalingGroupTags(own tags.Tags) (_ input.Value[[]autoscaling.GroupTag], problems input.Problems) {
	cluster, given := g.cluster, tags.Merge(g.allTags(), own)
	ownership := tags.Ownership(cluster.Name)
	name := tags.One("Name", input.Map(cluster.Name, func(cluster string) string { return cluster + "-worker" }))

	layers := []tags.Tags{tags.Merge(name, given, ownership)}
	if classic.Is(cluster.Defaults()) {
		layers = []tags.Tags{given, ownership, name}
		problems = classic.CheckScalingGroupTags(own)
	}
	return input.Derive(func() (all []autoscaling.GroupTag) {
		for _, layer := range layers {
			for _, key := range input.Keys(layer) {
				all = append(all, autoscaling.GroupTag{Key: key, Value: layer.V[key], PropagateAtLaunch: true})
			}
		}
		return all
	}, tags.Merge(layers...)), problems
}

func declareScalingGroup(
	s *component.Scope, plan scalingGroup, template launchtemplate.Reference, unsent []string,
	options ...pulumi.ResourceOption,
) component.Child {
	sizes := plan.toSend()
	args := &autoscaling.GroupArgs{
		MinSize:                       output.Int(sizes.Min),
		DesiredCapacity:               output.Int(sizes.Desired),
		MaxSize:                       output.Int(sizes.Max),
		VpcZoneIdentifiers:            output.Strings(plan.subnets),
		DefaultInstanceWarmup:         output.Int(plan.warmup),
		CapacityRebalance:             output.Bool(plan.rebalance),
		Tags:                          output.As[autoscaling.GroupTagArrayInput](plan.tags),
		IgnoreFailedScalingActivities: output.Bool(plan.outlastsFailures),
	}
	blocks := pulumi.Map{}
	if plan.refresh != nil {
		pace := output.Encode(*plan.refresh)
		blocks["instanceRefresh"] = pulumi.Map{"strategy": pulumi.String("Rolling"), "preferences": pace}
	}
	// The version is a number, because $Latest would start no instance refresh.
	if plan.mix != nil {
		blocks["mixedInstancesPolicy"] = plan.mix.args(template)
	} else {
		args.LaunchTemplate = autoscaling.GroupLaunchTemplateArgs{
			Name:    output.String(template.Name),
			Version: output.String(template.Version),
		}
	}
	ignored := unsent
	if plan.ignoreDesired {
		ignored = append(ignored, "desiredCapacity")
	}
	if plan.leavesCluster {
		// One of them names the cluster.
		options = append(options, pulumi.ReplaceOnChanges([]string{"tags"}))
	}
	options = append(options, s.Slow(0), pulumi.IgnoreChanges(ignored))
	created := component.NewWith(s, scalingToken, s.Name, args, blocks, options...)
	if !plan.hookTimeout.Absent() {
		component.New(s, autoscaling.NewLifecycleHook, s.Name+"-terminationHook", &autoscaling.LifecycleHookArgs{
			AutoscalingGroupName: output.String(created.ID()),
			HeartbeatTimeout:     output.Int(plan.hookTimeout),
			LifecycleTransition:  pulumi.String("autoscaling:EC2_INSTANCE_TERMINATING"),
			DefaultResult:        pulumi.String("CONTINUE"),
		})
	}
	return created
}

func (mix instanceMix) args(template launchtemplate.Reference) pulumi.Map {
	overrides := input.Map(mix.types, func(types []string) (all []any) {
		for _, name := range types {
			all = append(all, map[string]any{"instanceType": name})
		}
		return all
	})
	version := pulumi.Map{"launchTemplateId": output.String(template.ID), "version": output.String(template.Version)}
	return pulumi.Map{
		"launchTemplate": pulumi.Map{
			"launchTemplateSpecification": version,
			"overrides":                   output.As[pulumi.Input](overrides),
		},
		"instancesDistribution": output.Encode(mix),
	}
}
