package addon

import (
	"github.com/blang/semver"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// reportVersion compares the version to be installed with the newest, and the CNI's with the one that runs.
func reportVersion(s *component.Scope, cluster clusterinfo.Info, a spec, version input.Value[string]) {
	if a.Version.Known() {
		newest := lookup.ForCheck(s, a.Version, func(s *component.Scope) input.Value[string] {
			return lookup.NewestAddonVersion(s, a.name, cluster.Version)
		})
		s.Report(a.checkPinned(newest, cluster.Version))
	}
	if a.name.V == CNI && version.Known() && s.Preview() {
		running := lookup.ForCheck(s, a.Version, func(s *component.Scope) input.Value[string] {
			found := lookup.Addon(s, cluster.Name, CNI)
			return input.Part(found, found.V.AddonVersion)
		})
		s.Report(a.checkStep(running, version))
	}
}

// checkPinned can only set an upper bound, since no lookup lists the older versions.
func (a spec) checkPinned(newest input.Value[string], version input.Value[input.Version]) (problems input.Problems) {
	if newest.Absent() {
		problems.RefuseUnlessRunning(a.blame("version"), notOffered, a.name, version)
	}
	pinned, _ := semver.ParseTolerant(a.Version.V)
	if limit, err := semver.ParseTolerant(newest.V); err == nil && pinned.GT(limit) {
		problems.RefuseUnlessRunning(a.Version, "is newer than the newest for Kubernetes %v, which is %v; "+
			"use that or an earlier one", version, newest)
	}
	return problems
}

// checkStep follows https://docs.aws.amazon.com/eks/latest/userguide/managing-vpc-cni.html.
func (a spec) checkStep(running, wanted input.Value[string]) (problems input.Problems) {
	from, err := semver.ParseTolerant(running.V)
	to, _ := semver.ParseTolerant(wanted.V)
	if step := int(to.Minor) - int(from.Minor); err == nil && (step > 1 || step < -1) {
		problems.Warn(a.Version, "the CNI moves from %v to %v, and AWS advises one minor version at a time; "+
			"pin each minor version between them here, for one update each", running, wanted)
	}
	return problems
}
