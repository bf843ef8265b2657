package nodegroup

import (
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/autoscaling"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// managedState is what we read of a managed group's outputs.
type managedState struct {
	Name      input.Value[string] `pulumi:"nodeGroupName"`
	Release   input.Value[string] `pulumi:"releaseVersion"`
	Scaling   ScalingConfig       `pulumi:"scalingConfig"`
	Resources []struct {
		Groups []struct {
			Name input.Value[string] `pulumi:"name"`
		} `pulumi:"autoscalingGroups"`
	} `pulumi:"resources"`
}

// followUp does what needs the engine's answer about a managed group: whether it is new, and what EKS made for it.
func (g *managed) followUp(created component.Child, version input.Value[string]) {
	state, isNew := component.State[managedState](created), created.ID().Unknown
	g.tagScalingGroup(state, isNew)
	if !g.s.Preview() {
		return
	}
	if isNew && input.Differ(version, input.Text(g.cluster.Version)) {
		g.s.Warn(g.Version, "EKS documents that a new group must start at the cluster's version, %v; only one that exists can stay behind", g.cluster.Version)
	}
	sizes, current := g.a.ScalingConfig.V.fit(), state.Scaling.Desired
	if g.IgnoreScalingChanges.V && !isNew && current.Known() && (sizes.Min.V > current.V || sizes.Max.Known() && sizes.Max.V < current.V) {
		g.s.RefuseIfStrict(g.a.ScalingConfig, "leaves out the group's current size, %v, which ignoreScalingChanges keeps, and EKS refuses that; "+
			"scale the group and refresh first, or turn ignoreScalingChanges off for one update", current)
	}
	upgrading := g.image.os.V != nodeos.Bottlerocket && !strings.HasPrefix(state.Release.V, version.V)
	if !isNew && !upgrading && g.merged && g.set.HoldVersions && g.a.ReleaseVersion.Absent() && state.Release.Known() {
		g.mentionNewer(state.Release, lookup.PublicParameter(g.s, g.stockParameter(nodeos.Variant.ReleaseParameter)))
	}
}

// tagScalingGroup tags the Auto Scaling group that EKS made, where Cluster Autoscaler learns how to scale from zero.
func (g *managed) tagScalingGroup(state managedState, isNew bool) {
	all := tags.Merge(g.ownTags(), g.AutoScalingGroupTags)
	if len(all.V) == 0 {
		return
	}
	name := input.Unknown[string](state.Name)
	for _, resources := range state.Resources {
		for _, group := range resources.Groups {
			name = group.Name.Expected()
		}
	}
	if name.Unknown && !isNew {
		for _, resources := range lookup.NodeGroup(g.s, g.cluster.Name, state.Name).V.Resources {
			for _, group := range resources.AutoscalingGroups {
				name = input.Of(group.Name, name)
			}
		}
	}
	tags.Each(all, func(key, value input.Value[string]) {
		child, alias := component.NameAfter(g.s.Name+"-tag", key)
		component.New(g.s, autoscaling.NewTag, child, &autoscaling.TagArgs{
			AutoscalingGroupName: output.String(name),
			// The launch template tags the instances.
			Tag: autoscaling.TagTagArgs{Key: output.String(key), Value: output.String(value), PropagateAtLaunch: pulumi.Bool(false)},
		}, alias)
	})
}
