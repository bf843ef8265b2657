package controlplane

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

func TestPlanDefaultSubnets(t *testing.T) {
	type vpc struct {
		All   input.Value[[]string] `pulumi:"all"`
		InUse input.Value[[]string] `pulumi:"inUse"`
	}
	inputtest.Values(t, func(v vpc) []string { return planDefaultSubnets(v.All, v.InUse).V }, inputtest.Rows{
		{"", "= [a, b, c]"},
		{"inUse: [b, a]", "= [b, a]"},
		{"inUse: [a, gone, b]", "= [a, b]"},
		{"inUse: [a, gone]", "= [a, b, c]"},
	}.From("all: [a, b, c]"))
}

func TestPlanFirstRole(t *testing.T) {
	type cluster struct {
		On       input.Value[bool]   `pulumi:"on"`
		Role     input.Value[string] `pulumi:"role"`
		Happened bool                `pulumi:"happened"`
	}
	inputtest.Values(t, func(c cluster) string {
		running := clusterinfo.Described{AutoModeRoleARN: c.Role}
		running.AutoMode = c.On
		return planFirstRole(autoMode{roleARN: input.Of("wanted")}, input.Of("held"), running, c.Happened).V
	}, inputtest.Rows{
		{"on: true, role: running", "= running"},
		{"on: false, happened: true", "= held"},
		{"on: UNKNOWN", "= held"},
		{"on: false", "= "},
	})
}

func TestAPathFromATransformIsNoChangeOfRolePath(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems { return w.spec().checkRolePath(w.Role.Path) }, inputtest.Rows{
		{""},
		{"rolePath: /corp/"},
		{"last: {facts: {rolePath: /corp/}}", "refuse rolePath: has the path /corp/"},
	}.From("role: {path: /corp/}"))
}
