package engine

import (
	"path/filepath"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// upAsPlanned deploys a program under the plan that its preview saved.
func upAsPlanned(t *testing.T, h *harness.T, program string) {
	t.Helper()
	plan := filepath.Join(t.TempDir(), "plan.json")
	h.Preview(program, "--save-plan", plan)
	h.Up("", "--plan", plan)
}

func TestSavedPlansHold(t *testing.T) {
	t.Parallel()
	h := harness.New(t, usual(harness.Options{Env: []string{"PULUMI_EXPERIMENTAL=true"}}))
	program := emptyClusterWith("corednsAddonOptions: {enabled: true}, %s", adminEntry) +
		managed("general") + ebsDriver + podIdentity("web")
	upAsPlanned(t, h, program)
	upAsPlanned(t, h, program)
	upAsPlanned(t, h, program+selfManaged("batch"))
	upAsPlanned(t, h, program+selfManaged("batch", "nodeRootVolumeSize: 50"))
	h.RequireJoined(2)
}

func TestAGroupCanBeTargetedBesideAnAddon(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("") + managed("general") + ebsDriver)
	target := []string{"--target", h.Resource(sandbox.NodeGroup, "general").URN, "--target-dependents"}
	edited := emptyClusterWith("") + managed("general", "scalingConfig: {maxSize: 9}") + ebsDriver
	changesOnly(t, h.Preview(edited, target...), "update NodeGroup general [scalingConfig]")
	h.Up(edited, target...)
	changesOnly(t, h.Preview(""))
}
