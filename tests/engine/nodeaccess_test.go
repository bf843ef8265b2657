package engine

import (
	"slices"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// principals lists those that have an access entry.
func principals(h *harness.T) []string { return values(h, sandbox.AccessEntry, "principalArn") }

func addEntry(t *testing.T, h *harness.T, principal, entryType string) sandbox.Resource {
	t.Helper()
	inputs := sandbox.Object{"clusterName": eksCluster(t, h).ID, "principalArn": principal, "type": entryType}
	entry, err := h.Cloud.Add(sandbox.AccessEntry, inputs)
	h.Must(err)
	return entry
}

// recreateRole gives a role a new identity under the same ARN.
func recreateRole(h *harness.T, name string) {
	h.Must(h.Cloud.Remove(sandbox.Role, name))
	addNodeRole(h, name)
}

func TestASharedRoleWithAPathHasAccessUntilItsLastGroupGoes(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{configMapMode, mixedMode, apiMode} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			base := emptyClusterWith("authenticationMode: %s", mode) +
				nodeRole("shared", "path: /eks/nodes/") + profileOf("shared")
			last := selfManaged("batch", `instanceProfileName: "${sharedProfile.name}"`)
			others := managed("byRole", `nodeRole: "${shared}"`) + managed("byArn", `nodeRoleArn: "${shared.arn}"`)
			h.Up(base + others + last)
			h.RequireJoined(3)

			h.Up(base + last)
			h.RequireJoined(1)

			h.Up(base)
			sameItems(t, "access lost early", h.Cloud.AccessLosses())
			sameItems(t, "entries left", without(principals(h), []string{h.Cloud.DeployerARN()}))
			equal(t, "rows left", len(roleRows(t, h)), 0)
			equal(t, "Kubernetes was called", h.Cloud.KubernetesCalls() > 0, mode == configMapMode)
		})
	}
}

func TestADestroyNeedsNoRouteWhenEKSTakesASharedRow(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("authenticationMode: CONFIG_MAP") + nodeRole("shared") +
		selfManaged("batch", `nodeRole: "${shared}"`) +
		managed("general", `nodeRole: "${shared}"`) + options(`dependsOn: ["${batch}"]`))
	h.Cloud.ForgetCalls()
	destroyCleanly(t, h)
	equal(t, "Kubernetes calls of the destroy", h.Cloud.KubernetesCalls(), 0)
}

func TestARoleKeepsItsEntryAsItMovesBetweenInputs(t *testing.T) {
	t.Parallel()
	h := start(t)
	unmanaged := nodeRole("own") + managed("general", `nodeRole: "${own}"`, "manageNodeAccess: false")
	h.Up(emptyClusterWith(`authenticationMode: API, instanceRoles: ["${own}"]`) + unmanaged)
	for _, program := range []string{
		emptyClusterWith(`authenticationMode: API,
      accessEntries: {nodes: {principalArn: "${own.arn}", type: EC2_LINUX}}`) + unmanaged,
		emptyClusterWith("authenticationMode: API") + edit(unmanaged, ", manageNodeAccess: false", ""),
	} {
		changesOnly(t, h.Up(program))
		h.RequireJoined(1)
	}
}

func TestARecreatedRoleGetsANewEntry(t *testing.T) {
	t.Parallel()
	h := start(t)
	inStack := nodeRole("inStack", "name: in-stack") + options("deleteBeforeReplace: true") + profileOf("inStack")
	program := emptyClusterWith("authenticationMode: API") + inStack +
		selfManaged("batch", `instanceProfile: "${inStackProfile}"`) +
		managed("general", "nodeRoleArn: "+addNodeRole(h, "outside"))
	h.Up(program)

	recreateRole(h, "outside")
	up := h.Up("", "--replace", h.Resource(sandbox.Role, "inStack").URN)
	equal(t, "entries replaced", len(changesLike(up, "replace AccessEntry")), 2)
	// Deleting a role takes it out of its instance profile, which the AWS provider learns only from a refresh.
	sameItems(t, "entries replaced again", changesLike(h.Up("", "--refresh"), "replace"))
	h.RequireNone("nodes would not join", h.Cloud.Stranded())
	h.RequireSettled()
}

func TestSomeoneElsesEntryIsUsedButNeverOwned(t *testing.T) {
	t.Parallel()
	h := start(t)
	cluster := emptyClusterWith("authenticationMode: API")
	h.Up(cluster)
	kept := addNodeRole(h, "kept")
	vanishing := addNodeRole(h, "vanishing")
	wrongType := addNodeRole(h, "wrong-type")
	stale := addNodeRole(h, "stale")
	addEntry(t, h, kept, "EC2_LINUX")
	addEntry(t, h, wrongType, "STANDARD")
	addEntry(t, h, stale, "EC2_LINUX")
	recreateRole(h, "stale")
	doomed := addEntry(t, h, vanishing, "EC2_LINUX")

	h.RequireFailure(h.TryPreview(cluster+managed("general", "nodeRoleArn: "+wrongType)),
		"nodeRoleArn", "STANDARD", "delete-access-entry")
	h.RequireFailure(h.TryPreview(cluster+selfManaged("batch", "nodeRoleArn: "+stale)),
		"nodeRoleArn", "older than the role")

	up := h.Up(cluster + managed("general", "nodeRoleArn: "+kept) + selfManaged("batch", "nodeRoleArn: "+vanishing))
	sameItems(t, "entries created", changesLike(up, "create AccessEntry"))
	h.RequireJoined(2)

	h.Must(h.Cloud.Remove(sandbox.AccessEntry, doomed.ID))
	changesOnly(t, h.Up(""), "create AccessEntry prod-eksCluster-vanishing")
	h.RequireNone("nodes would not join", h.Cloud.Stranded())

	h.Up(cluster)
	equal(t, "the other's entry is left", slices.Contains(principals(h), kept), true)
	equal(t, "our own entry is left", slices.Contains(principals(h), vanishing), false)
}

func TestOurEntryComesBackAfterSomeoneDeletesIt(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterWith("authenticationMode: API, %s", adminEntry))
	for _, entry := range madeByPulumi(h, sandbox.AccessEntry) {
		h.Must(h.Cloud.Remove(sandbox.AccessEntry, entry.ID))
	}
	h.Up("", "--refresh")
	h.RequireNone("nodes would not join", h.Cloud.Stranded())
	find(t, h, sandbox.AccessPolicyAssociation, "principalArn", h.Cloud.AdminARN())
}

func TestHowAMemberNamesItsClusterChangesNothing(t *testing.T) {
	t.Parallel()
	h := start(t)
	cluster := emptyClusterWith("name: prod, authenticationMode: API")
	group := managed("general", "nodeRoleArn: "+addNodeRole(h, "outside"))
	h.Up(cluster + group + ebsDriver)
	waits := options(`dependsOn: ["${prod}"]`)
	changesOnly(t, h.Up(cluster+byName(group+waits, "prod")+byName(ebsDriver, `"${prod.name}"`)))
	h.RequireFailure(h.TryUp(cluster+byName(group, "prod")+ebsDriver), "deletes its access entry")
	h.RequireJoined(1)
}

func TestNodesKeepTheirAccessWhileTheirRolesMappingIsRemoved(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{configMapMode, mixedMode} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			arn := addNodeRole(h, "outside")
			group := selfManaged("batch", "nodeRoleArn: "+arn)
			h.Up(emptyClusterWith(`authenticationMode: %s, roleMappings: [
      {roleArn: %q, username: "system:node:{{EC2PrivateDNSName}}", groups: ["system:bootstrappers", "system:nodes"]},
      {roleArn: "${adminArn}", username: admin, groups: [ops]}]`, mode, arn) + group)
			h.Up(emptyClusterWith("authenticationMode: %s, %s", mode, adminMapping) + group)
			h.RequireJoined(1)
		})
	}
}

func TestTheClustersRoleOutlivesItsDefaultGroupAndIsSwappedWithoutAGap(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterWith("authenticationMode: API") + selfManaged("batch"))
	up := h.Up(emptyClusterWith("authenticationMode: API") + selfManaged("batch"))
	sameItems(t, "changes to roles and to the other group",
		changesLike(up, "delete Role", "delete AccessEntry", "create", "update"))

	h.Up(clusterWith("authenticationMode: API"))
	whileHeld(t, h, sandbox.Match{Op: sandbox.Create, Kind: sandbox.AccessEntry}, func() {
		h.Up(clusterWith(`authenticationMode: API, instanceRole: "${own}"`) + nodeRole("own"))
	})
	h.RequireJoined(1)
}
