package engine

import (
	"errors"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// created counts what an operation creates, by type. Names can differ: an entry is named after its role, which a
// first preview may not know. States are left out, since nothing in AWS stands behind them.
func created(result harness.Result) map[string]int {
	counts := map[string]int{}
	for _, step := range result.Steps {
		if step.Op == "create" && step.Type != "eks:index:State" {
			counts[step.Type]++
		}
	}
	return counts
}

func requireAsPlanned(t *testing.T, preview, update harness.Result) {
	t.Helper()
	planned, made := created(preview), created(update)
	for token := range made {
		equal(t, "previewed creations of "+token, planned[token], made[token])
	}
	equal(t, "types previewed", len(planned), len(made))
}

func TestAFirstPreviewListsWhatTheUpdateCreates(t *testing.T) {
	t.Parallel()
	for mode, admins := range map[string]string{configMapMode: adminMapping, mixedMode: adminEntry} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			program := clusterWith(`authenticationMode: %s, %s, privateSubnetIds: "${privateSubnets}",
      fargateProfiles: {jobs: {selectors: [{namespace: jobs}]}},
      createOidcProvider: true, createEncryptionKey: true,
      primarySecurityGroupTags: {team: "${own.uniqueId}"}`, mode, admins) +
				nodeRole("own") + profileOf("own") + `
  extra:
    type: aws:ec2:SecurityGroup
    properties: {vpcId: "${prod.core.vpcId}"}` +
				selfManaged("profiled", `instanceProfile: "${ownProfile}"`, `extraNodeSecurityGroups: ["${extra}"]`) +
				managed("byArn", `nodeRoleArn: "${own.arn}"`, `labels: {id: "${extra.id}"}`) +
				byName(managed("byName"), `"${prod.name}"`) +
				podIdentity("catalog") + ebsDriver
			planned := h.Preview(program)
			h.RequireNone("the preview made resources", h.Cloud.Leftovers())
			requireAsPlanned(t, planned, h.Up(""))
			h.RequireJoined(5)
			h.RequireNone("groups cannot talk", h.Cloud.Unreachable())

			// With every value known, it makes no difference how a group names its cluster.
			changesOnly(t, h.Preview(edit(program, `clusterName: "${prod.name}"`, `cluster: "${prod}"`)))
			destroyCleanly(t, h)
		})
	}
}

// groupsOnCore is in Go because Pulumi YAML cannot pass on an output that holds resources.
func groupsOnCore(mode string, passCore bool) pulumi.RunFunc {
	return func(ctx *pulumi.Context) error {
		var cluster struct {
			pulumi.ResourceState
			Core pulumi.AnyOutput `pulumi:"core"`
		}
		register := ctx.RegisterRemoteComponentResource
		err := register("eks:index:Cluster", "prod", pulumi.Map{"authenticationMode": pulumi.String(mode)}, &cluster)
		inputs := pulumi.Map{"cluster": pulumi.ToOutput(&cluster)}
		if passCore {
			inputs["cluster"] = cluster.Core
		}
		return errors.Join(err,
			register("eks:index:ManagedNodeGroup", "general", inputs, &pulumi.ResourceState{}),
			register("eks:index:NodeGroupV2", "batch", inputs, &pulumi.ResourceState{}))
	}
}

func TestGroupsTakeCoreInPlaceOfTheClusterEvenWhileItIsUnknown(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{configMapMode, apiMode} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			onCore := runInstead(t, groupsOnCore(mode, true))
			requireAsPlanned(t, h.Preview("", onCore), h.Up("", onCore))
			h.RequireJoined(3)
			changesOnly(t, h.Preview("", runInstead(t, groupsOnCore(mode, false))))
		})
	}
}

func TestAnEditToTheClusterPreviewsNoChangeToItsMembers(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := clusterWith("clusterTags: {edition: first}") +
		selfManaged("batch") + managed("general") + podIdentity("catalog") + ebsDriver
	h.Up(program)
	h.Cloud.PublishReleases()
	preview := h.Preview(edit(program, "edition: first", "edition: second"))
	changesOnly(t, preview, "update Cluster prod-eksCluster [tags]")
}

func TestAResourceOrAnUnknownCanBeRefused(t *testing.T) {
	t.Parallel()
	h := start(t)
	const key = `
  key: {type: "aws:kms:Key"}`
	for path, members := range map[string]string{
		"nodeRole": nodeRole("own") + profileOf("own") +
			selfManaged("batch", `nodeRole: "${own}"`, `instanceProfile: "${ownProfile}"`),
		"nodeRootVolumeKmsKeyId": key +
			managed("general", "nodeRootVolumeEncrypted: false", `nodeRootVolumeKmsKeyId: "${key.arn}"`),
	} {
		h.RequireFailure(h.TryPreview(emptyClusterWith("")+members), path+"' has a problem", "remove")
	}
}

func TestGroupsOfTwoKindsMayShareAName(t *testing.T) {
	t.Parallel()
	h := start(t)
	planned := h.Preview(emptyClusterWith("") + managed("workers") + selfManaged("other") + "\n    name: workers")
	requireAsPlanned(t, planned, h.Up(""))
	h.RequireJoined(2)
}
