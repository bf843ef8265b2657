package addon

import (
	"regexp"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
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
		problems.RefuseUnlessRunning(version, reason)
	}
	return problems
}

func (a spec) checkVersion(cluster clusterinfo.Info) (problems input.Problems) {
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

// resolve makes the choices about an add-on of the component's own.
func resolve(s *component.Scope, cluster clusterinfo.Info, a spec) spec {
	a.chosen = resolveVersion(s, cluster, a)
	return resolveRemake(s, a)
}

// resolveVersion is the version that the program gives, or else the newest when it was first needed.
func resolveVersion(s *component.Scope, cluster clusterinfo.Info, a spec) input.Value[string] {
	today := resolveNewest(s, cluster, a)
	if today.For.Absent() {
		return today.Value
	}
	return state.Choose(s, state.AddonVersion.Of(a.child), today.For, today.Value)
}

// resolveNewest is the version that would be chosen today. It is for nothing if it is not to be kept.
func resolveNewest(s *component.Scope, cluster clusterinfo.Info, a spec) state.Choice {
	if !a.Version.Absent() || a.leaveVersion {
		return state.Choice{Value: a.Version}
	}
	newest := input.First(a.installed, lookup.NewestAddonVersion(s, a.name, cluster.Version))
	s.Report(a.checkOffered(newest, cluster.Version))
	purpose := state.Purpose(a.name, input.Text(cluster.Version), a.refresh)
	return state.Choice{For: purpose.If(cluster.Defaults().KeepVersions), Value: newest}
}

func (a spec) checkOffered(newest input.Value[string], version input.Value[input.Version]) (problems input.Problems) {
	if newest.Absent() {
		problems.Refuse(a.blame("version"), notOffered, a.name, version)
	}
	return problems
}

// ResolveRefresh keeps the last addonRefresh, so that removing the input moves no add-on.
func ResolveRefresh(s *component.Scope, given input.Value[string], set defaults.Set) input.Value[string] {
	if !set.KeepVersions {
		return given
	}
	return state.Lasting(s, state.AddonRefresh, given)
}
