package nodegroup

import "github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"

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
