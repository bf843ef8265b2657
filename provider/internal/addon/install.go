// Package addon installs EKS add-ons: a Cluster's own, and the Addon and VpcCniAddon components.
package addon

import (
	"cmp"
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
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
	// child is the resource's logical name, and name the add-on's in EKS.
	child     string
	name      input.Value[string]
	namespace input.Value[string]
	refresh   input.Value[string]
	preserve  input.Value[bool]
	tags      tags.Tags
	// account and podRole are the pod identity association, if there is one.
	account, podRole input.Value[string]
	// leaveVersion sends no version unless one is given, so that EKS picks its default and keeps it.
	leaveVersion bool
	after        []urn.URN
	// retain leaves the add-on in the cluster when it leaves the stack.
	retain bool
	// mayBeInstalled is set for a shared add-on that the cluster has, and the stack may have under a former name.
	mayBeInstalled bool
}

// withEmptyConfiguration sends {} in place of no configuration, for which the AWS provider would keep the old one.
// Not every add-on takes a configuration, so this is only for those known to.
func (a spec) withEmptyConfiguration() spec {
	a.Configuration = a.Configuration.Or(map[string]any{})
	return a
}

// blame is the input that names the add-on, or another for one that no input names.
func (a spec) blame(otherwise string) input.Meta { return input.Path(cmp.Or(a.name.Path, otherwise)) }

// build installs an add-on. The options give it and its Hold their parent and provider.
func build(s *component.Scope, cluster clusterinfo.Info, a spec, placed ...pulumi.ResourceOption) Outputs {
	s.Report(a.checkOnlyOne(findRival(s, cluster, a)), a.checkVersion(cluster))
	held := resolveVersion(s, cluster, a, placed)
	reportVersion(s, cluster, a, held.Version)
	// Any of the components that share an add-on may register it, so none has its history or its timeouts.
	shared := len(placed) > 0
	var past history
	if !shared {
		past = findHistory(s, cluster, a)
		placed = append(placed, s.Slow(0))
	}
	// A shared one is preserved, so making it again takes nothing away, if it may overwrite what was left.
	if past.remake || shared && a.OnCreate.V == "OVERWRITE" {
		placed = append(placed, component.RemakeIfFailed())
	}
	created := declare(s, cluster, a, held.Version, placed)

	isReplacement := (past.existed || held.Earlier) && !a.retain
	switch isCreation := created.ID().Unknown; {
	case !s.Preview():
	case isCreation && !isReplacement:
		s.Report(a.checkNotTaken(findExisting(s, cluster, a)))
	case !isCreation && past.unproven:
		s.Report(a.checkProven(past, created.Output("arn")))
	}
	if !shared {
		confirm(s, cluster, a, past, held.Version, created)
	}
	installed := component.State[Outputs](created).Version
	return Outputs{Addon: created.Ref(), Version: input.First(held.Version, installed).Or("")}
}

// findRival names the child of this deployment that came first for the same add-on, if any.
func findRival(s *component.Scope, cluster clusterinfo.Info, a spec) string {
	if !a.name.Known() || cluster.Key() == "" {
		return ""
	}
	type installed struct{ cluster, addon string }
	return component.Rival(s, installed{cluster.Key(), a.name.V}, a.child)
}

func (a spec) checkOnlyOne(rival string) (problems input.Problems) {
	if rival != "" {
		problems.Refuse(a.blame("cluster"), "the add-on %v is declared twice, as %s and as %s; "+
			"remove one, or set enabled: false in the Cluster's options for it", a.name, rival, a.child)
	}
	return problems
}

func declare(
	s *component.Scope, cluster clusterinfo.Info, a spec, version input.Value[string], placed []pulumi.ResourceOption,
) component.Child {
	configuration := input.Map(a.Configuration, func(values map[string]any) string { return output.JSON(values) })
	args := &eks.AddonArgs{
		ClusterName:              output.String(cluster.Name),
		AddonName:                output.String(a.name),
		AddonVersion:             output.String(version),
		ConfigurationValues:      output.String(configuration),
		ResolveConflictsOnCreate: output.String(a.OnCreate),
		ResolveConflictsOnUpdate: output.String(a.OnUpdate),
		ServiceAccountRoleArn:    output.String(a.RoleARN),
		Preserve:                 output.Bool(a.preserve),
		Tags:                     output.StringMap(a.tags),
	}
	if !a.podRole.Absent() {
		args.PodIdentityAssociations = eks.AddonPodIdentityAssociationArray{eks.AddonPodIdentityAssociationArgs{
			ServiceAccount: output.String(a.account),
			RoleArn:        output.String(a.podRole),
		}}
	}
	// EKS allows a cluster each add-on once, so a replacement must delete first.
	options := append(slices.Clip(placed), output.DependsOn(a.after...), cluster.DeleteFirst(s),
		cluster.SharedAliases(a.mayBeInstalled, a.child))
	if a.retain {
		options = append(options, pulumi.RetainOnDelete(true))
	}
	newer := pulumi.Map{}
	if !a.namespace.Absent() {
		newer["namespaceConfig"] = pulumi.Map{"namespace": output.String(a.namespace)}
	}
	return component.NewWith(s, "aws:eks/addon:Addon", a.child, args, newer, options...)
}
