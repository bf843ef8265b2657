package addon

import (
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// CNIToken is the VpcCniAddon component's type.
const CNIToken = "eks:index:VpcCniAddon"

// ConstructCNI builds a VpcCniAddon that a program declares itself.
func ConstructCNI(s *component.Scope, args CNIArgs) Outputs {
	s.Register()
	cluster := clusterinfo.ByName(s, args.ClusterName, defaults.Classic)
	s.SetStrict(cluster.Defaults().Strict)
	args.Check(s.Collector)
	tags.Check(s.Collector, flatten(args.Tags))
	s.Exclusive(args.Version, args.Refresh)

	cluster.Name = args.ClusterName.After(cluster.Name.Deps...)
	cluster.Version = input.First(args.ClusterVersion, cluster.Version)
	cluster.AddonRefresh = input.First(args.Refresh, cluster.AddonRefresh)
	cluster.Tags = tags.Merge(cluster.InheritedTags(), flatten(args.Tags))
	// Removing this component must not take the network from a running cluster.
	return installCNI(s, cluster, args.CNIOptions, true, nil)
}

// Check refuses options that contradict each other.
func (o CNIOptions) Check(problems *input.Collector) {
	o.check(problems)
	problems.Exclusive(o.CNIExternalSNAT.If(o.CNIExternalSNAT.V), o.ExternalSNAT.If(o.ExternalSNAT.V))
	problems.Exclusive(o.RoleARN, o.UsePodIdentity.If(o.UsePodIdentity.V))
}

// InstallCNI fills a Cluster's own VpcCniAddon. Only what talks to Kubernetes waits for the cluster's access.
func InstallCNI(s *component.Scope, cluster clusterinfo.Info, o CNIOptions, access []urn.URN) Outputs {
	return installCNI(s, cluster, o, false, access)
}

func installCNI(s *component.Scope, cluster clusterinfo.Info, o CNIOptions, preserve bool, access []urn.URN) Outputs {
	var after []urn.URN
	a := core(cluster, CNI, o.Settings)
	a.preserve.V = a.preserve.V || preserve
	a.Configuration = o.configuration(s.Collector, cluster.Defaults())
	if input.MayBeTrue(o.UsePodIdentity) {
		managed, inline := role.CNIPermissions(s, cluster.IPv6())
		workload := role.Workload{Policies: input.Of([]string{managed}), InlinePolicy: inline}
		a.account, a.podRole = input.Of("aws-node"), role.ForPods(s, workload, cluster.Governance, cluster.Tags)
		after = append(after, EnsureAgent(s, cluster))
	}
	installed := install(s, cluster, s.Name, a, pulumi.Composite(), after...)
	if input.MayBeTrue(o.Privileged) || o.Privileged.Given && o.Privileged.Deferred() && !cluster.Defaults().HonourEveryInput {
		makePrivileged(s, o.Privileged, append(slices.Clip(access), installed.Addon.V.URN))
	}
	return installed
}

// makePrivileged patches the DaemonSet, since the add-on's configuration has no such setting.
func makePrivileged(s *component.Scope, privileged input.Value[bool], after []urn.URN) {
	container := pulumi.Map{"name": pulumi.String("aws-node"), "securityContext": pulumi.Map{"privileged": output.Bool(privileged)}}
	component.NewKubernetes(s, "kubernetes:apps/v1:DaemonSetPatch", s.Name, pulumi.Map{
		"metadata": component.SystemObject("aws-node"),
		"spec":     pulumi.Map{"template": pulumi.Map{"spec": pulumi.Map{"containers": pulumi.Array{container}}}},
	}, output.DependsOn(after...), pulumi.RetainOnDelete(true))
}

// ForNodes is what the options mean for the cluster's nodes.
func (o CNIOptions) ForNodes() clusterinfo.CNI {
	values := o.Configuration.V
	env, _ := values["env"].(map[string]any)
	return clusterinfo.CNI{
		HasOwnRole: o.UsePodIdentity,
		PrefixDelegation: input.Derive(func() bool {
			return o.PrefixDelegation.V || fmt.Sprint(env["ENABLE_PREFIX_DELEGATION"]) == "true"
		}, o.PrefixDelegation, o.Configuration),
		Windows: input.Derive(func() bool { return fmt.Sprint(values["enableWindowsIpam"]) == "true" }, o.Configuration),
	}
}
