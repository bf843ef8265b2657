package nodegroup

import (
	"cmp"
	"testing"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

func TestAFailedGroupIsOursOnlyByNameAndTemplateOrRole(t *testing.T) {
	ours := attempt{roleARN: input.Of("role"), template: launchtemplate.Reference{ID: input.Of("lt-1")}}
	assert.True(t, ours.mayBeNamed("web", "web-0123abc"))
	assert.False(t, ours.mayBeNamed("web", "web-2-0123abc"))
	assert.True(t, ours.made(eks.LookupNodeGroupResult{NodeRoleArn: "role"}))
	assert.False(t, ours.made(eks.LookupNodeGroupResult{NodeRoleArn: "other"}))

	ours.namePrefix = input.Of("web-")
	assert.False(t, ours.mayBeNamed("web", "web-2026"), "a prefix may be shared")

	ours.ownTemplate = true
	assert.True(t, ours.mayBeNamed("web", "web-2026"))
	another := []eks.GetNodeGroupLaunchTemplate{{Id: "lt-2"}}
	assert.False(t, ours.made(eks.LookupNodeGroupResult{NodeRoleArn: "role", LaunchTemplates: another}))
}

func TestPlanRemake(t *testing.T) {
	fixed := managedGroup{trigger: "t", name: input.Of("web")}
	assert.Equal(t, fixed, planRemake(fixed, memory.Attempts{}, nil, fixed.name))

	remade := planRemake(fixed, memory.Attempts{Failures: 2}, []string{"arn"}, fixed.name)
	assert.Equal(t, "t failures=2", remade.trigger)
	assert.True(t, remade.deleteFirst)
	assert.False(t, planRemake(fixed, memory.Attempts{Failures: 2}, nil, fixed.name).deleteFirst, "once it runs")
}

func TestCheckApplied(t *testing.T) {
	type answer struct {
		Live liveGroup `pulumi:"live"`
	}
	asked := attempt{
		version:  input.Of("1.34"),
		template: launchtemplate.Reference{Version: input.Of("2")},
		min:      input.Of(1),
		max:      input.Of(3),
		labels:   input.Of(map[string]string{"a": "b"}),
	}
	inputtest.Values(t, func(a answer) bool {
		return cmp.Or(checkActive(a.Live, "urn"), asked.checkApplied(a.Live)) == nil
	}, inputtest.Rows{
		{"live: UNKNOWN", "= true"},
		{"live: {labels: {a: b}, status: DEGRADED, version: '1.34', launchTemplates: [{version: '2'}]}", "= true"},
		{"live: {labels: {a: b}, status: CREATE_FAILED}", "= false"},
		{"live: {labels: {a: b}, status: CREATING}", "= false"},
		{"live: {labels: {a: b}, version: '1.33'}", "= false"},
		{"live: {labels: {a: b}, launchTemplates: [{version: '1'}]}", "= false"},
		{"live: {labels: {a: b}, scalingConfigs: [{minSize: 1, maxSize: 2}]}", "= false"},
		{"live: {labels: {a: c}}", "= false"},
	})
}

func TestPlanRollTimeout(t *testing.T) {
	type group struct {
		UpdateConfig
		Max input.Value[int] `pulumi:"maxSize"`
	}
	inputtest.Values(t, func(g group) string { return planRollTimeout(g.Max, g.UpdateConfig).String() }, inputtest.Rows{
		{"maxSize: 3", "= 0s"},
		{"maxSize: UNKNOWN", "= 0s"},
		{"maxSize: 12", "= 4h0m0s"},
		{"maxSize: 13, maxUnavailable: 3", "= 1h40m0s"},
		{"maxSize: 100, maxUnavailablePercentage: 25", "= 1h20m0s"},
		{"maxSize: 450", "= 48h0m0s"},
	})
}

func TestPlanProfileRole(t *testing.T) {
	type profile struct {
		Last    memory.ProfileRole  `pulumi:"last"`
		Role    role.Role           `pulumi:"role"`
		Planned input.Value[string] `pulumi:"planned"`
	}
	inputtest.Values(t, func(p profile) memory.ProfileRole {
		p.Role.Planned = p.Planned
		return planProfileRole(p.Last, p.Role)
	}, inputtest.Rows{
		{"last: null, role: {name: r, uniqueId: b}", "Trigger = first"},
		{"role: {name: r, uniqueId: a}", "Trigger = t"},
		{"role: {name: other, uniqueId: b}", "Trigger = t"},
		{"role: {name: r, uniqueId: b}", "Trigger = b"},
		{"role: UNKNOWN, planned: r", "Trigger = unknown"},
		{"role: UNKNOWN", "Trigger = t"},
	}.From("last: {name: r, id: a, trigger: t}"))
}
