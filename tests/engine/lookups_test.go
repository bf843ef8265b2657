package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// previewInRounds holds back every lookup of a round until all of them have been asked, so it ends only if none
// of them waits for another. No other lookup may be made.
func previewInRounds(t *testing.T, h *harness.T, rounds ...[]string) {
	t.Helper()
	reached, lift := map[string]<-chan struct{}{}, map[string]func(){}
	for _, name := range slices.Concat(rounds...) {
		reached[name], lift[name] = h.Cloud.Block(sandbox.Match{Op: sandbox.Lookup, Name: name})
		defer lift[name]()
	}
	h.Cloud.ForgetCalls()
	done := make(chan harness.Result, 1)
	go func() {
		result, _ := h.Run(t.Context(), "preview")
		done <- result
	}()
	for _, round := range rounds {
		for _, name := range round {
			select {
			case <-reached[name]:
			case result := <-done:
				t.Fatalf("the preview never asked %s:\n%s", name, result.Printed)
			case <-time.After(2 * time.Minute):
				t.Fatalf("%s waits for one of %v, or for a later round", name, round)
			}
		}
		for _, name := range round {
			lift[name]()
		}
	}
	sameItems(t, "changes", (<-done).Changes())
	for _, call := range h.Cloud.Lookups("") {
		assert.Contains(t, slices.Concat(rounds...), call.Name)
	}
}

func TestAPreviewAsksOnceForTheClusterAndOnceForItsGroups(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith(`version: "1.34", privateSubnetIds: "${privateSubnets}", `+adminEntry) +
		managed("general", "instanceTypes: [m7g.large, m6g.large]") +
		selfManaged("gpu", "instanceType: g5.xlarge", "operatingSystem: Bottlerocket"))
	previewInRounds(t, h,
		[]string{
			"getSubnet", "getPartition", "getCluster", "getAddonVersion", "getAddon", "getLogGroups",
			"getCallerIdentity",
		},
		[]string{"getInstanceType", "getInstanceTypeOfferings", "getParameter"},
	)
}

func TestAPreviewAsksForAClusterAndItsDefaultGroupTogether(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterWith(`version: "1.34"`))
	previewInRounds(t, h, []string{
		"getCluster", "getSubnets", "getSubnet", "getPartition", "getLogGroups", "getCallerIdentity",
		"getAddonVersion", "getAddon", "getInstanceType", "getInstanceTypeOfferings", "getParameter",
	}, []string{"getRole"})
}

func TestALookupThatWasGuessedWrongDecidesNothing(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("") + selfManaged("batch"))
	image := h.Cloud.AddImage(sandbox.Image{OS: "AL2023", Version: sandbox.DefaultVersion})
	defer h.Cloud.Fail(sandbox.Match{Op: sandbox.Lookup, Name: "getParameter"}, sandbox.ErrThrottled)()
	h.RequireFailure(h.TryPreview(""), "Rate exceeded")

	h.Cloud.ForgetCalls()
	preview := h.Preview(emptyClusterWith("") + selfManaged("batch", "amiId: "+image))
	assert.NotEmpty(t, h.Cloud.Lookups("getParameter"), "the last update's image is looked for")
	assert.Empty(t, preview.Messages("warning"))
}

func TestAnEntryThatTheLastUpdateEndedWithIsNotLookedUp(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(teams int) string {
		var entries []string
		for i := range teams {
			entries = append(entries, fmt.Sprintf(`t%d: {principalArn: "arn:aws:iam::111122223333:role/t%[1]d"}`, i))
		}
		return emptyClusterWith("accessEntries: {%s}", strings.Join(entries, ", ")) + nodeRole("shared") +
			member("Access", "admins", `principalArn: "${adminArn}"`, "policies: [View]") +
			managed("own") + managed("a", `nodeRole: "${shared}"`) + selfManaged("b", `nodeRole: "${shared}"`)
	}
	askedFor := func() (principals []string) {
		for _, call := range h.Cloud.Lookups("getAccessEntry") {
			principals = append(principals, call.Args.Str("principalArn"))
		}
		h.Cloud.ForgetCalls()
		return principals
	}
	h.Up(program(3))
	assert.Len(t, askedFor(), 6)
	h.RequireSettled()
	h.Up("")
	assert.Empty(t, askedFor())

	h.Up(program(4))
	assert.Equal(t, []string{"arn:aws:iam::111122223333:role/t3"}, askedFor())
	h.RequireJoined(3)
}

func TestAnEntryOfOursThatWentWithItsRoleIsWarnedOf(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith(`accessEntries: {team: {principalArn: "%s"}}`, addNodeRole(h, "team")))
	require.NoError(t, h.Cloud.Remove(sandbox.AccessEntry, h.Resource(sandbox.AccessEntry, "prod-team").ID))
	require.NoError(t, h.Cloud.Remove(sandbox.Role, "team"))
	h.Refresh()
	warns(t, h.Preview(""), "accessEntries.team.principalArn: is no role of this account")
}

func TestThePluginReadsNothingWhileItsProvidersRegionIsUnknown(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Preview(`resources:
  pending: {type: aws:ec2:Vpc, properties: {cidrBlock: 10.9.0.0/16}}
  account: {type: pulumi:providers:aws, properties: {region: "${pending.id}"}}
  cluster: {type: eks:Cluster, properties: {authenticationMode: API}, options: {providers: ["${account}"]}}
`)
	assert.Empty(t, h.Cloud.Calls(sandbox.Match{Op: sandbox.API}))
}
