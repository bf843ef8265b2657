package addon

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// CNIToken is the VpcCniAddon component's type.
const CNIToken = "eks:index:VpcCniAddon"

// ConstructCNI builds a VpcCniAddon that a program declares itself.
func ConstructCNI(s *component.Scope, args CNIArgs) Outputs {
	s.Register()
	cluster := clusterinfo.ResolveWithAWS(s, args.ClusterName, func(s *component.Scope) clusterinfo.Info {
		return clusterinfo.ResolveName(s, args.ClusterName, defaults.Classic)
	})
	cluster.Enforce(s)
	cluster.FollowRenames(s)
	s.Report(args.check(), checkTagCount(cluster, args.Tags))

	args, ignored := classic.PlanInputs(cluster.Defaults(), args)
	args.Refresh = ResolveRefresh(s, args.Refresh, cluster.Defaults())
	s.Report(ignored)
	return BuildCNI(s, args.over(cluster), args.CNIOptions, nil)
}

func (args CNIArgs) check() (problems input.Problems) {
	problems.Add(args.Check(), tags.Check(flatten(args.Tags)))
	problems.Exclusive(args.Version, args.Refresh)
	return problems
}

// Check refuses options that contradict each other.
func (o CNIOptions) Check() input.Problems {
	problems := o.check()
	problems.Exclusive(input.IfTrue(o.CNIExternalSNAT), input.IfTrue(o.ExternalSNAT))
	problems.Exclusive(o.RoleARN, input.IfTrue(o.UsePodIdentity))
	return problems
}

// over lets the component's own inputs stand in for the cluster's.
func (args CNIArgs) over(cluster clusterinfo.Info) clusterinfo.Info {
	cluster.Name = args.ClusterName.After(cluster.Name.Deps...)
	cluster.Version = input.First(args.ClusterVersion, cluster.Version)
	cluster.AddonRefresh = input.First(args.Refresh, cluster.AddonRefresh)
	cluster.Tags = tags.Merge(cluster.InheritedTags(), flatten(args.Tags))
	return cluster
}

// cniAccount is the name of the CNI's service account, DaemonSet and container.
const cniAccount = "aws-node"

type cniPlan struct {
	spec
	// privileged is absent unless the DaemonSet needs a patch.
	privileged input.Value[bool]
}

func planCNI(child string, options CNIOptions, cluster clusterinfo.Info) (cni cniPlan, problems input.Problems) {
	set := cluster.Defaults()
	cni.spec = planCore(cluster, child, CNI, options.Settings)
	cni.Configuration, problems = planConfiguration(options, set)
	cni.account = input.Of(cniAccount).If(input.MayBeTrue(options.UsePodIdentity))
	countsAsOn, _ := classic.CountsAsSet(set, options.Privileged)
	cni.privileged = options.Privileged.If(input.MayBeTrue(options.Privileged) || countsAsOn)
	return cni, problems
}

// BuildCNI fills a VpcCniAddon. Only what talks to Kubernetes waits for the cluster's access.
func BuildCNI(s *component.Scope, cluster clusterinfo.Info, options CNIOptions, granted []urn.URN) Outputs {
	cni, problems := planCNI(s.Name, options, cluster)
	if s.Report(problems); s.Type == CNIToken {
		// Removing one that the program declares itself must not take the network from a running cluster.
		cni.preserve = input.Of(true)
	}
	cni.spec = resolve(s, cluster, cni.spec)
	if cni.account.Given {
		permissions := role.Permissions{
			Policies:     input.Of([]string{role.CNIPolicy}),
			InlinePolicy: role.CNIPolicyForIPv6(lookup.Partition(s)).If(cluster.IPv6()),
		}
		cni.podRole = role.BuildForPods(s, permissions, cluster.Governance, cluster.Tags)
		cni.after = []urn.URN{EnsureAgent(s, cluster)}
	}
	installed := build(s, cluster, cni.spec)
	s.Report(cni.checkUnpatched(state.Privileged.Last(s)))
	if !cni.privileged.Absent() {
		state.Privileged.Set(s, true)
		declarePrivileged(s, cni.privileged, append(slices.Clip(granted), installed.Addon.V.URN))
	}
	return installed
}

// checkUnpatched is needed because the patch is retained: deleting it would take fields from EKS's DaemonSet.
func (cni cniPlan) checkUnpatched(patched bool) (problems input.Problems) {
	if patched && cni.privileged.Absent() {
		problems.Warn(cni.privileged, "is off, but the CNI stays privileged until you remove the setting "+
			"with `kubectl edit daemonset aws-node -n kube-system`")
	}
	return problems
}

// declarePrivileged patches the DaemonSet, since the add-on's configuration has no such setting.
func declarePrivileged(s *component.Scope, privileged input.Value[bool], after []urn.URN) {
	container := pulumi.Map{
		"name":            pulumi.String(cniAccount),
		"securityContext": pulumi.Map{"privileged": output.Bool(privileged)},
	}
	component.NewKubernetes(s, "kubernetes:apps/v1:DaemonSetPatch", s.Name, pulumi.Map{
		"metadata": component.SystemObject(cniAccount),
		"spec":     pulumi.Map{"template": pulumi.Map{"spec": pulumi.Map{"containers": pulumi.Array{container}}}},
	}, output.DependsOn(after...), pulumi.RetainOnDelete(true))
}
