package engine

import (
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestANewRoleHasAccessBeforeRunningNodesGetIt(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("authenticationMode: API") + nodeRole("first") + nodeRole("second") +
		selfManaged("batch", `nodeRole: "${first}"`)
	h.Up(program)
	failAt(h, sandbox.AccessEntry, edit(program, "${first}", "${second}"))
	h.RequireJoined(1)
	h.Up("")
	h.RequireJoined(1)
}

func TestARecreatedRoleIsPutBackInAProfile(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("") + nodeRole("nodes", "name: nodes") + options("deleteBeforeReplace: true") +
		selfManaged("batch", `nodeRole: "${nodes}"`)
	h.Up(program)
	replace := []string{"--replace", h.Resource(sandbox.Role, "nodes").URN}
	contains(t, "the preview", strings.Join(h.Preview("", replace...).Changes(), "\n"), "replace InstanceProfile")
	h.Up("", replace...)
	h.RequireNone("nodes would not join", h.Cloud.Stranded())
	h.RequireSettled()
}

func TestATypoInAPrincipalCostsNobodyTheirAccess(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("%s", adminEntry)
	h.Up(program)
	mistyped := edit(program, `"${adminArn}"`, iamPrefix+"role/admni")
	warns(t, h.Preview(mistyped), "accessEntries.admins.principalArn", "no role of this account")
	h.RequireFailure(h.TryUp(mistyped))
	h.RequireNone("people lost access", h.Cloud.Revocations())
	changesOnly(t, h.Up(program))
}

func TestAPreviewAnnouncesTheGapInAPolicyWhoseScopeChanges(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := edit(emptyClusterWith("%s", adminEntry), "{type: cluster}", "{type: namespace, namespaces: [shop]}")
	h.Up(program)
	sameItems(t, "warnings", h.Preview(program).Messages("warning"))
	warns(t, h.Preview(edit(program, "[shop]", "[shop, jobs]")), "accessScope", "without access")
}

func TestTheCNIKeepsItsRoleUntilTheNodesHaveItsPolicy(t *testing.T) {
	t.Parallel()
	h := start(t)
	groups := managed("general") + selfManaged("batch")
	h.Up(emptyClusterWith("vpcCniOptions: {usePodIdentity: true}") + groups)
	warns(t, h.Up(emptyClusterWith("")+groups), "usePodIdentity", "two updates")
	h.Up("")
	h.RequireNone("permissions were lost", h.Cloud.PermissionLosses())
	equal(t, "its own role", h.Resource(sandbox.Addon, "prod-vpc-cni").State.Has("podIdentityAssociations"), false)
	h.RequireSettled()
}

func TestAProtectedClusterLetsAccessAndAddonsGo(t *testing.T) {
	t.Parallel()
	h := start(t)
	protected := options("protect: true")
	h.Up(clusterWith("%s", adminEntry) + protected + member("Addon", "metrics", "addonName: metrics-server"))
	equal(t, "deletions", len(changesLike(h.Up(clusterWith("")+protected), "delete")), 3)
	h.RequireFailure(h.TryDestroy(), "protected")
}

func TestARoleOfAnotherAccountIsNotTakenForANodeRole(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith(`roleMappings: [{roleArn: "arn:aws:iam::999999999999:role/nodes", username: u}]`) +
		nodeRole("nodes", "name: nodes") + selfManaged("batch", `nodeRole: "${nodes}"`))
	h.RequireJoined(1)
}

func TestAnEntryThatLinuxAndWindowsShareKeepsItsType(t *testing.T) {
	t.Parallel()
	h := start(t)
	cluster := emptyClusterWith("defaults: classic, authenticationMode: API") + nodeRole("nodes")
	linux := selfManaged("linux", `nodeRole: "${nodes}"`)
	windows := selfManaged("windows", `nodeRole: "${nodes}"`, "operatingSystem: Windows")
	h.Up(cluster + windows)
	for _, program := range []string{
		cluster + linux + windows + options(`dependsOn: ["${linux}"]`),
		cluster + windows + linux + options(`dependsOn: ["${windows}"]`),
	} {
		refused := h.TryUp(program)
		h.RequireFailure(refused, "use a separate role")
		losesNothing(t, refused)
	}
}
