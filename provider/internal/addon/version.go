package addon

import (
	"regexp"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
)

var versionPattern = regexp.MustCompile(`^v(\d+\.\d+)\.\d+([-+][\w.+-]+)?$`)

const notOffered = "EKS has no version of the add-on %v for Kubernetes %v; " +
	"check both with `aws eks describe-addon-versions`"

var buildPattern = regexp.MustCompile(`-eksbuild\.\d+$`)

// CheckVersion refuses what the AWS provider would, and a version that names none of EKS's builds.
func CheckVersion(version input.Value[string]) (problems input.Problems) {
	const reason = "must be a full add-on version, as in v1.19.0-eksbuild.1; leave it out to get the newest"
	switch {
	case !version.Known():
	case !versionPattern.MatchString(version.V):
		problems.Refuse(version, reason)
	case !buildPattern.MatchString(version.V):
		problems.RefuseIfNew(version, reason)
	}
	return problems
}

func (a spec) checkVersion(cluster clusterinfo.Info) (problems input.Problems) {
	if a.refresh.Given && a.refresh.Path != "" && cluster.Defaults().Has(defaults.HoldsNoAddonVersion) {
		problems.Add(defaults.HoldsNoAddonVersion.Warn(a.refresh))
	}
	// Only kube-proxy is numbered as Kubernetes is.
	match := versionPattern.FindStringSubmatch(a.Version.V)
	if a.name.V != KubeProxy || match == nil || !cluster.Version.Known() {
		return problems
	}
	if input.Version(match[1]).Minor() > cluster.Version.V.Minor() {
		problems.Refuse(a.Version, "is for a newer Kubernetes than the cluster's %v; "+
			"upgrade the cluster first, or leave it out", cluster.Version)
	}
	return problems
}

// resolveVersion is the version that the program gives, or else the newest when it was first needed.
func resolveVersion(
	s *component.Scope, cluster clusterinfo.Info, a spec, placed []pulumi.ResourceOption,
) memory.HeldVersion {
	if !a.Version.Absent() || a.leaveVersion {
		return memory.HeldVersion{Version: a.Version}
	}
	newest := lookup.NewestAddonVersion(s, a.name, cluster.Version)
	s.Report(a.checkOffered(newest, cluster.Version))
	if cluster.Defaults().Has(defaults.HoldsNoAddonVersion) {
		return memory.HeldVersion{Version: newest}
	}
	choice := memory.AddonChoice{Name: a.name, Kubernetes: cluster.Version, Refresh: a.refresh}
	hold := memory.AddonVersion(a.child, choice, newest)
	if a.mayBeInstalled {
		placed = append(slices.Clip(placed), cluster.SharedAliases(true, hold.Name()))
	}
	return memory.Recall(s, hold, placed...)
}

func (a spec) checkOffered(newest input.Value[string], version input.Value[input.Version]) (problems input.Problems) {
	if newest.Absent() {
		problems.Refuse(a.blame("version"), notOffered, a.name, version)
	}
	return problems
}

// RecallRefresh keeps the last addonRefresh, so that removing the input moves no add-on.
func RecallRefresh(s *component.Scope, given input.Value[string], set defaults.Set) input.Value[string] {
	if set.Has(defaults.HoldsNoAddonVersion) {
		return given
	}
	return memory.RecallLasting(s, memory.AddonRefresh, given)
}
