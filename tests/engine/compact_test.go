package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// inState names the resources of a type whose names begin with a prefix.
func inState(h *harness.T, token, prefix string) (names []string) {
	for _, resource := range h.State().Resources {
		if name := resource.URN.Name(); string(resource.Type) == token && strings.HasPrefix(name, prefix) {
			names = append(names, name)
		}
	}
	return names
}

const holdType, ruleType = "eks:index:Hold", string(sandbox.SecurityGroupRule)

var bothKinds = managed("g-managed", "operatingSystem: Ubuntu") + selfManaged("g-self")

func TestAGroupOfANewClusterHasOneHoldAndNoRules(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith(`name: prod`) + bothKinds)
	sameItems(t, "Holds", inState(h, holdType, "g-"), "g-managed-holds", "g-self-holds")
	assert.Empty(t, inState(h, ruleType, "g-"))
	h.RequireJoined(2)
	h.RequireNone("groups cannot talk", h.Cloud.Unreachable())

	other := h.Another("nodes")
	other.Up(resources("%s", byName(selfManaged("g-other"), "prod")))
	h.Cloud.PublishReleases()
	h.RequireSettled()
	h.Must(h.Cloud.Edit(sandbox.Cluster, "prod", func(state sandbox.Object) { state["tags"] = sandbox.Object{} }))
	other.RequireSettled()
	sameItems(t, "Holds in another stack", inState(other, holdType, "g-"), "g-other-holds", "g-other-awsVersion")
}

func TestAnOlderClusterKeepsItsHoldsAndRulesOnNewerDefaults(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("defaults: secure") + bothKinds)
	holds := inState(h, holdType, "")
	assert.Contains(t, holds, "g-self-image")
	losesNothing(t, h.Up(emptyClusterWith("defaults: secure-v2")+bothKinds))
	sameItems(t, "Holds", inState(h, holdType, ""), holds...)
	assert.Len(t, inState(h, ruleType, "g-self"), 5)
}

// Old nodes outlive the update that starts their instance refresh.
func TestAGroupThatWasEverIsolatedKeepsItsRules(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(defaults string) string {
		return emptyClusterWith("") + selfManaged("g-self", "defaults: "+defaults)
	}
	h.Up(program("secure-v2"))
	lift := h.Cloud.FailPartially(sandbox.Match{Op: sandbox.Update, Kind: sandbox.AutoScalingGroup}, sandbox.ErrQuota)
	h.RequireFailure(h.TryUp(program("classic")))
	lift()
	h.RequireJoined(1)
	losesNothing(t, h.Up(program("secure-v2"), "--refresh"))
	assert.Len(t, inState(h, ruleType, "g-self"), 5)
}

func TestABundleKeepsTheImageOfAFirstUpdateThatFailed(t *testing.T) {
	t.Parallel()
	h := start(t)
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Create, Kind: sandbox.AutoScalingGroup}, sandbox.ErrDenied)
	h.RequireFailure(h.TryUp(emptyClusterWith("") + selfManaged("g-self")))
	lift()
	h.Cloud.PublishReleases()
	changesOnly(t, h.Up(""), "create Group g-self")
}

func TestAGroupInAnotherStackKeepsItsBundleAfterAFirstUpdateThatWentOnPastAFailure(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("name: prod"))
	other := h.Another("nodes")
	program := resources("%s", byName(managed("g", "operatingSystem: Ubuntu", "tags: {team: a}"), "prod"))
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Create, NamePrefix: "g-tag-"}, sandbox.ErrDenied)
	other.RequireFailure(other.TryUp(program, "--continue-on-error"))
	lift()
	h.Cloud.PublishReleases()
	changesOnly(t, other.Up(""), "create Tag g-tag-team")
	assert.Contains(t, inState(other, holdType, "g-"), "g-holds")
}

func TestARollThatFailsAfterItsTemplateWasTargetedAloneStaysRed(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(size string) string { return emptyClusterWith("") + managed("g", "nodeRootVolumeSize: "+size) }
	h.Up(program("50"))
	h.Up(program("60"), "--target", "**LaunchTemplate::g-launchTemplate")
	h.Up("", "--target", "**LaunchTemplate::g-launchTemplate")
	lift := h.Cloud.FailPartially(sandbox.Match{Op: sandbox.Update, Kind: sandbox.NodeGroup}, sandbox.ErrQuota)
	h.RequireFailure(h.TryUp(""))
	lift()
	h.RequireFailure(h.TryUp(""), "EKS has not applied the node group's last change")
	h.Up("", "--refresh")
	h.RequireSettled()
}
