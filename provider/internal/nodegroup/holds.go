package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
)

// A group of a compact cluster has one Hold, registered before anything else of the group's. Its parts are what
// the later steps recall, so every Hold that they may recall before the group exists must be offered here.

func recallManaged(s *component.Scope, cluster clusterinfo.Info, o Options, plan managedPlan, given role.Role) {
	if cluster.RecallCompact(s) {
		parts := recallParts(s, cluster, o, plan.machines, plan.group.sticky(plan.template.Sticky()), given)
		asked := planAttempt(plan.group, given, plan.group.external)
		memory.RecallBundle(s, memory.GroupBundle, append(parts, memory.AttemptsPart(s.Name, asked.digest()))...)
	}
}

// recallSelfManaged also reports whether the group's own security group has rules. Nodes that are in the one that
// EKS makes need none, but old nodes that were not in it need theirs until they have gone.
func recallSelfManaged(
	s *component.Scope, cluster clusterinfo.Info, o Options, plan selfManagedPlan, given role.Role,
) (hasRules bool) {
	if !cluster.RecallCompact(s) {
		return true
	}
	isolated := memory.Isolated(s.Name, cluster.Defaults().Has(defaults.IsolatesSelfManagedNodes))
	parts := recallParts(s, cluster, o, plan.machines, plan.template.Sticky(), given)
	memory.RecallBundle(s, memory.GroupBundle, append(parts, isolated.Part())...)
	return memory.Recall(s, isolated)
}

func recallParts(
	s *component.Scope, cluster clusterinfo.Info, o Options, m machines, sticky memory.StickyOptions, given role.Role,
) []memory.Part {
	parts := nodeimage.RecallParts(s, m.newest, cluster.Defaults())
	if !cluster.Defaults().Has(defaults.KeepsDroppedOptions) {
		parts = append(parts, memory.GroupOptions(s.Name, sticky).Part())
	}
	if !input.IsFalse(o.ManageNodeAccess) {
		parts = append(parts, access.PlanParts(s.Name, cluster, given)...)
	}
	return parts
}
