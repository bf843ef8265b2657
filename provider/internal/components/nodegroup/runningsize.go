package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Where a scaler owns a group's desired size, the engine ignores the one that we send, except in a replacement.
// Only the engine knows whether an edit is one, so every update sends the size that is running.

// resolveSize has a managed group that a scaler sizes start from its running size. With a new bound the AWS provider
// sends the desired size too, and the one in the state may be months old, so that update ignores nothing.
func resolveSize(s *component.Scope, g managedGroup) managedGroup {
	last := state.Bounds.Last(s)
	state.Bounds.Set(s, state.GroupBounds{Min: g.sizes.Min, Max: g.sizes.Max})
	if g.ignoreDesired {
		g.running = findManagedSize(s)
		g.ignoreDesired = !input.Differ(last.Min, g.sizes.Min) && !input.Differ(last.Max, g.sizes.Max)
	}
	return g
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

// findLastScalingGroup names the group that the last complete update left a NodeGroupV2, or a Cluster.
func findLastScalingGroup(s *component.Scope) input.Value[string] {
	last := component.Previous[struct {
		Data
		Default Data `pulumi:"defaultNodeGroup"`
	}](s)
	return input.IDOf(input.First(last.AutoScalingGroup, last.Default.AutoScalingGroup)).IfKnown()
}

// findSelfManagedSize is findManagedSize for that group.
func findSelfManagedSize(s *component.Scope) input.Value[int] {
	name := findLastScalingGroup(s)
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
