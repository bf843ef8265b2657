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

const stateType, ruleType = "eks:index:State", string(sandbox.SecurityGroupRule)

var bothKinds = managed("g-managed", "operatingSystem: Ubuntu") + selfManaged("g-self")

func TestAGroupHasOneStateAndAClusterTwo(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith(`name: prod`) + bothKinds)
	sameItems(t, "States", inState(h, stateType, ""), "prod-state", "prod-lateState", "g-managed-state", "g-self-state")
	assert.Empty(t, inState(h, ruleType, "g-"))
	h.RequireJoined(2)
	h.RequireNone("groups cannot talk", h.Cloud.Unreachable())

	other := h.Another("nodes")
	other.Up(resources("%s", byName(selfManaged("g-other"), "prod")))
	h.Cloud.PublishReleases()
	h.RequireSettled()
	h.Must(h.Cloud.Edit(sandbox.Cluster, "prod", func(state sandbox.Object) { state["tags"] = sandbox.Object{} }))
	other.RequireSettled()
	sameItems(t, "States in another stack", inState(other, stateType, "g-"), "g-other-state")
}

func TestAnUpgradeNamesWhatItChoosesAgain(t *testing.T) {
	t.Parallel()
	h := start(t)
	at := func(version string) string { return emptyClusterWith("version: '%s'", version) + selfManaged("g-self") }
	h.Up(at("1.33"))
	old := h.Verdict("g-self").Image.ID
	previewed := h.Preview(at("1.34"))
	contains(t, "the preview", previewed.Printed, "image: "+old+" => ", "addonVersion of kube-proxy: v1.33")
	assert.Empty(t, changesLike(previewed, "update State"))
}

func TestALaterFormatIsRefusedBeforeAnythingIsTouched(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("") + managed("g"))
	saved := h.State()
	for _, r := range saved.Resources {
		if r.URN.Name() == "g-state" {
			sandbox.Object(r.Outputs).Set("__state.format", 4)
		}
	}
	h.Must(h.Import(t.Context(), saved))
	edited := emptyClusterWith("") + managed("g", "labels: {a: b}")
	h.RequireFailure(h.TryPreview(edited), "format 4", "a later release")
	refused := h.TryUp(edited)
	h.RequireFailure(refused, "format 4")
	changesOnly(t, refused)
}

func TestAMistakeThatRunsBlocksNoOtherEdit(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(properties string) string { return emptyClusterWith("%s", properties) }
	h.RequireFailure(h.TryPreview(program("maxSize: 3")), "maxSize", "has no effect")

	// A stack that another plugin deployed has no result of ours.
	h.Up(program(""))
	saved := h.State()
	for _, r := range saved.Resources {
		delete(r.Outputs, "__result")
	}
	h.Must(h.Import(t.Context(), saved))
	warns(t, h.Up(program("maxSize: 3")), "maxSize", "has no effect")
	warns(t, h.Up(program("maxSize: 3, tags: {urgent: edit}")), "maxSize", "has no effect")
	h.RequireFailure(h.TryPreview(program("maxSize: 4")), "maxSize", "has no effect")
	h.RequireFailure(h.TryPreview(program("maxSize: 3, minSize: 1")), "minSize", "has no effect")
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

func TestAStateKeepsTheImageOfAFirstUpdateThatFailed(t *testing.T) {
	t.Parallel()
	h := start(t)
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Create, Kind: sandbox.AutoScalingGroup}, sandbox.ErrDenied)
	h.RequireFailure(h.TryUp(emptyClusterWith("") + selfManaged("g-self")))
	lift()
	h.Cloud.PublishReleases()
	changesOnly(t, h.Up(""), "create Group g-self")
}

func TestAGroupInAnotherStackKeepsItsImageAfterAFirstUpdateThatWentOnPastAFailure(t *testing.T) {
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
	h.RequireFailure(h.TryUp(""), "AWS does not have the new launchTemplate of g")
	h.Up("")
	h.RequireSettled()
}

func TestAMistakeThatComesThroughAnotherInputIsRefused(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(mappings string) string {
		return clusterWith(`authenticationMode: CONFIG_MAP, instanceRole: "${nodes}", roleMappings: [%s]`, mappings) +
			nodeRole("nodes", "name: nodes")
	}
	h.Up(program(""))
	refused := h.TryPreview(program(`{roleArn: "` + iamPrefix + `role/nodes", username: ci, groups: [ops]}`))
	h.RequireFailure(refused, "instanceRole", "without the group system:nodes")
	assert.NotContains(t, refused.Printed, "property ''")
}

func TestAnInputThatTurnsSecretLeavesNoCopyInTheState(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(text string) string {
		return emptyClusterWith("addonRefresh: %s", text) +
			member("PodIdentity", "p", "namespace: web", "serviceAccount: "+secret(secretText),
				"policies: [AmazonS3ReadOnlyAccess]")
	}
	h.Up(program(secretText))
	h.Up(program(secret(secretText)))
	h.Up("")
	requireHidden(t, "the state", stateText(h))
}
