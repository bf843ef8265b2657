package tags

import (
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
)

type layers struct {
	Defaults string `pulumi:"defaults"`
	General  Tags   `pulumi:"general"`
	Specific Tags   `pulumi:"specific"`
}

func TestPlanLayers(t *testing.T) {
	inputtest.Plans(t, func(l layers) (Tags, input.Problems) {
		return PlanLayers(defaults.Named(l.Defaults), l.General, l.Specific)
	}, inputtest.Rows{
		{"", "= absent"},
		{"general: {a: x, b: x}, specific: {b: z}", "= {a: x, b: z}"},
		{"general: {a: x}, specific: !secret {b: z}", "= secret {a: x, b: z}"},
		{"general: UNKNOWN, specific: {b: z}", "= unknown"},
		{"defaults: classic, general: {a: x}, specific: {a: x}", "= {a: x}"},
		{"defaults: classic, general: {a: x}, specific: {a: z}", "= {a: x}", "warn specific.a: loses to"},
	}.From("defaults: secure"))
}

func TestCheck(t *testing.T) {
	inputtest.Checks(t, func(l layers) input.Problems { return Check(l.General) }, inputtest.Rows{
		{"general: {" + inputtest.Repeat(50, "k%d: v") + "}"},
		{"general: {" + inputtest.Repeat(51, "k%d: v") + "}", "refuse general: allows 50 tags"},
		{`general: {"": v}`, `refuse general[""]: 1 to 128`},
		{"general: {a: " + strings.Repeat("é", 256) + "}"},
		{"general: {a: " + strings.Repeat("v", 257) + "}", "refuse general.a: 256 characters"},
		{`general: {"AWS:a": v}`, `mistake general["AWS:a"]: reserves the prefix`},
		{`general: !secret {"aws:a": v}`, "mistake general: reserves the prefix"},
	})
}
