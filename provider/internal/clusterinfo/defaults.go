package clusterinfo

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
)

// OwnDefaults lets a component have another set than its cluster, or follow a cluster of another stack.
type OwnDefaults struct {
	// The set of defaults for this component alone. In another stack, pass the Cluster's `defaults` output to follow
	// it. Default: that of the Cluster; with `clusterName`, the one that the component has had, or at first the
	// cluster's at its birth.
	Defaults input.Value[string] `pulumi:"defaults" enum:"secure-v2,secure,classic" type:"DefaultsSet" change:"rolls or replaces a group's nodes, and updates anything else in place" section:"Defaults"`
}

// Resolve describes the cluster of a component that has just been registered, and makes the component as strict as
// its defaults are. With a cluster that is no Cluster of this stack, the component keeps the set that it has had,
// whatever becomes of that cluster's tag.
func Resolve(s *component.Scope, target Target, own OwnDefaults) Info {
	info := ResolveWithAWS(s, target.given(), target.Resolve)
	info.DefaultsName = planDefaults(own, info, memory.Last(s, memory.Defaults).Text, s.IsNew())
	if info.Component == "" {
		memory.Keep(s, memory.Defaults, memory.Text{Text: info.DefaultsName.If(info.Name.Known()).Expected()})
	}
	info.Enforce(s)
	info.FollowRenames(s)
	return info
}

// ResolveStrictly is Resolve for a component that no earlier release had, and so has nothing to tolerate.
func ResolveStrictly(s *component.Scope, target Target) Info {
	info := Resolve(s, target, OwnDefaults{})
	s.RefuseDownTo(defaults.ForNewClusters.Refuses)
	return info
}

func planDefaults(own OwnDefaults, info Info, held input.Value[string], isNew bool) input.Value[string] {
	// The first release gave secure to a component that found a cluster with no birth tag by its name.
	untagged := info.Untagged && info.DefaultsName.V == defaults.Secure.Name
	fresh := input.Of(defaults.ForNewClusters.Name).If(untagged && isNew)
	return input.First(own.Defaults.IfKnown(), held.If(info.Component == ""), fresh, info.DefaultsName)
}

// PlanCompact is the fact of that name, for a cluster's birth tag. It is absent unless it is true.
func PlanCompact(birth string) input.Value[bool] {
	return input.Of(true).If(!defaults.Named(birth).Has(defaults.SpreadsState))
}

// RecallCompact reports whether a component of the cluster is compact too.
func (i Info) RecallCompact(s *component.Scope) bool {
	if i.Component != "" {
		return memory.RecallCompact(s, i.Compact.V)
	}
	// A preview may not know that cluster's birth tag, so the component goes by its own birth.
	return memory.RecallCompact(s, s.IsNew() && PlanCompact(i.DefaultsName.V).V)
}
