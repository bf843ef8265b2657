package nodegroup

import (
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/autoscaling"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodewait"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/verify"
)

// managedState is what we read of a managed group's outputs.
type managedState struct {
	Name     input.Value[string] `pulumi:"nodeGroupName"`
	Release  input.Value[string] `pulumi:"releaseVersion"`
	Scaling  ScalingConfig       `pulumi:"scalingConfig"`
	Template struct {
		Version input.Value[string] `pulumi:"version"`
	} `pulumi:"launchTemplate"`
	Resources []struct {
		Groups []struct {
			Name input.Value[string] `pulumi:"name"`
		} `pulumi:"autoscalingGroups"`
	} `pulumi:"resources"`
	isNew bool
}

// buildFollowUp does what needs the engine's answer about a managed group: whether it is new, and what EKS made for it.
func buildFollowUp(
	s *component.Scope, g spec, plan managedPlan, template launchtemplate.Reference, group component.Child,
) managedState {
	made, sent, set := component.State[managedState](group), plan.group, g.defaults()
	made.isNew = group.ID().Unknown
	if all := tags.Merge(g.allTags().If(set.TagChildren), plan.scalingTags); len(all.V) > 0 {
		declareScalingGroupTags(s, g.cluster.Name, findScalingGroup(s, g.cluster, made), all)
	}
	if s.Preview() {
		s.Report(sent.checkAgainst(made, g.cluster))
	} else if step := group.Step(); step.Updated && !step.Rerun {
		s.Fail(checkPinHeld(sent.releaseVersion, made.Release))
	}
	if s.Preview() && staysOnRelease(plan, set, made) {
		nodeimage.NoteNewer(s, made.Release, nodeimage.FindNewestRelease(s, plan.image))
	}
	if verify.Child(s, group); g.Waits() {
		scalingGroup := findScalingGroup(s, g.cluster, made)
		// EKS names it after the group.
		scalingGroup.Secret = input.Join(scalingGroup, sent.Name, sent.NamePrefix).Secret
		nodewait.Await(s, g.WaitOptions, g.cluster, nodewait.Group{
			ID:           group.ID(),
			ScalingGroup: scalingGroup,
			Launch:       []input.Source{template.ID, template.Version, s.Disruptive, sent.version},
			Desired:      sent.sizes.Desired,
			Windows:      plan.image.OS.V.Traits().WindowsKernel,
		})
	}
	return made
}

func (g managedGroup) checkAgainst(state managedState, cluster clusterinfo.Info) (problems input.Problems) {
	if state.isNew && input.Differ(g.version, input.Text(cluster.Version)) {
		problems.Warn(g.Version, "EKS documents that a new group must start at the cluster's version, %v; "+
			"only one that exists can stay behind", cluster.Version)
	}
	current := state.Scaling.Desired
	outOfRange := g.sizes.Min.V > current.V || g.sizes.Max.Known() && g.sizes.Max.V < current.V
	if g.ignoreDesired && !state.isNew && current.Known() && outOfRange {
		problems.RefuseUnlessRunning(g.ScalingConfig, "leaves out the group's current size, %v, which "+
			"ignoreScalingChanges keeps, and EKS refuses that; scale the group and refresh first, "+
			"or turn ignoreScalingChanges off for one update", current)
	}
	return problems
}

// followsRelease reports whether EKS picks the group's release, and only imageRefresh moves it.
func (g managedGroup) followsRelease(set defaults.Set) bool {
	return g.merged && g.releaseVersion.Absent() && set.KeepVersions
}

// staysOnRelease reports whether a running group keeps such a release in this update.
func staysOnRelease(plan managedPlan, set defaults.Set, state managedState) bool {
	g := plan.group
	upgrading := !plan.image.OS.V.Traits().OwnReleaseNumbers && !strings.HasPrefix(state.Release.V, g.version.V)
	return g.followsRelease(set) && !state.isNew && state.Release.Known() && !upgrading
}

// findScalingGroup names the Auto Scaling group that EKS made. A preview of an update leaves it out of the state.
func findScalingGroup(s *component.Scope, cluster clusterinfo.Info, state managedState) input.Value[string] {
	name := input.Unknown[string](state.Name)
	for _, resources := range state.Resources {
		for _, group := range resources.Groups {
			name = group.Name.Expected()
		}
	}
	if !name.Unknown || state.isNew {
		return name
	}
	for _, resources := range lookup.NodeGroup(s, cluster.Name, state.Name).V.Resources {
		for _, group := range resources.AutoscalingGroups {
			name = input.Of(group.Name, name)
		}
	}
	return name
}

// declareScalingGroupTags puts tags where Cluster Autoscaler learns how to scale from zero.
func declareScalingGroupTags(s *component.Scope, cluster, group input.Value[string], all tags.Tags) {
	tags.Each(all, func(key, value input.Value[string]) {
		name, alias := component.NameAfter(s.Name+"-tag", key)
		component.New(s, autoscaling.NewTag, name, &autoscaling.TagArgs{
			AutoscalingGroupName: output.String(group),
			Tag: autoscaling.TagTagArgs{
				Key:   output.String(key),
				Value: output.String(value),
				// The launch template tags the instances.
				PropagateAtLaunch: pulumi.Bool(false),
			},
		}, alias, tags.RetainIfSetByEKS(key, cluster))
	})
}
