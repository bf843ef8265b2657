package engine

import (
	"slices"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// startUntyped lets a program pass `core`. The YAML host's type check takes no output that has an enum anywhere in it.
func startUntyped(t *testing.T) *harness.T {
	t.Helper()
	return harness.New(t, usual(harness.Options{Env: []string{"PULUMI_DEBUG_YAML_DISABLE_TYPE_CHECKING=true"}}))
}

// created lists what an operation creates, by type and name.
func created(result harness.Result) (names []string) {
	for _, step := range result.Steps {
		if step.Op == "create" {
			names = append(names, step.Type+" "+step.Name)
		}
	}
	return names
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(item string) bool { return slices.Contains(some, item) })
}

func TestAFirstPreviewListsWhatTheUpdateCreates(t *testing.T) {
	t.Parallel()
	for mode, admins := range map[string]string{configMapMode: adminMapping, mixedMode: adminEntry} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			h := startUntyped(t)
			program := clusterWith(`authenticationMode: %s, %s, privateSubnetIds: "${privateSubnets}", fargateProfiles: {jobs: {selectors: [{namespace: jobs}]}},
      createOidcProvider: true, createEncryptionKey: true, primarySecurityGroupTags: {team: "${own.uniqueId}"}`, mode, admins) +
				nodeRole("own") + profileOf("own") + `
  extra:
    type: aws:ec2:SecurityGroup
    properties: {vpcId: "${prod.core.vpcId}"}` +
				selfManaged("profiled", `instanceProfile: "${ownProfile}"`, `extraNodeSecurityGroups: ["${extra}"]`) +
				managed("byArn", `nodeRoleArn: "${own.arn}"`, `labels: {id: "${extra.id}"}`) +
				edit(selfManaged("selfByCore")+managed("managedByCore"), "${prod}", "${prod.core}") +
				byName(managed("byName"), `"${prod.name}"`) +
				podIdentity("catalog") + ebsDriver
			planned := created(h.Preview(program))
			h.RequireNone("the preview made resources", h.Cloud.Leftovers())
			made := created(h.Up(""))
			sameItems(t, "created but not previewed", without(made, planned))
			sameItems(t, "previewed but not created", without(planned, made))
			h.RequireJoined(7)
			h.RequireNone("groups cannot talk", h.Cloud.Unreachable())

			// With every value known, it makes no difference how a group names its cluster.
			changesOnly(t, h.Preview(edit(program, `"${prod.core}"`, `"${prod}"`, `clusterName: "${prod.name}"`, `cluster: "${prod.core}"`)))
			destroyCleanly(t, h)
		})
	}
}

func TestAnEditToTheClusterPreviewsNoChangeToItsMembers(t *testing.T) {
	t.Parallel()
	h := startUntyped(t)
	program := clusterWith("clusterTags: {edition: first}") +
		edit(selfManaged("batch"), "${prod}", "${prod.core}") + managed("general") + podIdentity("catalog") + ebsDriver
	h.Up(program)
	h.Cloud.PublishReleases()
	changesOnly(t, h.Preview(edit(program, "edition: first", "edition: second")), "update Cluster prod-eksCluster [tags]")
}
