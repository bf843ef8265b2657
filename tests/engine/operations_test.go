package engine

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

const urnPrefix = "urn:pulumi:sandbox::test::"

func TestADeletedBirthTagChangesNothing(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(everyComponent("name: prod", "") + "\noutputs:\n  defaults: ${prod.defaults}")
	nodes := h.Another("nodes")
	nodes.Up(resources("%s", byName(selfManaged("elsewhere"), "prod")))
	dropTag := func(state sandbox.Object) { delete(state.Obj("tags"), "pulumi-eks-go/defaults") }
	h.Must(h.Cloud.Edit(sandbox.Cluster, "prod", dropTag))

	h.Refresh()
	up := h.Up("")
	changesOnly(t, up)
	equal(t, "defaults", up.Outputs.Str("defaults"), "secure-v3")
	changesOnly(t, nodes.Up(""))
}

func TestATargetedUpdateTouchesOnlyItsTarget(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(size string) string {
		return emptyClusterWith("corednsAddonOptions: {enabled: true}") + nodeRole("shared") + podIdentity("catalog") +
			managed("general", `nodeRole: "${shared}"`, "scalingConfig: {maxSize: "+size+"}") +
			selfManaged("batch", `nodeRole: "${shared}"`, "maxSize: "+size)
	}
	h.Up(program("3"))
	general := []string{"--target", urnPrefix + "eks:index:ManagedNodeGroup::general", "--target-dependents"}
	changesOnly(t, h.Up(program("5"), general...), "update NodeGroup general [scalingConfig]")

	// What the group shares with others stays when it alone is destroyed.
	h.Destroy("--target", urnPrefix+"eks:index:NodeGroupV2::batch", "--target-dependents")
	h.RequireJoined(1)
	h.Up("")
	h.RequireJoined(2)
	h.RequireSettled()
}

func TestContinueOnErrorDeletesNothingThatAFailedComponentHad(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := everyComponent(adminEntry+", clusterTags: {edition: first}", "")
	h.Up(program)
	whole := h.Cloud.Leftovers()
	for _, fault := range []sandbox.Match{
		{Op: sandbox.Lookup, Name: "getInstanceType"},
		{Op: sandbox.Lookup, Name: "getAddon"},
		{Op: sandbox.Update, Kind: sandbox.Cluster},
	} {
		lift := h.Cloud.Fail(fault, sandbox.ErrThrottled)
		if fault.Op == sandbox.Update {
			program = edit(program, "edition: first", "edition: second")
		}
		h.RequireFailure(h.TryUp(program, "--continue-on-error"), "Throttling")
		lift()
		sameItems(t, "resources lost", without(whole, h.Cloud.Leftovers()))
		h.RequireJoined(3)
	}

	h.Refresh() // The state claims the tag that AWS refused.

	// A typo in one group is no reason to delete it.
	withTypo := edit(program, managed("general"), managed("general", "capacityType: CHEAP"))
	h.RequireFailure(h.TryUp(withTypo, "--continue-on-error"), "capacityType")
	sameItems(t, "resources lost", without(whole, h.Cloud.Leftovers()))
	losesNothing(t, h.Up(program))
	h.RequireJoined(3)
}

func TestAProtectedClusterCannotBeDestroyedButItsMembersCanLeave(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{configMapMode, apiMode} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			cluster := emptyClusterWith("authenticationMode: %s, corednsAddonOptions: {enabled: true}", mode) +
				options("protect: true")
			h.Up(cluster + managed("general") + podIdentity("catalog"))
			h.Up(cluster + selfManaged("batch"))
			h.RequireJoined(1)
			h.RequireFailure(h.TryDestroy(), "protected")
			eksCluster(t, h)
		})
	}
}
