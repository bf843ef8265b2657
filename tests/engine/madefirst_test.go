package engine

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// requireMadeFirst checks that the calls so far deleted resources of some kinds, and nothing before the last creation.
func requireMadeFirst(t *testing.T, h *harness.T, kinds ...sandbox.Kind) {
	t.Helper()
	defer h.Cloud.ForgetCalls()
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
	program := emptyClusterWith("name: blue, allowReplacement: true, logRetentionInDays: 30, rolePath: /, "+
		"skipDefaultSecurityGroups: true, endpointPrivateAccess: true, privateAccessCidrs: [10.9.0.0/16]") +
		managed("general", "nodeGroupName: general")
	h.Up(program)

	refused := h.TryUp(edit(program, "rolePath: /", "rolePath: /eks/"))
	h.RequireFailure(refused, "rolePath", "give the cluster a new name")
	sameItems(t, "changes under the old name", refused.CloudChanges())

	// The Cluster gets to its end in the update that fails, so the rerun no longer sees it being replaced.
	failAt(h, sandbox.AccessEntry, edit(program, "blue", "green"))
	h.Up("")
	requireMadeFirst(t, h, sandbox.Cluster, sandbox.NodeGroup, sandbox.SecurityGroupRule)
	h.RequireJoined(1)
	h.RequireSettled()
}

func TestARenamedGroupIsMadeFirst(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("") + managed("general"))
	for _, name := range []string{"nodeGroupName: blue", "nodeGroupName: green", ""} {
		h.Up(emptyClusterWith("") + managed("general", name))
		requireMadeFirst(t, h, sandbox.NodeGroup)
	}
	h.RequireJoined(1)
}

// The Go SDK drops a deleteBeforeReplace of false from every resource that a transform returns.
func TestAGoProgramsTransformLeavesTheOrderAlone(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(name string) string {
		return runInstead(t, func(ctx *pulumi.Context) error {
			keep := func(_ context.Context, r *pulumi.ResourceTransformArgs) *pulumi.ResourceTransformResult {
				if r.Type != string(sandbox.Cluster) && r.Type != string(sandbox.NodeGroup) {
					return nil
				}
				return &pulumi.ResourceTransformResult{Props: r.Props, Opts: r.Opts}
			}
			cluster, group := new(pulumi.ResourceState), new(pulumi.ResourceState)
			return errors.Join(
				ctx.RegisterResourceTransform(keep),
				ctx.RegisterRemoteComponentResource("eks:index:Cluster", "prod", pulumi.ToMap(map[string]any{
					"name": name, "allowReplacement": true, "skipDefaultNodeGroup": true,
				}), cluster),
				ctx.RegisterRemoteComponentResource("eks:index:ManagedNodeGroup", "general", pulumi.Map{
					"cluster": pulumi.NewResourceInput(cluster), "nodeGroupName": pulumi.String("general"),
				}, group))
		})
	}
	h.Up(resources(" {}"), program("blue"))
	h.Up("", program("green"))
	requireMadeFirst(t, h, sandbox.Cluster, sandbox.NodeGroup)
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

func TestWhatMovesToAnotherClusterIsMadeThereFirst(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("name: blue"))
	h.Another("green").Up(emptyClusterWith("name: green"))
	members := managed("general") + podIdentity("web") +
		member("Access", "viewers", `principalArn: "${adminArn}"`, "policies: [View]")
	nodes := h.Another("nodes")
	nodes.Up(resources("%s", byName(members, "blue")))
	nodes.Up(resources("%s", byName(members, "green")))
	requireMadeFirst(t, h, sandbox.NodeGroup, sandbox.AccessEntry, sandbox.PodIdentityAssociation)
}
