package nodegroup

import (
	"fmt"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// roll is what a managed group is sent to launch, once that has been compared with the group that runs.
type roll struct {
	template launchtemplate.Reference
	release  input.Value[string]
	// keepsPin means that a new template version replaces the group.
	keepsPin bool
}

// rollRequest is what decides that.
type rollRequest struct {
	group    managedGroup
	nodeRole role.Role
	template launchtemplate.Reference
	// refreshes means that imageRefresh has changed, and isRenamed that the group's name or cluster has.
	refreshes, isRenamed bool
	clusterVersion       input.Value[input.Version]
}

// resolveRoll asks for the running group only if the edit may move its image or its template.
func resolveRoll(s *component.Scope, r rollRequest, failure recovery) roll {
	g, last := r.group, findLastManaged(s)
	mayMove := !input.Equal(r.template.Version, component.Previous[ManagedOutputs](s).TemplateVersion)
	mayLosePin := g.releaseVersion.Given && g.hasTemplate() && (mayMove || state.AfterFailure(s))
	r.refreshes = r.refreshes && !g.customImage && !g.probablyCustom && g.releaseVersion.Absent()
	if !r.refreshes && !mayLosePin && !r.template.IsBehind() {
		return roll{template: r.template, release: g.releaseVersion}
	}
	live := failure.live
	if live.Absent() {
		live = lookup.NodeGroup(s, last.cluster, last.name)
	}
	var newest input.Value[string]
	if live.Known() && (r.refreshes || mayLosePin) {
		newest = nodeimage.FindReleaseFor(s, live.V.AmiType, input.Part(live, live.V.Version))
		// What was learnt through the group's own ID would make the group depend on itself.
		newest.Deps = nil
	}
	planned, takesLatest, problems := planRoll(r, live, newest)
	if s.Report(problems); takesLatest {
		planned.template = launchtemplate.TakeLatest(s, planned.template)
	}
	return planned
}

// planRoll also reports whether the group is to take the tags that wait in its template's latest version.
func planRoll(
	r rollRequest, live liveGroup, newest input.Value[string],
) (planned roll, takesLatest bool, problems input.Problems) {
	g := r.group
	planned = roll{template: r.template, release: g.releaseVersion}
	isReplaced := r.isRenamed || g.SubnetIDs.Unknown || len(g.replacedBy(live, r.nodeRole, r.template.ID)) > 0
	if !live.Known() || live.V.Status == createFailed || isReplaced || differs(g.version, live.V.Version) {
		// The nodes start anew, on the pinned release or else the newest.
		return planned, true, nil
	}
	if r.refreshes {
		if planned.release = newest; newest.Absent() {
			problems.Refuse(g.ImageRefresh, "cannot find the newest release of %s; pin it in releaseVersion",
				live.V.AmiType)
		}
	}
	var liveVersion input.Value[string]
	for _, template := range live.V.LaunchTemplates {
		liveVersion = input.Of(template.Version)
	}
	if planned.release.Unknown || differs(planned.release, live.V.ReleaseVersion) {
		return planned, true, problems
	}
	if input.Equal(liveVersion, r.template.Latest) && r.template.IsBehind() {
		// An update that failed later on has moved it already.
		return planned, true, problems
	}
	// The AWS provider sends a release only when it changes, and EKS rolls a group that is sent none onto the newest.
	movesTemplate := liveVersion.Given && !input.Equal(liveVersion, r.template.Version)
	if g.releaseVersion.Given && movesTemplate && !input.Equal(newest, g.releaseVersion) {
		planned.keepsPin = true
		problems.Add(r.checkReplaceable(live, newest))
	}
	return planned, false, problems
}

func (r rollRequest) checkReplaceable(live liveGroup, newest input.Value[string]) (problems input.Problems) {
	const reason = "cannot be kept through a roll, since the AWS provider sends it only when it changes, and "
	const fix = "; change it in the same update, for example to the newest, %v"
	switch g := r.group; {
	case g.Name.Given:
		problems.Refuse(g.releaseVersion, reason+"a group with a fixed name cannot be replaced instead"+fix+
			", or give the group a new name", newest)
	case differs(input.Text(r.clusterVersion), live.V.Version):
		problems.Refuse(g.releaseVersion, reason+"EKS creates no group that is behind its cluster"+fix, newest)
	}
	return problems
}

// checkPinHeld is for a release that came out between the lookup of the newest and the roll.
func checkPinHeld(pinned, actual input.Value[string]) error {
	if input.Differ(pinned, actual) {
		return fmt.Errorf("EKS has rolled the group onto the release %v, and releaseVersion pins %v; "+
			"run `pulumi up` again, which rolls it back", actual, pinned)
	}
	return nil
}
