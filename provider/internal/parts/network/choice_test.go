package network

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

type choiceWorld struct {
	Last    state.SubnetChoice    `pulumi:"last"`
	From    input.Value[[]string] `pulumi:"from"`
	Narrows bool                  `pulumi:"narrows"`
	Follows bool                  `pulumi:"follows"`
}

func (w choiceWorld) choice() Choice {
	c := Choice{Child: "general", From: w.From, Narrows: w.Narrows}
	if !w.Follows {
		c.Own = input.Path("subnetIds")
	}
	return c
}

func TestPlanKept(t *testing.T) {
	kept := func(w choiceWorld) input.Value[[]string] { return w.choice().planKept(w.Last) }
	inputtest.Values(t, kept, inputtest.Rows{
		{"from: [a, b]", "= [b]"},
		{"from: !secret [a, b]", "= secret [b]"},
		{"from: [a, b, c]", "= [b]"},
		{"from: [b, UNKNOWN]", "= [b]"},
		{"from: [a, b, c], follows: true", "= absent"},
		{"from: [a, UNKNOWN]", "= absent"},
		{"from: [a, b], last: null", "= absent"},
		{"from: [a, b], narrows: true, last: {from: [a, b], chosen: [a, b], whole: true}", "= absent"},
	}.From("last: {from: [a, b], chosen: [b]}"))
}

func TestCheckUnused(t *testing.T) {
	inputtest.Checks(t, func(w choiceWorld) input.Problems {
		return w.choice().checkUnused(w.Last.Chosen, w.From)
	}, inputtest.Rows{
		{"from: [b]"},
		{"from: [b, c]", "warn subnetIds: list them here beside [b]"},
	}.From("last: {chosen: [b]}"))
}
