package addon

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestCheckProven(t *testing.T) {
	type state struct {
		ARN    input.Value[string] `pulumi:"arn"`
		Remake bool                `pulumi:"remake"`
	}
	check := func(s state) input.Problems {
		return spec{name: input.Of(CoreDNS)}.checkProven(history{remake: s.Remake}, s.ARN)
	}
	inputtest.Checks(t, check, inputtest.Rows{
		{"arn: a", "warn cluster: cannot say whether it works"},
		{"", "refuse cluster: delete-addon --preserve"},
		{"arn: UNKNOWN", "refuse cluster: stopped waiting"},
		{"remake: true"},
	})
}
