package daytwo

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

func TestALineMustMatchWhatHappened(t *testing.T) {
	const rolls = "web: rolls 3 nodes, 1 at a time, drained by EKS, because version changed"
	group := func(arn string, rolled int) fleet { return fleet{arn: {sandbox.NodeGroup, "web", rolled, 3}} }
	saying := func(line string, saidBefore int) harness.Result {
		step := harness.Step{Op: "update", Type: string(sandbox.NodeGroup), Name: "web", Ended: true}
		step.SaidBefore = saidBefore
		return harness.Result{Diagnostics: []harness.Diagnostic{{Message: line}}, Steps: []harness.Step{step}}
	}
	told, silent := saying(rolls, 1), saying("", 1)
	for _, c := range []struct {
		after           fleet
		preview, update harness.Result
		fault           string
	}{
		{group("old", 1), told, told, ""},
		{group("old", 0), silent, silent, ""},
		{fleet{}, silent, silent, ""},
		{group("old", 1), silent, told, "the preview did not say so"},
		{group("old", 1), told, silent, "the update did not say so"},
		{group("old", 1), told, saying(rolls, 0), "only after the change"},
		{group("old", 1), told, saying(rolls+"\n"+rolls, 1), "has 2 lines"},
		{group("old", 1), saying(strings.Replace(rolls, "3", "4", 1), 1), told, `said "web: rolls 4`},
		{group("new", 0), told, told, "web replaces 3 nodes, and the preview said"},
		{group("old", 0), told, silent, "nothing came of the preview's"},
		{group("old", 0), silent, told, "nothing came of the update's"},
	} {
		r := run{preview: c.preview, update: c.update}
		faults := impactFaults(program{"web": {Type: "ManagedNodeGroup"}}, group("old", 0), c.after, r, true)
		assert.Equal(t, c.fault == "", len(faults) == 0, faults)
		assert.Contains(t, strings.Join(faults, "\n"), c.fault)
	}
}
