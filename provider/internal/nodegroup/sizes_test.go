package nodegroup

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

func TestSizesLeftOutFitThoseGiven(t *testing.T) {
	const none = -1
	size := func(n int) input.Value[int] { return input.Of(n).If(n != none) }
	for given, want := range map[[3]int][3]int{
		{none, none, none}: {1, 2, 2},
		{3, none, none}:    {3, 3, 3},
		{0, none, none}:    {0, 2, 2},
		{none, 0, none}:    {0, 0, 2},
		{none, 5, none}:    {1, 5, 5},
		{none, none, 1}:    {1, 1, 1},
		{none, none, 0}:    {0, 0, 0},
		{4, none, 9}:       {4, 4, 9},
	} {
		got := ScalingConfig{size(given[0]), size(given[1]), size(given[2])}.fit()
		assert.Equal(t, want, [3]int{got.Min.V, got.Desired.V, got.Max.V}, "given %v", given)
	}
	assert.True(t, ScalingConfig{Min: input.Unknown[int]()}.fit().Desired.Unknown)
}
