package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
)

// Where a scaler owns a group's desired size, the engine ignores the one that we send, except in a replacement.
// Only the engine knows whether an edit is one, so every update sends the size that is running.

// resolveScaled reports whether a scaler owns the desired size, and whether the bounds change in this update.
// A size that the program leaves out counts as a scaler's if there is room above it, for as long as its default stays.
func resolveScaled(s *component.Scope, o Options, stated, planned ScalingConfig) (isScaled, hasNewBounds bool) {
	last := memory.Last(s, memory.Sizes)
	now := memory.GroupSizes{Min: planned.Min, Max: planned.Max, Default: planned.Desired.If(stated.Desired.Absent())}
	memory.Keep(s, memory.Sizes, now)
	isLeftOut := input.Equal(last.Default, now.Default) && planned.Max.V > planned.Desired.V
	return o.leavesSizeAlone() || isLeftOut, input.Differ(last.Min, now.Min) || input.Differ(last.Max, now.Max)
}

// findManagedSize is the size of the group that the last complete update left. It is absent if that has gone.
func findManagedSize(s *component.Scope) input.Value[int] {
	last := findLastManaged(s)
	if s.Preview() {
		// A preview spares the lookup, and a saved plan then leaves room for any size.
		return input.Unknown[int]().If(last.name.Given)
	}
	return lookup.NodeGroupSize(s, last.cluster, last.name)
}

// findSelfManagedSize is findManagedSize for a NodeGroupV2, or for a Cluster's default group.
func findSelfManagedSize(s *component.Scope) input.Value[int] {
	last := component.Previous[struct {
		Data
		Default Data `pulumi:"defaultNodeGroup"`
	}](s)
	name := input.IDOf(input.First(last.AutoScalingGroup, last.Default.AutoScalingGroup)).IfKnown()
	if s.Preview() {
		return input.Unknown[int]().If(name.Given)
	}
	return lookup.ScalingGroupSize(s, name)
}

// startingAt makes a running size the desired one, as far as the bounds allow.
func (c ScalingConfig) startingAt(running input.Value[int]) ScalingConfig {
	if !running.Absent() {
		c.Desired.V, c.Desired.Unknown = min(max(running.V, c.Min.V), c.Max.V), running.Unknown
	}
	return c
}
