package engine

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

var impactLine = regexp.MustCompile(`^\S+: (rolls|replaces|removes|restarts|evicts|keeps|may|Karpenter|Auto Mode) `)

// linesOf lists what a run has said of running nodes.
func linesOf(result harness.Result) (lines []string) {
	for _, message := range result.Messages("info") {
		if impactLine.MatchString(message) {
			lines = append(lines, strings.TrimSpace(message))
		}
	}
	return lines
}

// saysBoth requires the same lines of a preview, and of an update that has none.
func saysBoth(t *testing.T, h *harness.T, program string, want ...string) {
	t.Helper()
	sameItems(t, "the preview's lines", linesOf(h.Preview(program)), want...)
	sameItems(t, "the update's lines", linesOf(h.Up(program)), want...)
	sameItems(t, "the next preview's lines", linesOf(h.Preview(program)))
	h.RequireSettled()
}

func releaseOf(h *harness.T, group string) string { return h.Verdict(group).Image.ReleaseVersion() }

func rollsOf(h *harness.T) (rolls int) {
	for _, group := range append(h.Cloud.Resources(sandbox.NodeGroup), h.Cloud.Resources(sandbox.AutoScalingGroup)...) {
		rolls += group.Rolls
	}
	return rolls
}

func launchKarpenterNode(h *harness.T) {
	profile := h.Resource(sandbox.InstanceProfile, "karpenter-instanceProfile").ID
	cluster := h.Cloud.Resources(sandbox.Cluster)[0].ID
	_, err := h.Cloud.Launch(cluster, profile, map[string]string{"karpenter.sh/nodepool": "default"})
	h.Must(err)
}

func nodeClassOf(h *harness.T) sandbox.Object {
	for _, resource := range h.State().Resources {
		if resource.Type == "eks:index:Karpenter" {
			return sandbox.Object(resource.Outputs).Obj("nodeClassSpec")
		}
	}
	return nil
}

func TestEachDisturbedGroupGetsOneLine(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("") + managed("calm") +
		managed("general", "clusterAutoscaler: true, scalingConfig: {maxSize: 60}, updateConfig: {maxUnavailable: 4}",
			"nodeRootVolumeSize: 30, capacityType: ON_DEMAND") +
		selfManaged("batch", "instanceType: m5.large, minSize: 1, desiredCapacity: 12")
	sameItems(t, "the first update's lines", linesOf(h.Up(program)))
	h.Must(h.Cloud.Edit(sandbox.NodeGroup, h.Resource(sandbox.NodeGroup, "general").ID, func(group sandbox.Object) {
		group.Set("scalingConfig.desiredSize", 40)
	}))

	program = edit(program, "Size: 30", "Size: 50", "m5.large", "m6i.large")
	saysBoth(t, h, program,
		"general: rolls 40 nodes, 4 at a time, drained by EKS, because nodeRootVolumeSize changed",
		"batch: replaces 12 nodes, NOT drained, because instanceType changed")
	saysBoth(t, h, edit(program, "ON_DEMAND", "SPOT", "Capacity: 12", "Capacity: 10"),
		"general: replaces 40 nodes, all at once, drained by EKS, because capacityType changed",
		"batch: removes 2 nodes, NOT drained, because its size goes from 12 to 10")
}

func TestALowerMaximumSaysHowManyNodesGo(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(most, disk int) string {
		shared := fmt.Sprintf("clusterAutoscaler: true, nodeRootVolumeSize: %d", disk)
		return emptyClusterWith("") + managed("general", shared, fmt.Sprintf("scalingConfig: {maxSize: %d}", most)) +
			selfManaged("batch", shared, fmt.Sprintf("maxSize: %d", most))
	}
	h.Up(program(20, 30))
	scale := func(kind sandbox.Kind, name, path string) {
		h.Must(h.Cloud.Edit(kind, h.Resource(kind, name).ID, func(group sandbox.Object) { group.Set(path, 15) }))
	}
	scale(sandbox.NodeGroup, "general", "scalingConfig.desiredSize")
	scale(sandbox.AutoScalingGroup, "batch", "desiredCapacity")

	saysBoth(t, h, program(15, 30))
	h.Refresh()
	tagged := edit(program(15, 30), "clusterAutoscaler", "tags: {team: a}, clusterAutoscaler")
	assert.NotContains(t, h.Preview(tagged).Printed, "removes")
	saysBoth(t, h, program(10, 30),
		"general: removes 5 nodes, drained by EKS with no regard to disruption budgets, "+
			"because its size goes from 15 to 10",
		"batch: removes 5 nodes, NOT drained, because its size goes from 15 to 10")
	saysBoth(t, h, program(4, 50),
		"general: rolls 10 nodes, 1 at a time, drained by EKS, and shrinks to 4, because nodeRootVolumeSize changed",
		"batch: replaces 10 nodes, NOT drained, and shrinks to 4, because nodeRootVolumeSize changed")
}

func TestTheLinesFollowWhatTheEngineDoes(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("") + managed("general", "nodeRootVolumeSize: 30") +
		selfManaged("batch", "nodeRootVolumeSize: 30")
	h.Up(program)
	sameItems(t, "the lines", linesOf(h.Preview("", "--replace", "**NodeGroup::general")),
		"general: replaces 2 nodes, all at once, drained by EKS, because Pulumi replaces the group")
	targeted := h.Preview(edit(program, "30", "50"), "--target", "**NodeGroupV2::batch", "--target-dependents")
	sameItems(t, "the lines", linesOf(targeted),
		"batch: replaces 2 nodes, NOT drained, because nodeRootVolumeSize changed")
}

func TestAnUpdateSaysItsLineBeforeTheChange(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("") + managed("general", "nodeRootVolumeSize: 30")
	h.Up(program)
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Update, Kind: sandbox.NodeGroup}, sandbox.ErrDenied)
	assert.Len(t, linesOf(h.TryUp(edit(program, "30", "50"))), 1)
	lift()
	saysBoth(t, h, program)
	assert.Zero(t, rollsOf(h))
}

func TestAnUpgradeNamesGroupsAddonsAndKarpenter(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := clusterWith(`version: "1.33"`) + managed("general") + managed("held", `version: "1.33"`) +
		member("Karpenter", "karpenter")
	h.Up(program)
	launchKarpenterNode(h)
	from := releaseOf(h, "general")
	lines := strings.Join(linesOf(h.Preview(edit(program, `{version: "1.33"`, `{version: "1.34"`))), "\n")
	moves := fmt.Sprintf("because version changed (%s to %s)", from, edit(from, "1.33", "1.34"))
	contains(t, "the lines", lines,
		"general: rolls 2 nodes, 1 at a time, drained by EKS, "+moves,
		"prod: replaces 2 nodes, NOT drained, "+moves,
		"karpenter: Karpenter replaces 1 node, as their disruption budgets allow, drained by Karpenter, "+moves,
		"kube-proxy: restarts on 7 nodes, because its version changed (v1.33")
	assert.NotContains(t, lines, "held")
	assert.NotContains(t, lines, "coredns")
}

func TestKarpentersNodesCanBeHeldBack(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(cluster string, properties ...string) string {
		return emptyClusterWith("version: %q", cluster) + member("Karpenter", "karpenter", properties...)
	}
	h.Up(program("1.33"))
	launchKarpenterNode(h)
	h.Cloud.PublishReleases()
	warns(t, h.Preview(program("1.34", `version: "1.33"`)), "too late to hold 1 node")
	saysBoth(t, h, program("1.33", `version: "1.33"`))
	held := nodeClassOf(h)
	assert.Equal(t, "AL2023", held["amiFamily"])
	assert.Len(t, held.Objs("amiSelectorTerms"), 2)
	h.RequireFailure(h.TryPreview(program("1.33", `version: "1.34"`)), "version", "upgrade the cluster first")

	assert.NotContains(t, h.Up(program("1.34", `version: "1.33"`)).Printed, "karpenter: Karpenter replaces")
	assert.Equal(t, held, nodeClassOf(h))
	assert.Contains(t, h.Up(program("1.34")).Printed, "karpenter: Karpenter replaces 1 node")
}

func TestTagsWaitForTheNextRoll(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(owner, version string) string {
		return emptyClusterWith("version: %q, tags: {owner: %s}", version, owner) +
			managed("general") + selfManaged("batch") + member("Karpenter", "karpenter")
	}
	ownerOf := func(group string) string { return h.Verdict(group).Template.Str("tagSpecifications.0.tags.owner") }
	owners := func() []string {
		return []string{ownerOf("general"), ownerOf("batch"), nodeClassOf(h).Str("tags.owner")}
	}
	h.Up(program("a", "1.33"))
	launchKarpenterNode(h)
	h.Cloud.PublishReleases()

	const waits = ": keeps its nodes. The group has the new tags now; its instances, their volumes and their " +
		"interfaces get them with the next roll"
	plan := filepath.Join(t.TempDir(), "plan.json")
	preview := h.Preview(program("b", "1.33"), "--save-plan", plan)
	sameItems(t, "the lines", linesOf(preview), "general"+waits, "batch"+waits,
		"karpenter: keeps its nodes. They, and the node class, get the new tags with the next roll")
	h.Up("", "--plan", plan)
	h.RequireSettled()
	assert.Zero(t, rollsOf(h))
	assert.Equal(t, "b", h.Resource(sandbox.NodeGroup, "general").State.Str("tags.owner"))
	assert.Equal(t, []string{"a", "a", "a"}, owners())

	h.Up(program("b", "1.34"))
	h.RequireSettled()
	assert.Equal(t, 2, rollsOf(h))
	assert.Equal(t, []string{"b", "b", "b"}, owners())
}

func TestKarpentersTagsGoOnWaitingWhileOnlySomeNodesAreReplaced(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(owner string, subnets []string) string {
		return emptyClusterWith(`privateSubnetIds: "${privateSubnets}", tags: {owner: %s}`, owner) +
			member("Karpenter", "karpenter", "subnetIds: "+list(subnets))
	}
	h.Up(program("a", sandbox.PrivateSubnets))
	launchKarpenterNode(h)
	h.Up(program("b", sandbox.PrivateSubnets))
	assert.Contains(t, h.Up(program("b", sandbox.PrivateSubnets[1:])).Printed, "Karpenter replaces some of")
	assert.Equal(t, "a", nodeClassOf(h).Str("tags.owner"))
}

func TestANewSubnetMovesNoGroup(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(subnets ...string) string {
		return clusterWith(`controlPlaneSubnetIds: "${publicSubnets}", privateSubnetIds: %s, `+
			`fargateProfiles: {jobs: {selectors: [{namespace: jobs}]}}`, list(subnets)) + managed("general")
	}
	h.Up(program(sandbox.PrivateSubnets[:2]...))
	preview := h.Preview(program(sandbox.PrivateSubnets...))
	changesOnly(t, preview)
	warns(t, preview, "subnetIds: general stays in its subnets")
	warns(t, preview, "nodeSubnetIds: prod stays in its subnets")
	saysBoth(t, h, program(sandbox.PrivateSubnets...))

	saysBoth(t, h, program(sandbox.PrivateSubnets[1:]...),
		"general: replaces 2 nodes, all at once, drained by EKS, because its subnets changed",
		"prod: may replace some of 2 nodes, NOT drained, because its subnets changed, "+
			"and Auto Scaling balances its zones",
		"prod-fargateProfile-jobs: evicts all its pods, because a profile cannot be changed and is replaced")
}

func TestTheFirstPrivateSubnetsMoveNoGroup(t *testing.T) {
	t.Parallel()
	h := start(t)
	const public = `publicSubnetIds: "${publicSubnets}"`
	h.Up(clusterWith(public) + managed("general"))
	both := clusterWith(public+`, privateSubnetIds: "${privateSubnets}"`) + managed("general")
	warns(t, h.Preview(both), "subnetIds: general stays in its subnets")
	saysBoth(t, h, both)
}

func TestASubnetThatTheSameUpdateMakesMovesNoGroupInThePreview(t *testing.T) {
	t.Parallel()
	h := harness.New(t, usual(harness.Options{Env: []string{"PULUMI_EXPERIMENTAL=true"}}))
	program := func(subnets ...string) string {
		return emptyClusterWith(`controlPlaneSubnetIds: "${publicSubnets}", privateSubnetIds: %s`, list(subnets)) +
			managed("general") + selfManaged("batch") + member("Karpenter", "karpenter")
	}
	first, second := sandbox.PrivateSubnets[0], sandbox.PrivateSubnets[1]
	h.Up(program(first, second))
	launchKarpenterNode(h)

	grown := program(first, second, "${third.id}") + fmt.Sprintf(`
  third:
    type: aws:ec2:Subnet
    properties: {vpcId: %s, cidrBlock: 10.0.250.0/24, availabilityZone: us-west-2a}`,
		eksCluster(t, h).State.Str("vpcConfig.vpcId"))
	preview := h.Preview(grown)
	changesOnly(t, preview, "create Subnet third")
	sameItems(t, "the lines", linesOf(preview))
	warns(t, preview, "subnetIds: general stays in its subnets")
	upAsPlanned(t, h, grown)
}

func TestAPinnedReleaseOutlastsAnEdit(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("") + managed("general") + managed("named", "nodeGroupName: named"))
	pin := releaseOf(h, "general")
	program := func(general, named int) string {
		const properties = "releaseVersion: %s, nodeRootVolumeSize: %d"
		return emptyClusterWith("") + managed("general", fmt.Sprintf(properties, pin, general)) +
			managed("named", "nodeGroupName: named", fmt.Sprintf(properties, pin, named))
	}
	h.Up(program(30, 30))
	assert.Equal(t, 2, rollsOf(h), "while the pin is the newest release, a roll keeps it")

	h.Cloud.PublishReleases()
	h.RequireFailure(h.TryPreview(program(30, 50)), "releaseVersion", "fixed name")
	saysBoth(t, h, program(50, 30), "general: replaces 2 nodes, all at once, drained by EKS, "+
		"because nodeRootVolumeSize changed, and a roll would leave the pinned releaseVersion")
	assert.Equal(t, pin, releaseOf(h, "general"))
}

func TestTheClustersImageRefreshRollsOnlyOntoANewerImage(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(refresh string) string {
		return emptyClusterWith("imageRefresh: %s", refresh) + managed("general", "imageRefresh: own") +
			selfManaged("batch") + managed("windows", "operatingSystem: Windows")
	}
	h.Up(program("may"))
	saysBoth(t, h, edit(program("june"), "own", "again"))
	assert.Zero(t, rollsOf(h))

	from := releaseOf(h, "general")
	h.Cloud.PublishReleases()
	lines := linesOf(h.Up(edit(program("july"), "own", "again")))
	moves := fmt.Sprintf("because the cluster's imageRefresh changed (%s to %s)", from, releaseOf(h, "general"))
	assert.Subset(t, lines, []string{
		"general: rolls 2 nodes, 1 at a time, drained by EKS, " + moves,
		"batch: replaces 2 nodes, NOT drained, " + moves,
	})
	assert.Equal(t, 3, rollsOf(h))
	h.Cloud.PublishReleases()
	h.RequireSettled()
	saysBoth(t, h, edit(program("july"), "imageRefresh: july", "", "own", "again"))
}

func TestPrefixDelegationSaysWhichGroupsKeepTheirLimit(t *testing.T) {
	t.Parallel()
	h := start(t)
	groups := managed("general") + selfManaged("batch")
	h.Up(emptyClusterWith("") + groups)
	preview := h.Preview(emptyClusterWith("vpcCniOptions: {enablePrefixDelegation: true}") + groups)
	warns(t, preview, "keeps the pod limit")
	sameItems(t, "the lines", linesOf(preview),
		"vpc-cni: restarts on 4 nodes, because its configuration changed",
		"batch: replaces 2 nodes, NOT drained, because the CNI's limit on pods changed")
}
