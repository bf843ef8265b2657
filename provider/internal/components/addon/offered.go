package addon

import (
	"fmt"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// release is an add-on's version as numbers: major, minor, patch and EKS's build.
type release [4]int

// parseRelease reports false for a version of another form.
func parseRelease(version string) (r release, ok bool) {
	_, err := fmt.Sscanf(version, "v%d.%d.%d-eksbuild.%d", &r[0], &r[1], &r[2], &r[3])
	return r, err == nil
}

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
	pinned, _ := parseRelease(a.Version.V)
	if limit, ok := parseRelease(newest.V); ok && slices.Compare(pinned[:], limit[:]) > 0 {
		problems.RefuseUnlessRunning(a.Version, "is newer than the newest for Kubernetes %v, which is %v; "+
			"use that or an earlier one", version, newest)
	}
	return problems
}

// checkStep follows https://docs.aws.amazon.com/eks/latest/userguide/managing-vpc-cni.html.
func (a spec) checkStep(running, wanted input.Value[string]) (problems input.Problems) {
	from, isRunning := parseRelease(running.V)
	to, _ := parseRelease(wanted.V)
	if step := to[1] - from[1]; isRunning && (step > 1 || step < -1) {
		problems.Warn(a.Version, "the CNI moves from %v to %v, and AWS advises one minor version at a time; "+
			"pin each minor version between them here, for one update each", running, wanted)
	}
	return problems
}
