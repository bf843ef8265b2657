// Package addon installs EKS add-ons: a Cluster's own, and the Addon and VpcCniAddon components.
package addon

import (
	"regexp"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/hold"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// The add-ons that a Cluster looks after.
const (
	CNI       = "vpc-cni"
	KubeProxy = "kube-proxy"
	CoreDNS   = "coredns"
	Agent     = "eks-pod-identity-agent"
)

// spec is one add-on, with every default but its version's applied.
type spec struct {
	Settings
	name     input.Value[string]
	refresh  input.Value[string]
	preserve input.Value[bool]
	tags     tags.Tags
	// account and podRole are the pod identity association, if there is one.
	account, podRole input.Value[string]
	// leaveVersion sends no version unless one is given, so that EKS picks its default and keeps it.
	leaveVersion bool
}

// core applies the defaults of a Cluster's own add-ons, which take over the copies that EKS installs.
func core(cluster clusterinfo.Info, name string, settings Settings) spec {
	settings.OnCreate, settings.OnUpdate = settings.OnCreate.Or("OVERWRITE"), settings.OnUpdate.Or("OVERWRITE")
	a := spec{
		Settings: settings, name: input.Of(name), refresh: cluster.AddonRefresh, tags: cluster.Tags,
		preserve: input.Of(!cluster.Defaults().ManageCoreAddons),
	}
	if cluster.Defaults().HonourEveryInput {
		a.resetConfiguration()
	}
	return a
}

// resetConfiguration sends an empty configuration in place of none, for which the AWS provider would keep the old one.
// Not every add-on takes a configuration, so this is only for those known to.
func (a *spec) resetConfiguration() { a.Configuration = a.Configuration.Or(map[string]any{}) }

func settingsOf(options clusterinfo.AddonOptions) Settings {
	return Settings{AddonSettings: options.AddonSettings, Version: options.Version}
}

// InstallCore installs kube-proxy or CoreDNS under a Cluster.
func InstallCore(s *component.Scope, cluster clusterinfo.Info, name string, options clusterinfo.AddonOptions, after ...urn.URN) urn.URN {
	return install(s, cluster, s.Name+"-"+name, core(cluster, name, settingsOf(options)), pulumi.Composite(), after...).Addon.V.URN
}

var versionPattern = regexp.MustCompile(`^v(\d+\.\d+)\.\d+`)

// CheckVersion refuses what the AWS provider would.
func CheckVersion(problems *input.Collector, version input.Value[string]) {
	if version.Known() && !versionPattern.MatchString(version.V) {
		problems.Refuse(version, "must be a full add-on version, as in v1.19.0-eksbuild.1; leave it out to get the newest")
	}
}

type installedKey struct{ cluster, addon string }

// install registers an add-on. The placed option gives it and its Hold their parent and provider.
func install(s *component.Scope, cluster clusterinfo.Info, name string, a spec, placed pulumi.ResourceOption, after ...urn.URN) Outputs {
	if a.name.Known() && cluster.Key() != "" {
		mine := new(name)
		if first := component.Once(s, installedKey{cluster.Key(), a.name.V}, func() *string { return mine }); first != mine && s.Err() == nil {
			s.Refuse(input.First(a.name.If(a.name.Path != ""), input.Of("", input.Path("cluster"))),
				"the add-on %v is declared twice, as %s and as %s; remove one, or set enabled: false in the Cluster's options for it", a.name, *first, name)
		}
	}
	version := pickVersion(s, cluster, name, a, placed)
	created := component.New(s, eks.NewAddon, name, &eks.AddonArgs{
		ClusterName:              output.String(cluster.Name),
		AddonName:                output.String(a.name),
		AddonVersion:             output.String(version),
		ConfigurationValues:      output.String(input.Map(a.Configuration, func(values map[string]any) string { return output.JSON(values) })),
		ResolveConflictsOnCreate: output.String(a.OnCreate),
		ResolveConflictsOnUpdate: output.String(a.OnUpdate),
		ServiceAccountRoleArn:    output.String(a.RoleARN),
		Preserve:                 output.Bool(a.preserve),
		Tags:                     output.StringMap(a.tags),
		PodIdentityAssociations: output.Block[eks.AddonPodIdentityAssociationArrayInput](!a.podRole.Absent(), eks.AddonPodIdentityAssociationArray{
			eks.AddonPodIdentityAssociationArgs{ServiceAccount: output.String(a.account), RoleArn: output.String(a.podRole)},
		}),
	}, placed, output.DependsOn(after...))
	return Outputs{Addon: created.Ref(), Version: input.First(version, component.State[Outputs](created).Version).Or("")}
}

func pickVersion(s *component.Scope, cluster clusterinfo.Info, name string, a spec, placed pulumi.ResourceOption) input.Value[string] {
	if a.refresh.Given && a.refresh.Path != "" && !cluster.Defaults().HoldVersions {
		s.Warn(a.refresh, "has no effect, since a classic cluster holds no add-on versions; pin one, or set defaults: secure on the cluster")
	}
	if minor := versionPattern.FindStringSubmatch(a.Version.V); a.name.V == KubeProxy && minor != nil && cluster.Version.Known() &&
		input.Version(minor[1]).Minor() > cluster.Version.V.Minor() {
		s.Refuse(a.Version, "is for a newer Kubernetes than the cluster's %v; upgrade the cluster first, or leave it out", cluster.Version)
	}
	if !a.Version.Absent() || a.leaveVersion {
		return a.Version
	}
	newest := lookup.NewestAddonVersion(s, a.name, cluster.Version)
	if newest.Absent() {
		s.Refuse(input.First(a.name.If(a.name.Path != ""), input.Of("", input.Path("version"))),
			"EKS has no version of the add-on %v for Kubernetes %v; check both with `aws eks describe-addon-versions`", a.name, cluster.Version)
	}
	if !cluster.Defaults().HoldVersions {
		return newest
	}
	key := input.Derive(func() string { return a.name.V + " " + string(cluster.Version.V) + " " + a.refresh.V }, a.name, cluster.Version, a.refresh)
	return hold.Keep(s, name+"-version", key, newest, placed)
}
