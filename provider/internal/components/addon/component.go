package addon

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/kubename"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/irsa"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/ordering"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Construct builds the Addon component.
func Construct(s *component.Scope, args Args) Outputs {
	cluster := args.Resolve(lookup.Offline(s))
	if parent := planParent(args.Target, cluster); parent == "" {
		s.Register()
	} else {
		// The program did not choose this parent, so the Cluster's protect is not meant for the add-on.
		s.Register(pulumi.Parent(output.Resource(parent)), pulumi.Protect(s.Protected))
		s.AWSProvider = input.First(s.AWSProvider, cluster.AWSProvider)
	}
	cluster = clusterinfo.Resolve(s, args.Target, args.OwnDefaults)
	args, ignored := classic.PlanInputs(cluster.Defaults(), args)
	s.Report(ignored, args.check(), args.checkNamespace(s.AWS, state.AddonNamespace.Last(s)))
	state.AddonNamespace.Set(s, args.Namespace.V.Name)
	args.Refresh = ResolveRefresh(s, args.Refresh, cluster.Defaults())

	a := resolveAdopted(s, cluster, args, planAddon(s.Name, args, cluster))
	lookAhead(s, cluster, a.name.If(!a.leaveVersion))
	s.Report(args.checkCredentials(cluster, s.DependsOn), checkTagCount(cluster, args.Tags))
	resets := cluster.Defaults().ResetDropped
	state.Configuring.Set(s, resets && !a.Configuration.Absent())
	if resets && state.Ever(s, state.Configured, findConfigured(s, cluster, a)) {
		a = a.withEmptyConfiguration()
	}
	a = resolve(s, cluster, a)
	if workload := planWorkload(args, cluster); !workload.Absent() {
		a = buildRole(s, cluster, args, a, workload.V)
	}
	if needsNodes(args.Name.V) {
		ordering.AwaitNodes(s, cluster)
	}
	outputs := build(s, cluster, a)
	// A configuration is remembered only once EKS has taken it, since some add-ons take none.
	state.Ever(s, state.Configured, resets && !a.Configuration.Absent())
	return outputs
}

// findConfigured reports whether EKS took a configuration from an update that was killed before it could store so.
func findConfigured(s *component.Scope, cluster clusterinfo.Info, a spec) bool {
	inDoubt := a.Configuration.Absent() && state.Configuring.Last(s) && !state.Configured.Last(s)
	return inDoubt && lookup.Addon(s, cluster.Name, a.name.V).V.ConfigurationValues != ""
}

// buildRole gives the add-on the role of a workload, through Pod Identity or IRSA.
func buildRole(s *component.Scope, cluster clusterinfo.Info, args Args, a spec, workload role.Workload) spec {
	if !args.IRSA.V {
		LookAheadForAgent(s, cluster)
	}
	account := irsa.Account{Namespace: args.namespace(), Name: workload.ServiceAccount, Wanted: args.IRSA}
	workload.Trust = irsa.ResolveTrust(s, cluster, account)
	roleARN := role.BuildForPods(s, workload.Permissions, args.Over(cluster.Governance), a.tags)
	if args.IRSA.V {
		a.RoleARN = roleARN
		return a
	}
	a.account, a.podRole = workload.ServiceAccount, roleARN
	a.after = append(a.after, EnsureAgent(s, cluster))
	return a
}

// planParent puts the component under its Cluster, as pulumi-eks does, whatever parent the program gave it.
// A name that is written out leads to the Cluster only through dependsOn, which must not move the add-on.
func planParent(target clusterinfo.Target, cluster clusterinfo.Info) urn.URN {
	if target.Cluster.Absent() && len(target.ClusterName.Deps) == 0 {
		return ""
	}
	return cluster.Component
}

func planAddon(child string, args Args, cluster clusterinfo.Info) spec {
	set := cluster.Defaults()
	// Removing the component must not take the cluster's DNS.
	preserved := args.Name.V == CoreDNS && set.TrackCoreAddons
	return spec{
		Settings:     args.Settings,
		child:        child,
		name:         args.Name,
		refresh:      input.First(args.Refresh, cluster.AddonRefresh),
		preserve:     args.Preserve.OrIf(preserved, true),
		tags:         tags.Merge(cluster.InheritedTags(), flatten(args.Tags)),
		namespace:    args.Namespace.V.Name,
		leaveVersion: !set.KeepVersions,
		// A PodIdentity may have found this agent, and cannot know that it is about to go.
		retain: args.Name.V == Agent && args.Preserve.Absent(),
	}
}

// needsNodes is false for the add-ons that run on every node, which are ready with none.
func needsNodes(name string) bool { return !slices.Contains([]string{CNI, KubeProxy, Agent}, name) }

func (args Args) check() (problems input.Problems) {
	problems.Add(args.Settings.check(), args.CheckGovernance(), tags.Check(flatten(args.Tags)))
	problems.Exclusive(args.Version, args.Refresh)
	problems.Add(args.checkRole())
	if args.PodIdentity.Given {
		problems.Add(args.PodIdentity.V.Check())
	}
	if args.PodIdentity.Absent() && !args.CreateRole.V || args.PodIdentity.V.RoleARN.Given {
		problems.Add(args.CheckUnused())
	}
	return problems
}

func (args Args) checkNamespace(aws component.AWS, last input.Value[string]) input.Problems {
	now := args.Namespace.V.Name
	problems := awsversion.Check(aws, awsversion.AddonNamespace, args.Namespace.Meta)
	problems.Add(kubename.CheckNamespace(now))
	if last.Given && args.Namespace.Absent() {
		problems.Refuse(args.Namespace, "cannot be removed, since the AWS provider would keep the add-on in %v; "+
			"name its usual namespace, such as kube-system", last)
	}
	if input.Differ(last, now) && args.Preserve.V {
		problems.Warn(now, "replaces the add-on, and preserve leaves the old copy running in %v; "+
			"turn preserve off first", last)
	}
	return problems
}

func (settings Settings) check() input.Problems {
	return slices.Concat(CheckVersion(settings.Version), role.CheckARN(settings.RoleARN))
}

func checkTagCount(cluster clusterinfo.Info, given looseTags) input.Problems {
	return tags.CheckRoom("the add-on", 0, cluster.InheritedTags(), flatten(given))
}

func flatten(loose looseTags) tags.Tags {
	return tags.Merge(append(loose.V.Simple.V, loose.V.Object)...)
}
