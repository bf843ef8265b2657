package engine

import (
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

func roleRows(t *testing.T, h *harness.T) []sandbox.Row {
	t.Helper()
	rows, err := h.Cloud.Rows(eksCluster(t, h).ID, "mapRoles")
	h.Must(err)
	return rows
}

// people returns the user names of all aws-auth rows but those of nodes.
func people(t *testing.T, h *harness.T) (names []string) {
	t.Helper()
	users, err := h.Cloud.Rows(eksCluster(t, h).ID, "mapUsers")
	h.Must(err)
	for _, row := range slices.Concat(roleRows(t, h), users) {
		if !strings.HasPrefix(row.Username, "system:node:") {
			names = append(names, row.Username)
		}
	}
	return names
}

const aliceMapping = `userMappings: [{userArn: "` + iamPrefix + `user/alice", username: alice, groups: [developers]}]`

func TestEditingMappingsLeavesEveryoneElsesRowsAlone(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := clusterWith("authenticationMode: CONFIG_MAP, %s, %s", adminMapping, aliceMapping) + managed("general")
	h.Up(program)
	name := eksCluster(t, h).ID
	h.Must(h.Cloud.AddRow(name, sandbox.Row{RoleARN: iamPrefix + "role/karpenter", Username: "karpenter"}))
	h.Cloud.EditAWSAuth(name, func(configMap sandbox.Object) {
		configMap.Set("data.mapAccounts", "- '111122223333'\n")
	})

	// Something else fails in the same update, which must not leave aws-auth half written.
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Create, Name: "added"}, sandbox.ErrDenied)
	h.RequireFailure(h.TryUp(edit(program, "username: admin", "username: operator")+managed("added")), "AccessDenied")
	lift()
	h.RequireJoined(2)
	sameItems(t, "people after an edit", people(t, h), "operator", "alice", "karpenter")

	h.Up(clusterWith("authenticationMode: CONFIG_MAP") + managed("general"))
	h.RequireJoined(2)
	sameItems(t, "people once no mapping is declared", people(t, h), "karpenter")
	contains(t, "another writer's key", h.Cloud.AWSAuth(name).Str("data.mapAccounts"), "111122223333")

	h.Cloud.ForgetCalls()
	destroyCleanly(t, h)
	equal(t, "Kubernetes calls of the destroy", h.Cloud.KubernetesCalls(), 0)
}

func TestARefreshNoticesLostRowsAndTheNextUpdateRestoresThem(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("authenticationMode: CONFIG_MAP, %s", adminMapping) + selfManaged("batch"))
	name := eksCluster(t, h).ID
	h.Cloud.EditAWSAuth(name, func(configMap sandbox.Object) { clear(configMap) })
	version := h.Cloud.AWSAuth(name).Str("metadata.resourceVersion")

	h.Refresh()
	equal(t, "claims to update", len(h.Preview("").Changes()), 2)
	versionAfter := h.Cloud.AWSAuth(name).Str("metadata.resourceVersion")
	equal(t, "aws-auth's version after a refresh and a preview", versionAfter, version)
	h.Up("")
	h.RequireNone("nodes would not join", h.Cloud.Stranded())
	sameItems(t, "people", people(t, h), "admin")

	const broken = "- rolearn: [unclosed"
	h.Cloud.EditAWSAuth(name, func(configMap sandbox.Object) { configMap.Set("data.mapRoles", broken) })
	h.RequireFailure(h.TryUp(emptyClusterWith("authenticationMode: CONFIG_MAP")+selfManaged("batch")), "mapRoles")
	equal(t, "rows that do not parse", h.Cloud.AWSAuth(name).Str("data.mapRoles"), broken)
}
