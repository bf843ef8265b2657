package engine

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// waits has the shortest deadline. The sandbox's nodes join at once or never, and the first look always counts.
const waits = "waitForNodes: true, waitForNodesTimeout: 1"

// ownTemplate declares a launch template, for a group that takes onOwnTemplate.
const ownTemplate = `
  template:
    type: aws:ec2:LaunchTemplate
    properties: {instanceType: m6i.large}`

func onOwnTemplate(version string) string {
	return `launchTemplate: {id: "${template.id}", version: "` + version + `"}`
}

// editGroup changes an Auto Scaling group behind Pulumi's back.
func editGroup(h *harness.T, name, path string, value any) {
	id := h.Resource(sandbox.AutoScalingGroup, name).ID
	h.Must(h.Cloud.Edit(sandbox.AutoScalingGroup, id, func(state sandbox.Object) { state.Set(path, value) }))
}

// requireNoContact runs a preview and an update of the last program, which must find nothing to do.
func requireNoContact(t *testing.T, h *harness.T, args ...string) {
	t.Helper()
	h.Cloud.ForgetCalls()
	h.RequireSettled()
	h.RequireNone("the update changed something", h.Up("", args...).Changes())
	require.Zero(t, h.Cloud.KubernetesCalls())
}

func TestEveryKindOfGroupWaitsForItsNodesOnce(t *testing.T) {
	t.Parallel()
	h := start(t)
	const off = "waitForNodes: false"
	before := clusterWith("nodeGroupOptions: {%s}", off) + ownTemplate +
		managed("general", off) + managed("brought", off, onOwnTemplate("1")) +
		selfManaged("spot", off, "capacityType: SPOT", "instanceTypes: [m6i.large, m5.large]")
	h.Up(before)
	require.Zero(t, h.Cloud.KubernetesCalls())

	program := edit(before, off, waits)
	h.RequireNone("turning it on moves something", h.Preview(program).CloudChanges())
	require.Zero(t, h.Cloud.KubernetesCalls())

	lift := h.Cloud.FailKubelets()
	for _, name := range []string{"prod", "general", "brought", "spot"} {
		// Only this group waits, since the first failure ends an update.
		h.RequireFailure(h.TryUp(waitingAlone(before, off, name)), h.Cloud.Instances(name)...)
	}
	lift()
	result := h.Up(program)
	h.RequireNone("turning it on moved something", result.CloudChanges())
	assert.Equal(t, 4, strings.Count(strings.Join(result.Messages("info"), "\n"), "2 of 2 nodes are Ready"))
	requireNoContact(t, h, "--refresh")
	h.RequireNone("turning it off moved something", h.Up(before).CloudChanges())
}

// waitingAlone turns the wait on in one declaration.
func waitingAlone(program, off, name string) string {
	at := strings.Index(program, "\n  "+name+":")
	return program[:at] + strings.Replace(program[at:], off, waits, 1)
}

func TestNodesThatDoNotJoinFailEveryUpdateUntilTheyDo(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("authenticationMode: API") + selfManaged("workers", waits, "manageNodeAccess: false")
	result := h.TryUp(program)
	instances := h.Cloud.Instances("workers")
	require.Len(t, instances, 2)
	h.RequireFailure(result, instances[1]+": the API server has no node for it",
		"ec2 get-console-output --output text --instance-id i-")
	assert.Contains(t, result.Messages("info"), "waiting for nodes: 0 of 2 Ready")

	h.RequireFailure(h.TryUp(""), instances...)
	h.Refresh()
	assert.Contains(t, h.Preview("").Printed, "the update will wait")
	h.RequireFailure(h.TryUp("", "--refresh"), instances...)

	h.Up(edit(program, "manageNodeAccess: false", "manageNodeAccess: true"))
	assert.Equal(t, instances, h.Cloud.Instances("workers"))
	requireNoContact(t, h)
	h.Destroy()
}

func TestOldInstancesDoNotCountDuringARefresh(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("") + selfManaged("workers", waits, "labels: {release: one}")
	h.Up(program)
	old := h.Cloud.Instances("workers")

	lift := h.Cloud.StallRefreshes()
	rolled := edit(program, "release: one", "release: two")
	h.RequireFailure(h.TryUp(rolled), append(old, "0 of 2 nodes are Ready", "describe-instance-refreshes")...)
	// Undoing the edit goes back to the version that the old instances run.
	h.Up(program)
	assert.Equal(t, old, h.Cloud.Instances("workers"))
	lift()
	h.Up(edit(program, "release: one", "release: three"))
	assert.NotContains(t, h.Cloud.Instances("workers"), old[0])

	current := h.Cloud.Instances("workers")
	unrefreshed := edit(rolled, waits, waits+", instanceRefresh: {enabled: false}")
	assert.Contains(t, h.Up(unrefreshed).Printed, "2 of 2 nodes are Ready; 2 are of an earlier launch template")
	assert.Equal(t, current, h.Cloud.Instances("workers"))
	requireNoContact(t, h)
}

func TestGoingBackToAProvenVersionIsCheckedAgain(t *testing.T) {
	t.Parallel()
	h := start(t)
	first := emptyClusterWith("") + ownTemplate + managed("brought", waits, onOwnTemplate("1"))
	h.Up(first)
	first = edit(first, "m6i.large", "m6i.xlarge")
	h.Up(first)
	second := edit(first, onOwnTemplate("1"), onOwnTemplate("2"))

	lift := h.Cloud.FailKubelets()
	h.RequireFailure(h.TryUp(second), "container runtime is down", "kubectl describe node")
	h.RequireFailure(h.TryUp(first), "container runtime is down")
	lift()
	h.Up(first)

	// The group rolls there and back with no trace of it in the State.
	group := "**NodeGroup::brought"
	h.Up(second, "--target", group, "--target", "**ManagedNodeGroup::brought")
	require.Equal(t, 3, h.Resource(sandbox.NodeGroup, "brought").Rolls)
	h.Cloud.FailKubelets()
	h.RequireFailure(h.TryUp(first), "container runtime is down")
}

func TestAWaitThatIsKilledIsMadeAgain(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("") + selfManaged("workers", waits, "labels: {release: one}")
	h.Up(program)
	rolled := edit(program, "release: one", "release: two")
	h.KillAt(sandbox.Match{Op: sandbox.Lookup, Name: "getInstances"}, rolled)

	h.Cloud.FailKubelets()
	h.RequireFailure(h.TryUp(rolled), "container runtime is down")
}

func TestARollThatRepairsDriftIsWaitedFor(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("") + selfManaged("workers", waits, "labels: {release: one}")
	h.Up(program)
	h.Up(edit(program, "release: one", "release: two"))
	// Someone points the group at the first version, and replaces its instances.
	editGroup(h, "workers", "launchTemplate.version", "1")
	editGroup(h, "workers", "desiredCapacity", 0)
	require.Empty(t, h.Cloud.Instances("workers"))
	editGroup(h, "workers", "desiredCapacity", 2)

	lift := h.Cloud.StallRefreshes()
	h.RequireFailure(h.TryUp("", "--refresh"), "of an earlier launch template")
	lift()
	h.Cloud.FailKubelets()
	h.RequireFailure(h.TryUp(""), "container runtime is down")
}

func TestTheWaitGoesByTheGroupsRealSize(t *testing.T) {
	t.Parallel()
	h := start(t)
	empty := emptyClusterWith("") + selfManaged("workers", waits, "minSize: 0, desiredCapacity: 0, maxSize: 5")
	assert.Contains(t, h.Up(empty).Printed, "size is 0")
	require.Zero(t, h.Cloud.KubernetesCalls())

	grown := edit(empty, "desiredCapacity: 0", "desiredCapacity: 1, labels: {release: one}")
	assert.Contains(t, h.Up(grown).Printed, "1 of 1 nodes are Ready")
	autoscaled := edit(grown, waits, waits+", ignoreScalingChanges: true")
	h.Up(autoscaled)
	editGroup(h, "workers", "desiredCapacity", 4)
	requireNoContact(t, h)
	assert.Contains(t, h.Up(edit(autoscaled, "release: one", "release: two")).Printed, "4 of 4 nodes are Ready")
}

func TestNodesNeedOnlyRegisterWhereTheCNIComesLater(t *testing.T) {
	t.Parallel()
	h := start(t)
	result := h.Up(clusterWith("vpcCniOptions: {enabled: false}, corednsAddonOptions: {enabled: false}, "+
		"nodeGroupOptions: {%s}", waits))
	assert.Contains(t, result.Printed, "wait for a CNI")
}

func TestAGroupFoundByNameWaits(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("name: prod"))
	other := h.Another("nodes")
	program := resources("%s", byName(managed("general", waits, "nodeGroupName: {fn::secret: classified}"), "prod"))
	lift := h.Cloud.FailKubelets()
	failed := other.TryUp(program)
	other.RequireFailure(failed, "update-kubeconfig --name prod")
	lift()
	assert.NotContains(t, failed.Printed+other.Up(program).Printed, "classified")
	for _, resource := range other.State().Resources {
		// Pulumi keeps no ID secret, and a group's has its name.
		assert.NotContains(t, fmt.Sprint(resource.Outputs["__state"], resource.Outputs["__result"]), "classified")
	}
	requireNoContact(t, other)
}

func TestTheWaitUsesTheClustersCredentialsAndProxy(t *testing.T) {
	t.Parallel()
	h := start(t)
	const settings = `providerCredentialOpts: {roleArn: "${adminArn}"}`
	program := emptyClusterWith(settings) + selfManaged("workers", waits)
	h.RequireFailure(h.TryUp(program), "rejected the token", "may list nodes")

	var asked atomic.Value
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked.Store("https://" + r.Host)
		w.WriteHeader(http.StatusBadGateway)
	}))
	defer proxy.Close()
	h.RequireFailure(h.TryUp(edit(program, settings, "proxy: "+proxy.URL)), "Bad Gateway", "turn waitForNodes off")
	assert.Equal(t, eksCluster(t, h).State.Str("endpoint"), asked.Load())

	h.Up(edit(program, settings, settings+", "+adminEntry))
}

func TestASavedPlanAllowsForTheWait(t *testing.T) {
	t.Parallel()
	h := start(t)
	plan := filepath.Join(t.TempDir(), "plan.json")
	const off = "waitForNodes: false"
	program := emptyClusterWith("") + managed("general", off, "nodeRootVolumeSize: 30")
	h.Up(program)
	program = edit(program, off, waits)
	for _, next := range []string{program, edit(program, "Size: 30", "Size: 40")} {
		h.Preview(next, "--save-plan", plan)
		assert.Contains(t, h.Up(next, "--plan", plan).Printed, "2 of 2 nodes are Ready")
	}
}
