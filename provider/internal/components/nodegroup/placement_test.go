package nodegroup

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestPlanIDs(t *testing.T) {
	inputtest.Values(t, func(w managedWorld) []any {
		ids, mixed := w.group().planIDs()
		return []any{ids, mixed}
	}, inputtest.Rows{
		{"subnetIds: [own], info: {privateSubnetIds: [b]}", "= [[own], false]"},
		{"info: {subnetIds: [a, b], publicSubnetIds: [a], privateSubnetIds: [b]}", "= [[b], false]"},
		{"info: {subnetIds: [a], publicSubnetIds: [a], privateSubnetIds: []}", "= [[a], false]"},
		{"info: {subnetIds: [a, b]}", "= [[a, b], true]"},
		{"info: {subnetIds: [a, b], privateSubnetIds: [b]}, defaults: classic", "= [[a, b], false]"},
	})
}

func TestPlanInZone(t *testing.T) {
	const zone = "placementGroupAvailabilityZone"
	inputtest.Plans(t, func(w managedWorld) (input.Value[[]string], input.Problems) {
		return w.group().planInZone(w.SubnetIDs, w.Subnets, []offering{{input.Of("p5"), w.Offered}})
	}, inputtest.Rows{
		{zone + ": z2, offeredIn: [z2]", "= [b]"},
		{zone + ": UNKNOWN", "= unknown"},
		{zone + ": z3", "refuse " + zone + ": none of the group's subnets is in z3"},
		{zone + ": z1, offeredIn: [z2]", "refuse " + zone + ": does not offer p5; choose one of [z2]"},
	}.From("subnets: [{id: a, availabilityZone: z1}, {id: b, availabilityZone: z2}]"))
}
