package nodegroup

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
)

func TestPlanRoll(t *testing.T) {
	type edit struct {
		managedWorld
		// Sent is the version of the template that the group is to use.
		Sent      input.Value[string] `pulumi:"sent"`
		Newest    input.Value[string] `pulumi:"newest"`
		Refreshes bool                `pulumi:"refreshes"`
	}
	type outcome struct {
		Release             input.Value[string]
		KeepsPin, TakesTags bool
	}
	inputtest.Plans(t, func(e edit) (outcome, input.Problems) {
		plan, _ := e.plan()
		planned, takesTags, problems := planRoll(rollRequest{
			group: plan.group, template: launchtemplate.Reference{ID: input.Of("lt"), Version: e.Sent},
			refreshes: e.Refreshes, clusterVersion: e.cluster().Version,
		}, e.Live, e.Newest)
		return outcome{planned.release, planned.keepsPin, takesTags}, problems
	}, inputtest.Rows{
		{"", "Release = absent; KeepsPin = false; TakesTags = false"},
		{"refreshes: true", "Release = 1.33.0-2; TakesTags = true"},
		{"refreshes: true, newest: 1.33.0-1", "TakesTags = false"},
		{"refreshes: true, newest: null", "refuse imageRefresh: pin it"},
		{"refreshes: true, capacityType: SPOT", "Release = absent; TakesTags = true"},
		{"info: {version: '1.34'}", "TakesTags = true"},
		{"releaseVersion: 1.33.0-1", "KeepsPin = false"},
		{"releaseVersion: 1.33.0-1, sent: UNKNOWN", "KeepsPin = true"},
		{"releaseVersion: 1.33.0-1, sent: '2', newest: 1.33.0-1", "KeepsPin = false"},
		{"releaseVersion: 1.33.0-2, sent: '2'", "KeepsPin = false"},
		{"releaseVersion: 1.33.0-1, sent: '2', nodeGroupName: web", "refuse releaseVersion: fixed name"},
		{
			"releaseVersion: 1.33.0-1, sent: '2', version: '1.33', info: {version: '1.34'}",
			"refuse releaseVersion: behind",
		},
	}.From("sent: '1', newest: 1.33.0-2, live: {version: '1.33', releaseVersion: 1.33.0-1, capacityType: ON_DEMAND, "+
		"subnetIds: [a, b], launchTemplates: [{id: lt, version: '1'}]}"))
}
