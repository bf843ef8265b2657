package state

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestAChoiceIsKeptWhileItsPurposeIs(t *testing.T) {
	type choices struct {
		Earlier Choice `pulumi:"earlier"`
		Now     Choice `pulumi:"now"`
	}
	inputtest.Values(t, func(c choices) Choice { return c.Earlier.Keep(c.Now) }, inputtest.Rows{
		{"earlier: {}", "Value = ami-2"},
		{"earlier: {for: '1.34', value: ami-1}", "Value = ami-1"},
		{"earlier: {for: '1.33', value: ami-1}", "Value = ami-2"},
		{"earlier: {for: '1.34'}", "Value = ami-2"},
	}.From("now: {for: '1.34', value: ami-2}"))
}
