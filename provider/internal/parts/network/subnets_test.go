package network

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

func TestPlanKept(t *testing.T) {
	type choice struct {
		Last state.SubnetChoice    `pulumi:"last"`
		From input.Value[[]string] `pulumi:"from"`
	}
	inputtest.Values(t, func(c choice) input.Value[[]string] { return planKept(c.Last, c.From) }, inputtest.Rows{
		{"from: [a, b]", "= [b]"},
		{"from: !secret [a, b]", "= secret [b]"},
		{"from: [a, b, c]", "= absent"},
		{"from: [a, UNKNOWN]", "= absent"},
		{"from: [a, b], last: null", "= absent"},
	}.From("last: {from: [a, b], chosen: [b]}"))
}
