package engine

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestALogGroupOlderThanTheStackGetsOnlyItsRetention(t *testing.T) {
	t.Parallel()
	const name, key = "/aws/eks/prod/cluster", "arn:aws:kms:us-west-2:111122223333:key/audit"
	h := start(t)
	_, err := h.Cloud.Add(sandbox.LogGroup,
		sandbox.Object{"name": name, "kmsKeyId": key, "tags": sandbox.Object{"owner": "security"}})
	h.Must(err)
	h.Up(emptyClusterWith("name: prod, logRetentionInDays: 365, tags: {cost: platform}"))
	h.Up("", "--refresh")
	h.RequireSettled()
	h.Destroy()

	logs := find(t, h, sandbox.LogGroup, "name", name).State
	equal(t, "the key, a tag and the retention",
		[]any{logs.Str("kmsKeyId"), logs.Str("tags.owner"), logs.Int("retentionInDays")}, []any{key, "security", 365})
}

func TestUndoingAFailedRenamingKeepsTheRunningClustersLogs(t *testing.T) {
	t.Parallel()
	h := start(t)
	blue := emptyClusterWith("name: blue, defaults: secure-v2, allowReplacement: true, logRetentionInDays: 30")
	h.Up(blue)
	failAt(h, sandbox.Cluster, edit(blue, "blue", "green"))
	h.Up(blue)
	sameItems(t, "log groups", values(h, sandbox.LogGroup, "name"), "/aws/eks/blue/cluster")
	h.RequireSettled()
	destroyCleanly(t, h)
}

func TestATagThatEKSSetsOutlivesItsCopyInTheProgram(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("name: prod, primarySecurityGroupTags: {kubernetes.io/cluster/prod: owned, team: a}") +
		managed("general", `autoScalingGroupTags: {k8s.io/cluster-autoscaler/enabled: "true"}`))
	h.Up(emptyClusterWith("name: prod") + managed("general"))

	var deleted []string
	for _, call := range h.Cloud.Calls(sandbox.Match{Op: sandbox.Delete}) {
		deleted = append(deleted, call.Name)
	}
	sameItems(t, "deleted", deleted, "prod-primarySecurityGroupTag-team")
}
