package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
)

// Where a scaler owns a group's desired size, the engine ignores the one that we send, except in a replacement.
// Only the engine knows whether an edit is one, so every update sends the size that is running.

// resolveNewBounds reports whether this update changes a managed group's minimum or maximum.
func resolveNewBounds(s *component.Scope, sizes ScalingConfig) bool {
	last := memory.Last(s, memory.Bounds)
	memory.Keep(s, memory.Bounds, memory.GroupBounds{Min: sizes.Min, Max: sizes.Max})
	return input.Differ(last.Min, sizes.Min) || input.Differ(last.Max, sizes.Max)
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
