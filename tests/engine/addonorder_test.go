package engine

import (
	"slices"
	"testing"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// whileHeld runs an operation with the matching calls held back, and returns the names of the resources for which
// the same kind of call was made all the same.
func whileHeld(t *testing.T, h *harness.T, match sandbox.Match, operation func()) (names []string) {
	t.Helper()
	h.Cloud.ForgetCalls()
	reached, lift := h.Cloud.Block(match)
	defer lift()
	seen := make(chan []sandbox.Call, 1)
	go func() {
		select {
		case <-reached:
		case <-t.Context().Done():
			return
		}
		// Whatever does not wait gets time to show itself. A slow machine can only hide a fault, never invent one.
		var calls []sandbox.Call
		for before := -1; len(calls) != before; calls = h.Cloud.Calls(sandbox.Match{Op: match.Op}) {
			before = len(calls)
			time.Sleep(time.Second)
		}
		seen <- calls
		lift()
	}()
	operation()
	if len(seen) == 0 {
		t.Fatalf("no call matched %+v", match)
	}
	for _, call := range <-seen {
		names = append(names, call.Kind.Short()+" "+call.Name)
	}
	return names
}

func waited(t *testing.T, forWhat string, wentAhead []string, resources ...string) {
	t.Helper()
	for _, resource := range resources {
		if slices.Contains(wentAhead, resource) {
			t.Errorf("%s did not wait for %s", resource, forWhat)
		}
	}
}

func TestNodesWaitForTheAddonsThatMakeThemReady(t *testing.T) {
	t.Parallel()
	for _, addon := range []string{"prod-vpc-cni", "prod-kube-proxy", "prod-eksCluster-eks-pod-identity-agent"} {
		t.Run(addon, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			nodes := []string{"Group prod", "NodeGroup general", "Group batch"}
			creation := sandbox.Match{Op: sandbox.Create, Kind: sandbox.Addon, Name: addon}
			waited(t, addon, whileHeld(t, h, creation, func() {
				h.Up(clusterWith("vpcCniOptions: {usePodIdentity: true}") + managed("general") + selfManaged("batch"))
			}), nodes...)
			h.RequireJoined(3)
			sameItems(t, "nodes that were never created", without(nodes, h.Cloud.Leftovers()))
		})
	}
}

func TestAddonsThatNeedNodesComeAfterThemAndGoBeforeThem(t *testing.T) {
	t.Parallel()
	h := start(t)
	// No dependsOn says so, and the add-on is declared first.
	program := emptyClusterWith("corednsAddonOptions: {enabled: true}") + ebsDriver + managed("general") +
		selfManaged("tainted", "taints: {dedicated: {value: batch, effect: NoSchedule}}")
	wentAhead := whileHeld(t, h, sandbox.Match{Op: sandbox.Create, Kind: sandbox.NodeGroup}, func() { h.Up(program) })
	addons := []string{"Addon ebs", "Addon prod-coredns"}
	waited(t, "the only group that can run it", wentAhead, addons...)
	sameItems(t, "add-ons that were never created", without(addons, h.Cloud.Leftovers()))
	h.RequireSettled()

	// A destroy follows only what is in the state, and so only what the program says.
	h.Up(edit(program, ebsDriver, ebsDriver+options(`dependsOn: ["${general}"]`)))
	wentAhead = whileHeld(t, h, sandbox.Match{Op: sandbox.Delete, Name: "ebs"}, func() { destroyCleanly(t, h) })
	waited(t, "the add-on's deletion", wentAhead,
		"NodeGroup general", "Addon prod-vpc-cni", "Addon prod-kube-proxy",
		"Addon prod-eksCluster-eks-pod-identity-agent")
}

func TestCoreDNSWaitsForTheDefaultGroupAndTheCNIOutlivesIt(t *testing.T) {
	t.Parallel()
	h := start(t)
	creation := sandbox.Match{Op: sandbox.Create, Kind: sandbox.AutoScalingGroup}
	waited(t, "the default group", whileHeld(t, h, creation, func() {
		h.Up(clusterWith(""))
	}), "Addon prod-coredns")
	sameItems(t, "add-ons", addonNames(h), "vpc-cni", "kube-proxy", "coredns")

	deletion := sandbox.Match{Op: sandbox.Delete, Kind: sandbox.AutoScalingGroup}
	wentAhead := whileHeld(t, h, deletion, func() { destroyCleanly(t, h) })
	waited(t, "the nodes' deletion", wentAhead,
		"Addon prod-vpc-cni", "Addon prod-kube-proxy", "Role prod-instanceRole-role", "Cluster prod-eksCluster")
}
