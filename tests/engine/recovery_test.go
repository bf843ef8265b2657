package engine

import (
	"slices"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// failAt runs an update in which AWS denies the creation of one kind of resource.
func failAt(h *harness.T, kind sandbox.Kind, program string) {
	defer h.Cloud.Fail(sandbox.Match{Op: sandbox.Create, Kind: kind}, sandbox.ErrDenied)()
	h.RequireFailure(h.TryUp(program), "AccessDenied")
}

func TestUndoingAnOptionThatAWSDeniedIsEnough(t *testing.T) {
	t.Parallel()
	h := start(t)
	const plain = "name: prod, enabledClusterLogTypes: []"
	h.Up(clusterWith(plain))
	for option, kind := range map[string]sandbox.Kind{
		"logRetentionInDays: 30":    sandbox.LogGroup,
		"createEncryptionKey: true": sandbox.KMSKey,
		"autoMode: {enabled: true}": sandbox.Role,
	} {
		failAt(h, kind, clusterWith(plain+", %s", option))
		changesOnly(t, h.Up(clusterWith(plain)))
	}
}

func TestAClustersRoleIsGuardedAfterAFailedFirstUpdate(t *testing.T) {
	t.Parallel()
	h := start(t)
	failAt(h, sandbox.Addon, clusterWith(""))
	refused := h.TryUp(clusterWith("rolePath: /eks/"))
	h.RequireFailure(refused, "rolePath", "allowReplacement")
	changesOnly(t, refused)
	h.Up(clusterWith(""))
	h.RequireJoined(1)
}

func TestAClusterWhoseCoreDNSNeverRanLeavesItToAGroup(t *testing.T) {
	t.Parallel()
	h := start(t)
	lift := h.Cloud.FailPartially(sandbox.Match{Op: sandbox.Create, Name: "prod-coredns"}, sandbox.ErrQuota)
	h.RequireFailure(h.TryUp(clusterWith("")))
	lift()
	creation := sandbox.Match{Op: sandbox.Create, Kind: sandbox.NodeGroup}
	waited(t, "the group that can run it", whileHeld(t, h, creation, func() {
		h.Up(emptyClusterWith("") + managed("general"))
	}), "Addon prod-coredns")
	sameItems(t, "add-ons", addonNames(h), "vpc-cni", "kube-proxy", "coredns")
	h.RequireNone("failed in EKS", h.Cloud.Failures())
}

func TestALostClusterIsRebuiltWithANewKey(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("name: prod, createEncryptionKey: true"))
	h.Must(h.Cloud.Remove(sandbox.Cluster, "prod"))
	h.Must(h.Cloud.Remove(sandbox.KMSKey, h.Resource(sandbox.KMSKey, "prod-encryptionKey").ID))
	h.Refresh()
	h.Up("")
	find(t, h, sandbox.KMSKey, "arn", eksCluster(t, h).State.Str("encryptionConfig.provider.keyArn"))
}

func TestAStackWhoseClusterNameIsTakenLeavesTheOthersLogsAlone(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("name: prod, logRetentionInDays: 365"))
	copied := h.Another("copy")
	h.RequireFailure(copied.TryPreview(emptyClusterWith("name: prod, logRetentionInDays: 7")), "already have a cluster")
	h.RequireFailure(copied.TryUp(""), "already exists")
	copied.Destroy()
	logGroup := find(t, h, sandbox.LogGroup, "name", "/aws/eks/prod/cluster")
	equal(t, "the retention", logGroup.State.Int("retentionInDays"), 365)
}

func TestANewRolePathReplacesGroupsNewOneFirst(t *testing.T) {
	t.Parallel()
	h := start(t)
	batch := selfManaged("batch", "desiredCapacity: 0")
	h.Up(emptyClusterWith("") + managed("general") + batch)
	h.Cloud.ForgetCalls()
	h.Up(emptyClusterWith("") + managed("general", "rolePath: /eks/") + edit(batch, "0", "2, rolePath: /eks/"))
	h.RequireJoined(2)
	calls := h.Cloud.Calls(sandbox.Match{})
	created := slices.IndexFunc(calls, func(c sandbox.Call) bool {
		return c.Op == sandbox.Create && c.Kind == sandbox.NodeGroup
	})
	deleted := slices.IndexFunc(calls, func(c sandbox.Call) bool { return c.Op == sandbox.Delete })
	equal(t, "the new group comes before any deletion", created >= 0 && created < deleted, true)
}

func TestAProtectedClusterKeepsItsState(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("authenticationMode: API"))
	h.Up(emptyClusterWith(`authenticationMode: API, autoMode: {enabled: true},
      vpcCniOptions: {}, kubeProxyAddonOptions: {}`) + options("protect: true"))
	h.Destroy("--exclude-protected")
	changesOnly(t, h.Preview(""))
}
