package network

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Choice is about the subnets of a group or a Fargate profile, where the program does not list exactly those.
type Choice struct {
	Child string
	// From are the candidates. For a cluster of another stack, whose subnets may change unseen, its VPC stands in.
	From input.Value[[]string]
	// Spare are the cluster's other subnets. They are not chosen, but what runs in them alone stays.
	Spare []string
	// Narrows means that Choose takes only the private ones.
	Narrows bool
	Choose  func() input.Value[[]string]
	// Own is the input that would list the subnets. It is nil where a new candidate is to be taken.
	Own input.Source
}

// Resolve keeps the last choice, since another would replace or move nodes. It chooses anew when a chosen subnet is
// no longer a candidate, or is gone.
func (c Choice) Resolve(s *component.Scope) input.Value[[]string] {
	last := state.Subnets.Of(c.Child).Settled(s)
	chosen := c.planKept(last)
	switch {
	case chosen.Absent() || slices.ContainsFunc(lookup.Subnets(s, chosen), Subnet.Absent):
		chosen = c.Choose()
	case s.Preview() && !slices.Equal(c.From.V, last.From.V):
		s.Report(c.checkUnused(chosen, c.Choose()))
	}
	state.Subnets.Of(c.Child).Set(s, state.SubnetChoice{From: c.From, Chosen: chosen, Whole: !c.Narrows})
	return chosen
}

// planKept is absent if the last choice does not stand.
func (c Choice) planKept(last state.SubnetChoice) input.Value[[]string] {
	isSame := c.From.Known() && slices.Equal(c.From.V, last.From.V)
	isWithin := func(ids []string) bool { return sets.New(ids...).HasAll(last.Chosen.V...) }
	stands := isSame || c.Own != nil && (isWithin(c.From.V) || isWithin(c.Spare))
	kept := input.Of(last.Chosen.V, c.From, last.Chosen)
	return kept.If(last.Chosen.Known() && stands && (!last.Whole || !c.Narrows))
}

func (c Choice) checkUnused(kept, offered input.Value[[]string]) (problems input.Problems) {
	offered.V = slices.DeleteFunc(slices.Clone(offered.V), func(id string) bool { return slices.Contains(kept.V, id) })
	if len(offered.V) > 0 {
		problems.Warn(c.Own, "%s stays in its subnets, since moving it would disturb what runs there; to use the "+
			"cluster's new ones, list them here beside %v", c.Child, kept)
	}
	return problems
}
