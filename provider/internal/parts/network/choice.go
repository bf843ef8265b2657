package network

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// ResolveOnce keeps a choice of subnets that the program does not make, since another would replace or move nodes.
// It chooses anew when the candidates that the program gives change, or a chosen subnet is gone.
func ResolveOnce(
	s *component.Scope, child string, from input.Value[[]string], choose func() input.Value[[]string],
) input.Value[[]string] {
	last := state.Subnets.Of(child).Settled(s)
	chosen := planHeld(last, from)
	isGone := func(id input.Value[string]) bool { return lookup.Subnet(s, id).Absent() }
	if chosen.Absent() || slices.Contains(component.Each(s, input.Items(chosen), isGone), true) {
		chosen = choose()
	}
	state.Subnets.Of(child).Set(s, state.SubnetChoice{From: from, Chosen: chosen})
	return chosen
}

// planHeld is absent unless the last choice was made from the same candidates.
func planHeld(last state.SubnetChoice, from input.Value[[]string]) input.Value[[]string] {
	held := input.Of(last.Chosen.V, from, last.Chosen)
	return held.If(last.Chosen.Known() && from.Known() && slices.Equal(from.V, last.From.V))
}
