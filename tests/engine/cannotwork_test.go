package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestAVersionThatEKSNoLongerOffersIsRefusedOnlyAtCreation(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.RequireFailure(h.TryPreview(emptyClusterWith(`version: "1.31"`)), "version", "use one from 1.32 to")
	h.Up(emptyClusterWith(`version: "1.34"`))

	h.Cloud.Fail(sandbox.Match{Op: sandbox.Lookup, Name: "getClusterVersions"}, sandbox.ErrDenied)
	assert.Empty(t, warningsOf(h.Preview(emptyClusterWith(`version: "1.34", tags: {team: a}`))))
	warns(t, h.Preview(emptyClusterWith(`version: "1.35"`)), "version: was not fully checked")
}

func TestASecondCopyOfACoreAddonIsRefusedInTheFirstPreview(t *testing.T) {
	t.Parallel()
	h := start(t)
	const raw = `
  mine:
    type: aws:eks:Addon
    properties: {clusterName: "${prod.eksCluster.name}", addonName: vpc-cni}`
	for _, mine := range []string{raw, member("Addon", "mine", "addonName: vpc-cni")} {
		h.RequireFailure(h.TryPreview(emptyClusterWith("")+mine), "declared twice", "vpcCniOptions.enabled")
	}

	// The advice works, and another cluster's add-on is no rival.
	other := strings.ReplaceAll(strings.SplitN(emptyClusterWith(""), "resources:", 2)[1], "prod", "other")
	h.Up(emptyClusterWith("vpcCniOptions: {enabled: false}") + other + raw + options(`dependsOn: ["${other}"]`))
}

func TestAWindowsRoleInInstanceRolesIsToldToLeaveIt(t *testing.T) {
	t.Parallel()
	h := start(t)
	group := nodeRole("windows") + managed("win", `nodeRole: "${windows}"`, "amiType: WINDOWS_CORE_2022_x86_64")
	listed := emptyClusterWith(`instanceRoles: ["${windows}"]`)
	h.RequireFailure(h.TryPreview(listed+group), "remove it from instanceRoles")
	h.RequireFailure(h.TryUp(listed+group, "--skip-preview"), "remove it from instanceRoles")
	h.Up(emptyClusterWith("") + group)
	assert.Contains(t, values(h, sandbox.AccessEntry, "type"), "EC2_WINDOWS")
}

func TestANewCapacityTypeOfANamedGroupIsRefusedOnce(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("") + managed("general", "nodeGroupName: general"))
	refused := h.TryPreview(emptyClusterWith("") + managed("general", "nodeGroupName: general", "capacityType: SPOT"))
	h.RequireFailure(refused, "group's capacity type replaces it")
	errors := strings.Join(refused.Messages("error"), "\n")
	assert.Equal(t, 1, strings.Count(errors, "replaces it"), errors)
}

func TestOnlyEKSsSecurityGroupOnANodeHasTheOwnershipTag(t *testing.T) {
	t.Parallel()
	h := start(t)
	const key = "kubernetes.io/cluster/shop"
	owners := func() (count int) {
		for _, group := range madeByPulumi(h, sandbox.SecurityGroup) {
			tags := group.State.Obj("tags")
			if strings.Contains(tags.Str("Name"), "nodeSecurityGroup") && tags[key] != nil {
				count++
			}
		}
		return count
	}
	tagged := clusterWith("name: shop, tags: {%s: shared}", key)
	h.Up(tagged)
	equal(t, "node security groups with the tag", owners(), 0)
	h.RequireSettled()

	// Under classic the tag belongs there. A group that has it keeps it until the program leaves it out.
	h.Up(edit(tagged, "name: shop", "name: shop, defaults: classic"))
	warns(t, h.Up(tagged), "leave the tag out for one update")
	equal(t, "node security groups with the tag", owners(), 1)
	h.Up(clusterWith("name: shop"))
	assert.Empty(t, warningsOf(h.Up(tagged)))
	equal(t, "node security groups with the tag", owners(), 0)
}

func TestCustomNetworkingWarnsOfENIConfigsWhenItIsTurnedOn(t *testing.T) {
	t.Parallel()
	h := start(t)
	const env = "{AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG: true}"
	custom := emptyClusterWith("vpcCniOptions: {configurationValues: {env: %s}}", env)
	warns(t, h.Preview(custom), "makes no ENIConfig")
	h.Up(custom)
	sent := find(t, h, sandbox.Addon, "addonName", "vpc-cni").State.Str("configurationValues")
	contains(t, "the CNI's configuration", sent, `"AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"true"`)
	assert.Empty(t, warningsOf(h.Preview(custom)))
}

func TestAutoModeWithOnlyItsOwnPoolsSaysWhatThoseNeed(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterWith(""))
	const ownPools = "autoMode: {enabled: true, allowCustomTags: true, computeConfig: {nodePools: []}}"
	up := h.Up(clusterWith(ownPools))
	warns(t, up, "no access entry", "AmazonEKSAutoNodePolicy")
	assert.NotContains(t, warningsOf(up), "nowhere to run")
	contains(t, "the inline policies", strings.Join(values(h, sandbox.RolePolicy, "policy"), ""), "ec2:CreateFleet")
	assert.Empty(t, warningsOf(h.Preview("")))
}

func TestComponentsUnderTwoProvidersAreToldToShareOne(t *testing.T) {
	t.Parallel()
	h := start(t)
	group := func(name string) string { return managed(name, `nodeRole: "${nodes}"`) }
	program := emptyClusterWith("") + nodeRole("nodes") + "\n  second:\n    type: pulumi:providers:eks" +
		group("a") + group("b")
	h.RequireFailure(h.TryPreview(program+options(`provider: "${second}"`)), "under another eks provider")
	h.Preview(program)
}

func TestAResourceAsTextIsRefusedInANewComponent(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith(`instanceProfileName: "${nodesProfile}"`) + nodeRole("nodes") + profileOf("nodes")
	h.RequireFailure(h.TryPreview(program), "instanceProfileName", "not a resource")
}
