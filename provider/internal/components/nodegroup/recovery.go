package nodegroup

import (
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/autoscaling"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/verify"
)

// This file has the update after a failure do the work again, and undo no more than was done.

const createFailed = "CREATE_FAILED"

// savedManaged is a managed group as the stack has it, which after a failure may be as AWS never had it.
type savedManaged struct {
	managedState
	ID      input.Value[string] `pulumi:"id"`
	Cluster input.Value[string] `pulumi:"clusterName"`
	Version input.Value[string] `pulumi:"version"`
}

// recovery compares that with AWS. It is zero if the last update finished.
type recovery struct {
	saved savedManaged
	live  liveGroup
}

func findRecovery(s *component.Scope) recovery {
	saved := verify.FindAttempt[savedManaged](s, managedToken, s.Name)
	// The AWS provider leaves a name that it made up out of a failed group's outputs, but for its ID.
	return recovery{saved, lookup.NodeGroup(s, saved.Cluster, input.First(saved.Name, splitID(saved.ID).name))}
}

// failedARN is absent unless EKS failed to create the stack's group.
func (r recovery) failedARN() input.Value[string] {
	return input.Part(r.live, r.live.V.Arn).If(r.live.V.Status == createFailed)
}

// resolveRemake has a failed group made again.
func resolveRemake(s *component.Scope, g managedGroup, r recovery, namesake liveGroup) managedGroup {
	if failures := verify.Failures(s, s.Name, r.failedARN()); g.trigger != "" {
		g.trigger += failures
	}
	deleteFirst, problems := r.planDeleteFirst(g.Name, namesake)
	s.Report(problems)
	g.deleteFirst = deleteFirst
	return g
}

// planDeleteFirst is true for a failed group with a fixed name, which two groups cannot share.
// A killed update may have left such a group outside the stack.
func (r recovery) planDeleteFirst(name input.Value[string], namesake liveGroup) (first bool, problems input.Problems) {
	first = r.failedARN().Given && name.V == r.live.V.NodeGroupName
	if namesake.V.Status == createFailed && !first {
		problems.Refuse(name, "is taken by a group that EKS failed to create, and that is not in the stack; "+
			"delete that one with `aws eks delete-nodegroup`, or choose another name")
	}
	return first, problems
}

// planUnsent lists what the stack wrongly says has changed, although AWS has what the program asks for. That is left
// alone: the AWS provider would otherwise change it "back", which rolls the nodes.
func (r recovery) planUnsent(g managedGroup, template launchtemplate.Reference) (paths []string) {
	add := func(path string, wanted, saved input.Value[string], live string) {
		if input.Equal(wanted, input.Of(live)) && input.Differ(wanted, saved) {
			paths = append(paths, path)
		}
	}
	add("version", g.version, r.saved.Version, r.live.V.Version)
	add("releaseVersion", g.releaseVersion, r.saved.Release, r.live.V.ReleaseVersion)
	for _, live := range r.live.V.LaunchTemplates {
		wanted := template.Version.If(template.ID.V == live.Id)
		add("launchTemplate.version", wanted, r.saved.Template.Version, live.Version)
	}
	return paths
}

// findFailedFleet describes a self-managed group after a failure. It is zero otherwise.
func findFailedFleet(s *component.Scope) lookup.LiveFleet {
	// The failed update may have made a replacement, which is then the one that this update changes.
	attempt := verify.FindAttempt[scalingStep](s, scalingToken, s.Name)
	name := input.First(attempt.Name, FindLastScalingGroup(s)).If(state.AfterFailure(s))
	return lookup.ForCheck(s, input.Path(s.Name), func(s *component.Scope) input.Value[lookup.LiveFleet] {
		return lookup.Fleet(s, name)
	}).V
}

// findLeavesCluster reports whether a self-managed group is in another cluster, perhaps only after a failed move.
func findLeavesCluster(s *component.Scope, cluster clusterinfo.Info, failed lookup.LiveFleet) bool {
	owner := tags.Ownership(cluster.Name)
	isOwner := func(tag autoscaling.GetGroupTag) bool { return owner.V[tag.Key] != "" }
	return cluster.IsNewTo(s) || len(failed.Group.Tags) > 0 && !slices.ContainsFunc(failed.Group.Tags, isOwner)
}

// resolveRestarts counts one more if the failed update gave the group a new version, and its roll never began or has
// stopped. The AWS provider starts a roll only with another version.
func resolveRestarts(s *component.Scope, g scalingGroup, live lookup.LiveFleet) int {
	restarts := state.RestartedRolls.Last(s)
	if g.refresh != nil && verify.IsRollStalled(s, live) {
		restarts++
	}
	if restarts > 0 {
		state.RestartedRolls.Set(s, restarts)
	}
	return restarts
}

// The inputs of an Auto Scaling group whose change has the AWS provider start an instance refresh.
const (
	plainTemplate, plainVersion = "launchTemplate.name", "launchTemplate.version"

	mixedTemplate     = "mixedInstancesPolicy.launchTemplate.launchTemplateSpecification.launchTemplateId"
	mixedVersion      = "mixedInstancesPolicy.launchTemplate.launchTemplateSpecification.version"
	mixedTypes        = "mixedInstancesPolicy.launchTemplate.overrides"
	mixedDistribution = "mixedInstancesPolicy.instancesDistribution"
)

var launchPaths = []string{plainTemplate, plainVersion, mixedTemplate, mixedVersion, mixedTypes, mixedDistribution}

// planUnsent is recovery.planUnsent for a self-managed group.
func (g scalingGroup) planUnsent(live lookup.Launch, template launchtemplate.Reference) []string {
	switch hasIt := live.TemplateID == template.ID.V && input.Equal(template.Version, input.Of(live.Version)); {
	case !hasIt || live.IsMixed() != (g.mix != nil):
		return nil
	case g.mix == nil:
		return []string{plainVersion}
	case g.mix.isThatOf(live):
		return []string{mixedVersion, mixedTypes, mixedDistribution}
	}
	return []string{mixedVersion}
}

func (mix instanceMix) isThatOf(live lookup.Launch) bool {
	has := live.Distribution
	return mix.types.Known() && slices.Equal(mix.types.V, live.Types) &&
		input.Equal(mix.OnDemandBase, input.Of(has.OnDemandBaseCapacity)) &&
		input.Equal(mix.OnDemandPercentage, input.Of(has.OnDemandPercentageAboveBaseCapacity)) &&
		input.Equal(mix.SpotAllocationStrategy, input.Of(has.SpotAllocationStrategy)) &&
		input.Equal(mix.MaxPrice.Or(""), input.Of(has.SpotMaxPrice))
}
