package clusterinfo

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// OwnDefaults lets a component have another set than its cluster, or follow a cluster of another stack.
type OwnDefaults struct {
	// The set of defaults for this component alone. In another stack, pass the Cluster's `defaults` output to follow
	// it. Default: that of the Cluster; with `clusterName`, the one that the component has had, or at first the
	// cluster's at its birth.
	Defaults input.Value[string] `pulumi:"defaults" enum:"secure-v3,secure-v2,secure,imported,classic" type:"DefaultsSet" change:"rolls or replaces a group's nodes, and updates anything else in place" section:"Defaults"`
}

// Resolve describes the cluster of a component that has just been registered. With a cluster that is no Cluster of
// this stack, the component keeps the set that it has had, whatever becomes of that cluster's tag.
func Resolve(s *component.Scope, target Target, own OwnDefaults) Info {
	info := ResolveWithAWS(s, target.given(), target.Resolve)
	had := state.Defaults.Settled(s).OrIf(s.IsAdopting(), defaults.Imported.Name)
	info.DefaultsName = own.plan(info, had, state.DefaultsIfUntagged.Settled(s))
	state.Defaults.Set(s, info.DefaultsName.If(info.Component == "" && info.Name.Known()))
	info.Enforce(s)
	info.FollowRenames(s)
	return info
}

// plan takes the set that the component has had, and the one that stands in for a missing birth tag.
func (own OwnDefaults) plan(cluster Info, had, ifUntagged input.Value[string]) input.Value[string] {
	name := cluster.DefaultsName
	if cluster.Component == "" {
		name = input.First(had, ifUntagged.If(cluster.Untagged && name.V != defaults.Classic.Name), name)
	}
	return input.First(own.Defaults.IfKnown(), name)
}

// ResolveWithAWS reads the state of a component that has just been registered, settles its version of pulumi-aws,
// and then describes its cluster. Problems go to the input that gives the cluster.
func ResolveWithAWS(s *component.Scope, at input.Source, resolve func(*component.Scope) Info) Info {
	state.Open(s)
	// The stack's state is all there is to go by so far, since the wrong version may refuse to start.
	awsversion.Resolve(s, resolve(lookup.Offline(s)).AWSVersion)
	info := resolve(s)
	info.prefix, info.ofNamesakes = resolvePrefix(s, at, info), findOfNamesakes(s, info)
	resolveProvider(s, at, info)
	resolveMove(s, at, info)
	return info
}
