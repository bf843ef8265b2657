package engine

import (
	"path/filepath"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// Every operation here has no preview before it, as in CI.
func TestDeletionProtectionKeepsAllThatRunsInTheCluster(t *testing.T) {
	t.Parallel()
	h := startOn(t, schemas.AWS7)
	cluster := emptyClusterWith("name: blue, allowReplacement: true, deletionProtection: true, %s", adminEntry)
	others := managed("general") + podIdentity("catalog") + ebsDriver
	all := others + selfManaged("batch") + managed("spare")
	h.Up(cluster + all)
	h.RequireSettled()

	const advice = "prod has deletionProtection: set it to false and run pulumi up first"
	deletesNothing := func(what string, result harness.Result, fragments ...string) {
		t.Helper()
		h.RequireFailure(result, fragments...)
		for _, call := range h.Cloud.Calls(sandbox.Match{Op: sandbox.Delete}) {
			t.Fatalf("%s deleted %s %s\n%s", what, call.Kind.Short(), call.Name, result.Printed)
		}
	}
	deletesNothing("a destroy", h.TryDestroy(), advice)
	deletesNothing("a destroy with the program", h.TryDestroy("--run-program"), advice)
	deletesNothing("a destroy past errors", h.TryDestroy("--run-program", "--continue-on-error"), advice)
	deletesNothing("removing the Cluster", h.TryUp(resources(" {}")), advice)
	unprotected := edit(cluster, "deletionProtection: true", "deletionProtection: false")
	deletesNothing("a new name", h.TryUp(edit(unprotected, "blue", "green")+all), "deletionProtection forbids")
	h.Must(h.SetProgram(unprotected + all))
	deletesNothing("a destroy before the update", h.TryDestroy("--run-program"), advice)

	changesOnly(t, h.Preview(cluster+all))

	// One group goes, and one is replaced. Another goes in the update that turns the protection off.
	h.Up(cluster + others + managed("spare", "capacityType: SPOT"))
	h.RequireJoined(2)
	h.Up(unprotected + others)
	h.RequireSettled()
	destroyCleanly(t, h)
}

func TestASavedPlanHoldsUnderDeletionProtection(t *testing.T) {
	t.Parallel()
	h := startOn(t, schemas.AWS7)
	shared := "nodeRoleArn: " + addNodeRole(h, "shared")
	cluster := emptyClusterWith("name: prod, deletionProtection: true")
	h.Up(cluster)

	plan := filepath.Join(t.TempDir(), "plan.json")
	h.Preview(cluster+managed("one", shared)+managed("two", shared), "--save-plan", plan)
	h.Up("", "--plan", plan)
	h.RequireJoined(2)
}

// The engine would delete the old nodes beside the old Cluster's guard, not after it.
func TestAProtectedClusterThatIsRenamedWithNoAliasKeepsItsNodes(t *testing.T) {
	t.Parallel()
	h := startOn(t, schemas.AWS7)
	cluster, members := emptyClusterWith("deletionProtection: true"), managed("general")
	h.Up(cluster + members)
	h.Refresh()
	h.RequireFailure(h.TryDestroy(), "prod has deletionProtection")

	requireRefused := func(program string, fragments ...string) {
		t.Helper()
		refused := h.TryUp(program)
		for _, call := range h.Cloud.Calls(sandbox.Match{Op: sandbox.Delete}) {
			t.Fatalf("the update deleted %s %s", call.Kind.Short(), call.Name)
		}
		h.RequireFailure(refused, fragments...)
	}
	for range 2 {
		requireRefused(cluster+"\n    name: live"+members, "runs in prod, which has deletionProtection", "aliases")
	}
	parent := options(`parent: "${wrapper}"`)
	requireRefused(cluster+parent+members+parent+nodeRole("wrapper"), "prod has deletionProtection")
}
