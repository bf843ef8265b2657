package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// planSizes fills in the sizes that were left out so that they suit those that were given.
func planSizes(c ScalingConfig) ScalingConfig {
	fitLow := func() int { return min(1, c.Desired.Or(1).V, c.Max.Or(1).V) }
	low := input.First(c.Min, input.Derive(fitLow, c.Desired, c.Max))
	fitDesired := func() int { return max(low.V, min(2, c.Max.Or(2).V)) }
	desired := input.First(c.Desired, input.Derive(fitDesired, c.Min, c.Max))
	fitHigh := func() int { return max(2, low.V, desired.V) }
	high := input.First(c.Max, input.Derive(fitHigh, c.Min, c.Desired))
	if low.Known() && high.Known() {
		// Only a size that ignoreScalingChanges has left behind can be out of range here.
		desired.V = min(max(desired.V, low.V), high.V)
	}
	return ScalingConfig{low, desired, high}
}

func (c ScalingConfig) check(smallestMax int, desiredIsIgnored bool) (problems input.Problems) {
	const largest = 100_000
	problems.Between(c.Min, 0, largest)
	problems.Between(c.Desired, 0, largest)
	problems.Between(c.Max, smallestMax, largest)
	desired := c.Desired.If(!desiredIsIgnored)
	for _, pair := range [][2]input.Value[int]{{c.Min, desired}, {desired, c.Max}, {c.Min, c.Max}} {
		if low, high := pair[0], pair[1]; low.Known() && high.Known() && low.V > high.V {
			problems.Refuse(low, "is above %s (%v); lower one or raise the other", high.Path, high)
		}
	}
	return problems
}

// size is a group's. Where a scaler owns the desired size, the engine ignores the one that we send, except in a
// replacement. Only the engine knows whether an edit is one, so every update sends the size that is running.
type size struct {
	sizes         ScalingConfig
	ignoreDesired bool
	// running is absent where the program's size counts, or the group has gone.
	running input.Value[int]
}

// resolveSize has a managed group that a scaler sizes start from its running size. With a new bound the AWS provider
// sends the desired size too, and the one in the state may be months old, so that update ignores nothing.
func resolveSize(s *component.Scope, g managedGroup) managedGroup {
	last := state.Bounds.Last(s)
	state.Bounds.Set(s, state.GroupBounds{Min: g.sizes.Min, Max: g.sizes.Max})
	if g.ignoreDesired {
		group := findLastManaged(s)
		g.running = lookup.NodeGroupSize(s, group.cluster, unlessPreview(s, group.name))
		g.ignoreDesired = !input.Differ(last.Min, g.sizes.Min) && !input.Differ(last.Max, g.sizes.Max)
	}
	return g
}

// FindLastScalingGroup names the group that the last complete update left a NodeGroupV2, or a Cluster.
func FindLastScalingGroup(s *component.Scope) input.Value[string] {
	last := component.Previous[struct {
		Data
		Default Data `pulumi:"defaultNodeGroup"`
	}](s)
	return input.IDOf(input.First(last.AutoScalingGroup, last.Default.AutoScalingGroup)).IfKnown()
}

// findSize has a self-managed group that a scaler sizes start from its running size.
func (g scalingGroup) findSize(s *component.Scope) scalingGroup {
	if name := FindLastScalingGroup(s); g.ignoreDesired {
		g.running = lookup.ScalingGroupSize(s, unlessPreview(s, name))
	}
	return g
}

// unlessPreview spares a preview the lookup of a group's size. A saved plan then leaves room for any.
func unlessPreview(s *component.Scope, name input.Value[string]) input.Value[string] {
	name.Unknown = name.Given && s.Preview()
	return name
}

// toSend makes a running size the desired one, as far as the bounds allow.
func (z size) toSend() ScalingConfig {
	c := z.sizes
	if !z.running.Absent() {
		c.Desired.V, c.Desired.Unknown = min(max(z.running.V, c.Min.V), c.Max.V), z.running.Unknown
	}
	return c
}
