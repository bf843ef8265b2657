package nodegroup

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

type failedUpdate struct {
	Saved   savedManaged        `pulumi:"saved"`
	Live    liveGroup           `pulumi:"live"`
	Name    input.Value[string] `pulumi:"name"`
	Version input.Value[string] `pulumi:"version"`
	// Template is the version of the template "lt" that the program asks for.
	Template input.Value[string] `pulumi:"template"`
}

func (u failedUpdate) template() launchtemplate.Reference {
	return launchtemplate.Reference{ID: input.Of("lt"), Version: u.Template}
}

func TestAFailedGroupWithAFixedNameGoesFirst(t *testing.T) {
	inputtest.Plans(t, func(u failedUpdate) (bool, input.Problems) {
		return recovery{u.Saved, u.Live.If(u.Saved.ID.Given)}.planDeleteFirst(u.Name, u.Live.If(u.Name.V == "web"))
	}, inputtest.Rows{
		{"name: web, saved: {id: 'c:web'}", "= true"},
		{"name: other, saved: {id: 'c:web'}", "= false"},
		{"name: web, saved: {id: 'c:web'}, live: {nodeGroupName: web, status: ACTIVE}", "= false"},
		{"name: web", "refuse name: is not in the stack"},
	}.From("live: {nodeGroupName: web, status: CREATE_FAILED, arn: a}"))
}

func TestWhatAFailedUpdateNeverSentIsNotChangedBack(t *testing.T) {
	inputtest.Values(t, func(u failedUpdate) []string {
		return recovery{u.Saved, u.Live}.planUnsent(managedGroup{release: release{version: u.Version}}, u.template())
	}, inputtest.Rows{
		{"version: '1.33', template: '1'", "= [version, launchTemplate.version]"},
		{"version: '1.34', template: '2'", "= []"},
		{"version: '1.33', template: '3'", "= [version]"},
		{"version: UNKNOWN, template: '1', live: {launchTemplates: [{id: other, version: '1'}]}", "= []"},
	}.From("saved: {version: '1.34', launchTemplate: {version: '2'}}, "+
		"live: {version: '1.33', launchTemplates: [{id: lt, version: '1'}]}"))
}

func TestAScalingGroupIsNotSentTheVersionThatItHas(t *testing.T) {
	inputtest.Values(t, func(u failedUpdate) []string {
		return scalingGroup{}.planUnsent(lookup.Launch{TemplateID: "lt", Version: "1"}, u.template())
	}, inputtest.Rows{
		{"template: '1'", "= [launchTemplate.version]"},
		{"template: '2'", "= []"},
		{"template: UNKNOWN", "= []"},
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
		Last    state.ProfileRole   `pulumi:"last"`
		Role    role.Role           `pulumi:"role"`
		Planned input.Value[string] `pulumi:"planned"`
	}
	inputtest.Values(t, func(p profile) state.ProfileRole {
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
