package securitygroup

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestCheckExists(t *testing.T) {
	type found struct {
		ID  input.Value[string] `pulumi:"id"`
		VPC input.Value[string] `pulumi:"vpc"`
	}
	check := func(f found) input.Problems { return checkExists(f.ID, f.VPC, input.Of("v")) }
	inputtest.Checks(t, check, inputtest.Rows{
		{"id: sg-1, vpc: v"},
		{"id: sg-1, vpc: w", "warn id: is in w"},
		{"id: sg-1", `mistake id: no security group "sg-1"`},
	})
}
