package interruption

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestPlanPolicy(t *testing.T) {
	type arns struct {
		Queue input.Value[string]   `pulumi:"queue"`
		Rules input.Value[[]string] `pulumi:"rules"`
	}
	inputtest.Values(t, func(a arns) input.Value[string] { return planPolicy(a.Queue, a.Rules) }, inputtest.Rows{
		{
			"queue: q, rules: [a, b]", `~ "Resource":["q"],"Condition":{"ArnEquals":{"aws:SourceArn":["a","b"]}}`,
			`~ {"Bool":{"aws:SecureTransport":["false"]}}`,
		},
		{"queue: q, rules: [a, UNKNOWN]", "= unknown"},
	})
}
