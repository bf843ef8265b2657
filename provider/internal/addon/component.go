package addon

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/hold"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// Construct builds the Addon component.
func Construct(s *component.Scope, args Args) Outputs {
	cluster := clusterinfo.Resolve(s, args.Target)
	// A name that is written out leads to the Cluster only through dependsOn, which must not move the add-on.
	if cluster.Component == "" || args.Cluster.Absent() && len(args.ClusterName.Deps) == 0 {
		s.Register()
	} else {
		// pulumi-eks puts the component under its cluster, whatever parent the program gave it.
		s.Register(pulumi.Parent(output.Resource(cluster.Component)))
		s.AWSProvider = input.First(s.AWSProvider, cluster.AWSProvider)
	}
	set := cluster.Defaults()
	args.check(s)

	a := spec{
		Settings: args.Settings, name: args.Name, preserve: args.Preserve,
		refresh:      input.First(args.Refresh, cluster.AddonRefresh),
		tags:         tags.Merge(cluster.InheritedTags(), flatten(args.Tags)),
		leaveVersion: !set.HoldVersions,
	}
	if a.name.V == CoreDNS && set.ManageCoreAddons {
		a.preserve = a.preserve.Or(true)
	}
	// A configuration is remembered only once EKS has taken it, since some add-ons take none.
	wasConfigured := func(now bool) bool { return set.HonourEveryInput && hold.Ever(s, s.Name+"-configured", now) }
	if !a.Configuration.Absent() {
		defer wasConfigured(true)
	} else if wasConfigured(false) {
		a.resetConfiguration()
	}
	var after []urn.URN
	if workload := args.PodIdentity; !workload.Absent() {
		a.account, a.podRole = workload.V.ServiceAccount, role.ForPods(s, workload.V, args.Over(cluster.Governance), a.tags)
		after = append(after, EnsureAgent(s, cluster))
	}
	if !slices.Contains([]string{CNI, KubeProxy, Agent}, args.Name.V) {
		after = append(after, awaitNodes(s, cluster))
	}
	return install(s, cluster, s.Name, a, pulumi.Composite(), after...)
}

func (args Args) check(s *component.Scope) {
	args.Settings.check(s.Collector)
	args.CheckGovernance(s.Collector)
	tags.Check(s.Collector, flatten(args.Tags))
	s.Exclusive(args.Version, args.Refresh)
	s.Exclusive(args.RoleARN, args.PodIdentity)
	if args.PodIdentity.Given {
		args.PodIdentity.V.Check(s.Collector)
	}
	if args.PodIdentity.Absent() || args.PodIdentity.V.RoleARN.Given {
		args.RefuseUnused(s.Collector)
	}
}

func (settings Settings) check(problems *input.Collector) {
	CheckVersion(problems, settings.Version)
	role.CheckARN(problems, settings.RoleARN)
}

func flatten(loose looseTags) tags.Tags {
	return tags.Merge(append(loose.V.Simple.V, loose.V.Object)...)
}
