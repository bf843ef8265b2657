package engine

import (
	"path/filepath"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// scaleTo does what an autoscaler does to every group of a kind.
func scaleTo(h *harness.T, kind sandbox.Kind, path string, size int) {
	for _, group := range madeByPulumi(h, kind) {
		h.Must(h.Cloud.Edit(kind, group.ID, func(state sandbox.Object) { state.Set(path, size) }))
	}
}

func desiredSizes(h *harness.T, kind sandbox.Kind, path string) (sizes []int) {
	for _, group := range madeByPulumi(h, kind) {
		sizes = append(sizes, group.State.Int(path))
	}
	return sizes
}

func TestAReplacedManagedGroupStartsAtTheRunningSize(t *testing.T) {
	t.Parallel()
	const desired = "scalingConfig.desiredSize"
	h := start(t)
	program := emptyClusterWith("") + managed("general", "nodeGroupName: blue", "clusterAutoscaler: true",
		"scalingConfig: {minSize: 0, desiredSize: 0, maxSize: {fn::secret: 60}}")
	h.Up(program)
	scaleTo(h, sandbox.NodeGroup, desired, 40)
	changesOnly(t, h.Up(""))

	renamed := edit(program, "blue", "green")
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Lookup, Name: "getNodeGroup"}, sandbox.ErrThrottled)
	h.RequireFailure(h.TryUp(renamed), "ThrottlingException")
	lift()
	equal(t, "sizes after a failed lookup", desiredSizes(h, sandbox.NodeGroup, desired), []int{40})

	failWait(h, sandbox.Create, sandbox.NodeGroup, renamed)
	h.Up(renamed)
	equal(t, "sizes after a failed renaming and its rerun", desiredSizes(h, sandbox.NodeGroup, desired), []int{40})
	h.RequireSettled()

	plan := filepath.Join(t.TempDir(), "plan.json")
	h.Preview(edit(program, "nodeGroupName: blue", "capacityType: SPOT", "60", "30"), "--save-plan", plan)
	h.Up("", "--plan", plan)
	equal(t, "sizes under a lower maximum", desiredSizes(h, sandbox.NodeGroup, desired), []int{30})
	h.RequireSettled()
}

func TestAReplacedAutoScalingGroupStartsAtTheRunningSize(t *testing.T) {
	t.Parallel()
	const desired, scaled = "desiredCapacity", "ignoreScalingChanges: true, maxSize: 9"
	h := start(t)
	h.Up(clusterWith("nodeGroupOptions: {%s}", scaled) + selfManaged("batch", scaled))
	scaleTo(h, sandbox.AutoScalingGroup, desired, 7)

	replaced := h.Up("", "--replace", "**"+string(sandbox.AutoScalingGroup)+"::*")
	equal(t, "replacements", len(changesLike(replaced, "replace Group")), 2)
	equal(t, "sizes", desiredSizes(h, sandbox.AutoScalingGroup, desired), []int{7, 7})
	h.RequireSettled()
}

// The AWS provider sends all three sizes when one changes, and the state's desired size may be months old.
func TestNewBoundsKeepTheRunningSize(t *testing.T) {
	t.Parallel()
	const desired = "scalingConfig.desiredSize"
	h := start(t)
	program := emptyClusterWith("") +
		managed("general", "clusterAutoscaler: true", "scalingConfig: {minSize: 0, desiredSize: 0, maxSize: 60}")
	h.Up(program)
	scaleTo(h, sandbox.NodeGroup, desired, 40)

	plan := filepath.Join(t.TempDir(), "plan.json")
	h.Preview(edit(program, "minSize: 0", "minSize: 5", "60", "80"), "--save-plan", plan)
	h.Up("", "--plan", plan)
	equal(t, "sizes", desiredSizes(h, sandbox.NodeGroup, desired), []int{40})
	contains(t, "what was sent", stateText(h), `"desiredSize":40,"maxSize":80`)
	h.RequireSettled()
}
