package engine

import (
	"slices"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// requireMadeFirst runs an update that replaces resources of some kinds, and deletes nothing before its last creation.
func requireMadeFirst(t *testing.T, h *harness.T, program string, kinds ...sandbox.Kind) {
	t.Helper()
	h.Cloud.ForgetCalls()
	h.Up(program)
	var deleted []string
	for _, call := range h.Cloud.Calls(sandbox.Match{}) {
		if call.Op == sandbox.Delete {
			deleted = append(deleted, call.Kind.Short())
		} else if call.Op == sandbox.Create && len(deleted) > 0 {
			t.Fatalf("%v went before %s %s was made", deleted, call.Kind.Short(), call.Name)
		}
	}
	for _, kind := range kinds {
		if !slices.Contains(deleted, kind.Short()) {
			t.Errorf("no %s is among what was replaced: %v", kind.Short(), deleted)
		}
	}
}

func TestARenamedClusterIsMadeFirst(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("name: blue, allowReplacement: true, logRetentionInDays: 30, rolePath: /") +
		managed("general", "nodeGroupName: general")
	h.Up(program)

	refused := h.TryUp(edit(program, "rolePath: /", "rolePath: /eks/"))
	h.RequireFailure(refused, "rolePath", "give the cluster a new name")
	sameItems(t, "changes under the old name", refused.CloudChanges())

	requireMadeFirst(t, h, edit(program, "blue", "green"), sandbox.Cluster, sandbox.NodeGroup, sandbox.LogGroup)
	h.RequireJoined(1)
	h.RequireSettled()
}

func TestARenamedGroupIsMadeFirst(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("") + managed("general"))
	for _, name := range []string{"nodeGroupName: blue", "nodeGroupName: green", ""} {
		requireMadeFirst(t, h, emptyClusterWith("")+managed("general", name), sandbox.NodeGroup)
	}
	h.RequireJoined(1)
}

// A killed CLI leaves EKS with a group that the stack does not have. Clearing its name must not cost the running one.
func TestAFailedGroupOutsideTheStackDoesNotCostTheRunningOne(t *testing.T) {
	t.Parallel()
	h := start(t)
	blue := emptyClusterWith("name: prod") + managed("general", "nodeGroupName: blue")
	h.Up(blue)
	before := h.State()
	failWait(h, sandbox.Create, sandbox.NodeGroup, edit(blue, "blue", "green"))
	h.Must(h.Import(t.Context(), before))

	h.RequireFailure(h.TryUp(""), "nodeGroupName", "aws eks delete-nodegroup")
	sameItems(t, "groups", values(h, sandbox.NodeGroup, "nodeGroupName"), "blue", "green")
}
