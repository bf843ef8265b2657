package addon

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestACoreAddonIsRemadeOnlyWhereThatTakesNothingAway(t *testing.T) {
	type update struct {
		attempt
		Preserve   input.Value[bool] `pulumi:"preserve"`
		NewCluster bool              `pulumi:"newCluster"`
	}
	inputtest.Values(t, func(u update) bool {
		return spec{name: u.Name.Or(ebsDriver), preserve: u.Preserve}.mayRemake(u.attempt, u.NewCluster)
	}, inputtest.Rows{
		{"", "= false"},
		{"addonName: " + ebsDriver, "= true"},
		{"addonName: coredns", "= false"},
		{"addonName: vpc-cni", "= false"},
		{"addonName: vpc-cni, preserve: true", "= true"},
		{"addonName: coredns, newCluster: true", "= true"},
	})
}

func TestPlanRemake(t *testing.T) {
	type update struct {
		attempt
		Status input.Value[string] `pulumi:"status"`
	}
	inputtest.Values(t, func(u update) []any {
		health := input.Of(awsread.Health{ARN: "live", Status: u.Status.V}).If(u.Status.Given)
		remake, failed := planRemake(u.attempt, health)
		return []any{remake, failed}
	}, inputtest.Rows{
		{"status: ACTIVE", "= [false, absent]"},
		{"status: CREATE_FAILED, arn: a", "= [true, live]"},
		{"", "= [true, absent]"},
		{"arn: a", "= [false, absent]"},
	})
}
