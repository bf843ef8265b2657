package engine

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

const awsVersion = "eks:awsVersion"

// startOn is start for a program on one release of pulumi-aws, whichever the other tests run on.
func startOn(t *testing.T, release string) *harness.T {
	t.Helper()
	return harness.New(t, usual(harness.Options{Sandbox: sandbox.Options{AWS: release}}))
}

var withEveryComponent = everyComponent(adminEntry+", authenticationMode: API", "")

// requireOn checks which release the stack's state has for the resources of components.
func requireOn(t *testing.T, h *harness.T, release string) {
	t.Helper()
	sameItems(t, "releases of pulumi-aws", h.AWSReleases(), release)
}

func TestAStackStaysOnItsMajorVersionWhateverTheProgramHas(t *testing.T) {
	t.Parallel()
	for first, later := range map[string]string{schemas.AWS6: schemas.AWS7, schemas.AWS7: schemas.AWS6} {
		t.Run(first, func(t *testing.T) {
			t.Parallel()
			h := startOn(t, first)
			h.Up(withEveryComponent)
			requireOn(t, h, first)

			h.Cloud.InstallAWS(later)
			h.Cloud.ForgetCalls()
			h.Preview("", "--expect-no-changes")
			h.Up(withEveryComponent + managed("added"))
			requireOn(t, h, first)
			used := map[string]bool{}
			for _, call := range h.Cloud.Calls(sandbox.Match{}) {
				used[call.Provider.Release] = true
			}
			sameItems(t, "releases that were called", slices.Collect(maps.Keys(used)), first)
		})
	}
}

func TestAFailedFirstUpdateSettlesTheVersionToo(t *testing.T) {
	t.Parallel()
	h := startOn(t, schemas.AWS7)
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Create, Kind: sandbox.Addon}, sandbox.ErrDenied)
	h.RequireFailure(h.TryUp(emptyClusterWith("")))
	lift()
	h.Cloud.InstallAWS(schemas.AWS6)
	h.Up("")
	requireOn(t, h, schemas.AWS7)
}

func TestMovingToV7TouchesNothingAndHasNoWayBack(t *testing.T) {
	t.Parallel()
	h := startOn(t, schemas.AWS6)
	role := map[string]string{"roleArn": h.Cloud.AdminARN()}
	h.Must(h.SetConfig("aws:assumeRole", role))
	h.Must(h.SetConfig("aws:defaultTags", map[string]any{"tags": map[string]string{"owner": "platform"}}))
	program := edit(withEveryComponent, adminEntry+", ", "")
	h.Up(program)

	h.Cloud.InstallAWS(schemas.AWS7)
	h.Must(h.SetConfig(awsVersion, 7))
	h.RequireFailure(h.TryPreview(""), "use aws:assumeRoles")
	h.Must(h.SetConfig("aws:assumeRole", nil))
	h.Must(h.SetConfig("aws:assumeRoles", []any{role}))
	changesOnly(t, h.Up("", "--refresh", "--run-program"))
	requireOn(t, h, schemas.AWS7)

	h.Must(h.SetConfig(awsVersion, "v6"))
	h.RequireFailure(h.TryUp(""), awsVersion, "no way back")
	h.Must(h.SetConfig(awsVersion, nil))
	h.RequireSettled()
	requireOn(t, h, schemas.AWS7)
	h.RequireJoined(3)
}

func TestAMoveToV7ThatFailsIsNotUndoneByRemovingTheSetting(t *testing.T) {
	t.Parallel()
	h := startOn(t, schemas.AWS6)
	h.Up(emptyClusterWith("") + managed("general"))
	h.Must(h.SetConfig(awsVersion, 7))
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Update, Kind: sandbox.NodeGroup}, sandbox.ErrDenied)
	h.RequireFailure(h.TryUp(""))
	lift()
	h.Must(h.SetConfig(awsVersion, nil))
	h.Up("")
	requireOn(t, h, schemas.AWS7)
	equal(t, "rolls", h.Resource(sandbox.NodeGroup, "general").Rolls, 0)
}

func TestGroupsOfTwoVersionsLeaveTheirSharedEntryWhereItIs(t *testing.T) {
	t.Parallel()
	h := startOn(t, schemas.AWS6)
	h.Up(emptyClusterWith("name: shared, authenticationMode: API"))
	nodes, role := h.Another("nodes"), "nodeRoleArn: "+addNodeRole(h, "nodes")
	old, added := byName(selfManaged("old", role), "shared"), byName(selfManaged("added", role), "shared")
	nodes.Up(resources("%s", old))
	h.Cloud.InstallAWS(schemas.AWS7)
	nodes.Up(resources("%s", old+added))
	sameItems(t, "releases of pulumi-aws", nodes.AWSReleases(), schemas.AWS6, schemas.AWS7)

	left := nodes.Up(resources("%s", added)).CloudChanges()
	touchesEntry := func(change string) bool { return strings.Contains(change, "AccessEntry") }
	equal(t, "the entry is touched", slices.ContainsFunc(left, touchesEntry), false)
	nodes.RequireJoined(1)
}

// newer gives each input that needs v7 a value.
var newer = emptyClusterWith("deletionProtection: true, controlPlaneScalingConfig: {tier: tier-xl}") +
	managed("general", "updateConfig: {updateStrategy: minimal}",
		"nodeRepairConfig: {enabled: true, maxUnhealthyNodeThresholdCount: 3}") +
	member("PodIdentity", "reports", "namespace: shop", "serviceAccount: reports", "disableSessionTags: true",
		"targetRoleArn: 'arn:aws:iam::444455556666:role/reports'")

func TestTheInputsOfV7TakeEffectAndCanBeRemoved(t *testing.T) {
	t.Parallel()
	h := startOn(t, schemas.AWS7)
	settings := func() []any {
		cluster, group := eksCluster(t, h).State, h.Resource(sandbox.NodeGroup, "general").State
		association := h.Resource(sandbox.PodIdentityAssociation, "reports").State
		return []any{
			cluster.Bool("deletionProtection"), cluster.Str("controlPlaneScalingConfig.tier"),
			group.Str("updateConfig.updateStrategy"), group.Int("nodeRepairConfig.maxUnhealthyNodeThresholdCount"),
			association.Has("targetRoleArn"), association.Bool("disableSessionTags"),
		}
	}
	h.Up(newer)
	equal(t, "the settings", settings(), []any{true, "tier-xl", "MINIMAL", 3, true, true})
	contains(t, "the role's policy", h.Resource(sandbox.RolePolicy, "reports-podRole-target").State.Str("policy"),
		"sts:AssumeRole", "sts:TagSession", "444455556666:role/reports")
	h.RequireSettled()

	h.Up(emptyClusterWith("") + managed("general") + podIdentity("reports"))
	equal(t, "the settings", settings(), []any{false, "standard", "DEFAULT", 0, false, false})
	h.RequireSettled()
	destroyCleanly(t, h)
}

func TestAProviderThatIsTooOldRefusesAnInputByName(t *testing.T) {
	t.Parallel()
	h := startOn(t, schemas.AWS6)
	h.RequireFailure(h.TryPreview(newer), "deletionProtection", "controlPlaneScalingConfig", awsVersion+" 7")
	h.RequireFailure(h.TryPreview(emptyClusterWith("")+managed("general", "updateConfig: {updateStrategy: MINIMAL}")),
		"updateConfig.updateStrategy", "7.14.0")
	h.Up(emptyClusterWith("deletionProtection: false, forceUpdateVersion: true"))

	h.Cloud.InstallAWS(schemas.AWS7)
	const older = `
  older:
    type: pulumi:providers:aws
    properties: {region: us-west-2}
    options: {version: 7.25.0}`
	metrics := member("Addon", "metrics", "addonName: metrics-server", "namespaceConfig: {namespace: monitoring}")
	h.RequireFailure(h.TryPreview(emptyClusterWith("")+metrics+options(`providers: ["${older}"]`)+older),
		"namespaceConfig", "7.27.0", "upgrade the provider older")
}
