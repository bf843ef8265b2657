package clusterinfo

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// OwnDefaults lets a component have another set than its cluster, or follow a cluster of another stack.
type OwnDefaults struct {
	// The set of defaults for this component alone. In another stack, pass the Cluster's `defaults` output to follow
	// it. Default: that of the Cluster; with `clusterName`, the one that the component has had, or at first the
	// cluster's at its birth.
	Defaults input.Value[string] `pulumi:"defaults" enum:"secure-v2,secure,classic" type:"DefaultsSet" change:"rolls or replaces a group's nodes, and updates anything else in place" section:"Defaults"`
}

// Resolve describes the cluster of a component that has just been registered. With a cluster that is no Cluster of
// this stack, the component keeps the set that it has had, whatever becomes of that cluster's tag.
func Resolve(s *component.Scope, target Target, own OwnDefaults) Info {
	info := ResolveWithAWS(s, target.given(), target.Resolve)
	if info.Component == "" {
		untagged := state.DefaultsIfUntagged.Settled(s).If(info.Untagged && info.DefaultsName.V != defaults.Classic.Name)
		info.DefaultsName = input.First(state.Defaults.Settled(s), untagged, info.DefaultsName)
	}
	info.DefaultsName = input.First(own.Defaults.IfKnown(), info.DefaultsName)
	state.Defaults.Set(s, info.DefaultsName.If(info.Component == "" && info.Name.Known()))
	info.Enforce(s)
	info.FollowRenames(s)
	return info
}
