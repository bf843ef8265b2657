package engine

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// failUpdate runs an update in which AWS denies the matching calls.
func failUpdate(h *harness.T, op sandbox.Op, kind sandbox.Kind, program string) {
	defer h.Cloud.Fail(sandbox.Match{Op: op, Kind: kind}, sandbox.ErrDenied)()
	h.RequireFailure(h.TryUp(program), "AccessDenied")
}

func TestANewPrincipalThatAWSDeniedCanBeUndone(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith(`accessEntries: {ops: {principalArn: "${first.arn}"}}`) +
		nodeRole("first") + nodeRole("second")
	h.Up(program)
	failUpdate(h, sandbox.Delete, sandbox.AccessEntry, edit(program, "${first.arn}", "${second.arn}"))
	changesOnly(t, h.Preview(program))
	changesOnly(t, h.Up(program))
}

func TestUndoingAnEditThatNeverReachedTheTemplateRollsNothing(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(properties string) string { return emptyClusterWith("") + selfManaged("batch", properties) }
	h.Up(program(""))
	h.Cloud.PublishReleases()
	for _, edited := range []string{"operatingSystem: Bottlerocket", "nodeRootVolumeThroughput: 500"} {
		failUpdate(h, sandbox.Update, sandbox.LaunchTemplate, program(edited))
		h.Up(program(""))
	}
	equal(t, "rolls", h.Resource(sandbox.AutoScalingGroup, "batch").Rolls, 0)
	h.RequireSettled()
	h.Preview(program("nodeRootVolumeType: gp2"))
}

func TestUndoingAnEditThatNeverReachedTheGroupRollsNothing(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(properties string) string { return emptyClusterWith("") + managed("general", properties) }
	h.Up(program(""))
	failUpdate(h, sandbox.Update, sandbox.NodeGroup, program("enableDetailedMonitoring: true"))
	h.Up(program(""))
	equal(t, "rolls", h.Resource(sandbox.NodeGroup, "general").Rolls, 0)
	h.RequireSettled()

	h.Up(program("enableDetailedMonitoring: true"))
	equal(t, "rolls after the edit", h.Resource(sandbox.NodeGroup, "general").Rolls, 1)
}

func TestUndoingAnInstanceMixThatAWSDeniedRollsNothing(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(properties string) string { return emptyClusterWith("") + selfManaged("batch", properties) }
	const mixed = "instanceTypes: [m5.large, m6i.large]"
	h.Up(program(mixed))
	for _, denied := range []string{
		"instanceTypes: [m5.large, m5.xlarge]", mixed + ", instancesDistribution: {onDemandBaseCapacity: 1}",
	} {
		failUpdate(h, sandbox.Update, sandbox.AutoScalingGroup, program(denied))
		saysBoth(t, h, program(mixed))
		equal(t, "rolls", h.Resource(sandbox.AutoScalingGroup, "batch").Rolls, 0)
	}
}

func TestAnAutoModeThatNeverStartedIsForgotten(t *testing.T) {
	t.Parallel()
	h := start(t)
	plain := emptyClusterWith("authenticationMode: API") + nodeRole("nodes")
	withAuto := func(more string) string { return edit(plain, "API", "API, autoMode: {enabled: true"+more+"}") }
	h.Up(plain)
	roles := len(h.Cloud.Resources(sandbox.Role))
	failUpdate(h, sandbox.Update, sandbox.Cluster, withAuto(""))

	h.Up(plain)
	equal(t, "roles", len(h.Cloud.Resources(sandbox.Role)), roles)
	h.RequireSettled()

	h.Up(withAuto(`, createNodeRole: false, computeConfig: {nodeRoleArn: "${nodes.arn}"}`))
	h.RequireFailure(h.TryUp(withAuto("")), "allowReplacement")
}
