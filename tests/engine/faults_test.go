package engine

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// quickstart returns that example, as the program of a test's project.
func quickstart(h *harness.T) string {
	program, err := os.ReadFile("../../examples/quickstart/Pulumi.yaml")
	h.Must(err)
	return edit(string(program), "name: quickstart\n", "")
}

// randomSuffix ends the names that Pulumi makes up, and so those of access entries, which follow their roles'.
var randomSuffix = regexp.MustCompile(`-[0-9a-f]{7}$`)

// inventory lists what has been deployed, in the same words for every deployment of a program.
// The logs of an earlier deployment outlive it, and are left out.
func inventory(h *harness.T) (names []string) {
	for _, name := range h.Leaks() {
		names = append(names, randomSuffix.ReplaceAllString(name, ""))
	}
	return names
}

// requireWhole checks that the quickstart is deployed, with every resource once.
func requireWhole(t *testing.T, h *harness.T, whole []string) {
	t.Helper()
	h.RequireJoined(2)
	sameItems(t, "resources", inventory(h), whole...)
}

func TestAfterAnyCreationFailsTheStackCanBeCompletedOrDestroyed(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("this runs the CLI four times for each resource")
	}
	reference := start(t)
	reference.Up(quickstart(reference))
	whole := inventory(reference)
	for _, call := range reference.Cloud.Calls(sandbox.Match{Op: sandbox.Create}) {
		name := randomSuffix.ReplaceAllString(call.Name, "")
		t.Run(call.Kind.Short()+" "+name, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			failOnce := func() {
				creation := sandbox.Match{Op: sandbox.Create, Kind: call.Kind, NamePrefix: name}
				defer h.Cloud.Fail(creation, sandbox.ErrDenied)()
				h.RequireFailure(h.TryUp(quickstart(h)), "AccessDenied")
			}
			failOnce()
			destroyCleanly(t, h)
			failOnce()
			h.Up("")
			requireWhole(t, h, whole)
		})
	}
}

func TestAfterAnUpdateIsKilledTheStackCanBeCompletedOrDestroyed(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("this runs the CLI seven times for each moment")
	}
	reference := start(t)
	reference.Up(quickstart(reference))
	for _, kind := range []sandbox.Kind{sandbox.Cluster, sandbox.AccessEntry, sandbox.NodeGroup} {
		t.Run("before the "+kind.Short(), func(t *testing.T) {
			t.Parallel()
			h := start(t)
			kill := func() {
				// One step at a time, since Pulumi loses track of any other creation that is under way.
				h.KillAt(sandbox.Match{Op: sandbox.Create, Kind: kind}, quickstart(h), "--parallel", "1")
				h.Refresh("--clear-pending-creates")
			}
			kill()
			destroyCleanly(t, h)
			kill()
			h.Up("")
			requireWhole(t, h, inventory(reference))
		})
	}
}

func TestAFailedLookupIsReportedAndChangesNothing(t *testing.T) {
	t.Parallel()
	h := start(t)
	outside := addNodeRole(h, "outside")
	cluster := emptyClusterWith(`name: prod, logRetentionInDays: 30, subnetIds: "${privateSubnets}"`)
	h.Up(cluster)
	// Only an entry of somebody else's is looked up in every update.
	_, err := h.Cloud.Add(sandbox.AccessEntry,
		sandbox.Object{"clusterName": "prod", "principalArn": outside, "type": "EC2_LINUX"})
	h.Must(err)
	h.Up(cluster + nodeRole("own") + profileOf("own") + managed("general", "nodeRoleArn: "+outside) +
		selfManaged("batch", `instanceProfileName: "${ownProfile.name}"`) + podIdentity("catalog"))
	h.Cloud.ForgetCalls()
	h.Up("")
	var lookups []string
	for _, call := range h.Cloud.Lookups("") {
		lookups = append(lookups, call.Name)
	}
	// These only identify the provider to the reader, which an update that changes nothing can do without.
	lookups = without(lookups, []string{"getCallerIdentity", "getRegion"})
	slices.Sort(lookups)
	// These decide whether a resource is registered, so a failure that passed for "not found" would do most harm.
	decisive := []string{"getAccessEntry", "getAddon"}
	sameItems(t, "decisive lookups that were not made", without(decisive, lookups))
	if testing.Short() {
		lookups = decisive
	}
	for i, lookup := range slices.Compact(lookups) {
		fault := []error{sandbox.ErrDenied, sandbox.ErrThrottled}[i%2]
		lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Lookup, Name: lookup}, fault)
		result := h.TryUp("")
		lift()
		sameItems(t, "changes when "+lookup+" fails", result.Changes())
		code, _, _ := strings.Cut(fault.Error(), ":")
		saysWhy := result.Err != nil && strings.Contains(result.Printed, code)
		skipsCheck := !slices.Contains(decisive, lookup) && strings.Contains(result.Printed, "was not fully checked")
		equal(t, "the run says so when "+lookup+" fails", saysWhy || skipsCheck, true)
	}
	h.RequireJoined(2)
}
