package engine

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

const aKey = "arn:aws:kms:us-west-2:111122223333:key/audit"

func logsOf(t *testing.T, h *harness.T, cluster string) sandbox.Object {
	t.Helper()
	return find(t, h, sandbox.LogGroup, "name", "/aws/eks/"+cluster+"/cluster").State
}

// withOtherServices is an edit that replaces the cluster.
func withOtherServices(program string) string {
	return edit(program, "allowReplacement", "kubernetesServiceIpAddressRange: 172.21.0.0/16, allowReplacement")
}

func TestAClusterWithNoNameGetsItsLogGroupFirstAndLeavesIt(t *testing.T) {
	t.Parallel()
	h := harness.New(t, usual(harness.Options{Env: []string{"PULUMI_EXPERIMENTAL=true"}}))
	program := emptyClusterWith("allowReplacement: true")
	upAsPlanned(t, h, program)
	first := eksCluster(t, h)
	assert.Regexp(t, `^prod-eksCluster-[0-9a-f]{7}$`, first.ID)
	sameItems(t, "log types", first.State.Strs("enabledClusterLogTypes"), "audit", "authenticator")
	h.RequireSettled()

	upAsPlanned(t, h, withOtherServices(program))
	second := eksCluster(t, h).ID
	assert.NotEqual(t, first.ID, second)
	h.RequireSettled()

	h.Up("", "--replace", eksCluster(t, h).URN)
	third := eksCluster(t, h).ID
	assert.NotEqual(t, second, third)
	h.RequireSettled()

	destroyCleanly(t, h)
	for _, cluster := range []string{first.ID, second, third} {
		equal(t, "the retention of "+cluster, logsOf(t, h, cluster).Int("retentionInDays"), 90)
	}
}

func TestAFailedCreationOrReplacementLeavesOneLogGroupForEachName(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("allowReplacement: true, tags: {team: a}")
	failAt(h, sandbox.Cluster, program)
	h.Up(program)
	first := eksCluster(t, h).ID
	sameItems(t, "log groups", values(h, sandbox.LogGroup, "name"), "/aws/eks/"+first+"/cluster")

	replacing := withOtherServices(program)
	failAt(h, sandbox.Cluster, replacing)
	h.Up(program)
	equal(t, "the cluster after the undo", eksCluster(t, h).ID, first)
	h.RequireSettled()
	h.Up(edit(replacing, "team: a", "team: b"))
	assert.Len(t, values(h, sandbox.LogGroup, "name"), 2)
	equal(t, "its tag", logsOf(t, h, eksCluster(t, h).ID).Str("tags.team"), "b")
	h.RequireSettled()
}

func TestATargetedRerunOfAFirstUpdateFindsTheLogGroupInItsPlace(t *testing.T) {
	t.Parallel()
	for _, properties := range []string{"", "name: prod"} {
		h := start(t)
		failAt(h, sandbox.Addon, emptyClusterWith("%s", properties))
		changesOnly(t, h.Up("", "--target", "**::prod-eksClusterSecurityGroup"))
	}
}

func TestASecondClusterOfANameTakesOverTheLogsOfTheFirst(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("name: prod, logRetentionInDays: 365"))
	h.Destroy()
	h.Up(emptyClusterWith("name: prod"))
	equal(t, "the retention, which no default shortens", logsOf(t, h, "prod").Int("retentionInDays"), 365)
	h.Up(emptyClusterWith("name: prod, logKmsKeyArn: %q", aKey))
	equal(t, "the key", logsOf(t, h, "prod").Str("kmsKeyId"), aKey)
	h.Up(emptyClusterWith("name: prod"))
	equal(t, "the key once it is dropped", logsOf(t, h, "prod").Str("kmsKeyId"), "")
	h.RequireSettled()
}

func TestAnOlderSetDeletesTheLogGroupThatItMade(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("name: prod, defaults: secure-v2, logRetentionInDays: 30"))
	h.Destroy()
	assert.Empty(t, h.Cloud.Leftovers())
}

func TestAStacksOwnNamingRuleIsLeftToPulumi(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Must(h.SetConfig("pulumi:autonaming", map[string]any{"pattern": "${name}-${hex(4)}"}))
	h.Up(emptyClusterWith(""))
	for _, call := range h.Cloud.Calls(sandbox.Match{Op: sandbox.Create, Kind: sandbox.LogGroup}) {
		t.Errorf("%s was created, although only EKS knew its name in time", call.Name)
	}
	equal(t, "the retention", logsOf(t, h, eksCluster(t, h).ID).Int("retentionInDays"), 90)
	h.RequireSettled()
}

// A saved plan fixes the ID of each import, and a preview cannot import what is yet to exist.
func TestUnderANamingRuleASecondSavedPlanImportsTheLogGroup(t *testing.T) {
	t.Parallel()
	h := harness.New(t, usual(harness.Options{Env: []string{"PULUMI_EXPERIMENTAL=true"}}))
	h.Must(h.SetConfig("pulumi:autonaming", map[string]any{"pattern": "${name}-${hex(4)}"}))
	plan := filepath.Join(t.TempDir(), "plan.json")
	h.Preview(emptyClusterWith(""), "--save-plan", plan)
	h.RequireFailure(h.TryUp("", "--plan", plan), "prod-logGroup violates plan: importID changed")
	cluster := eksCluster(t, h).ID
	upAsPlanned(t, h, emptyClusterWith(""))
	equal(t, "the cluster", eksCluster(t, h).ID, cluster)
	equal(t, "the retention", logsOf(t, h, cluster).Int("retentionInDays"), 90)
}

func TestAQueueTakesAKeyAndGivesItUp(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(properties ...string) string {
		return emptyClusterWith("") + member("NodeTerminationHandler", "drain", properties...) +
			member("Karpenter", "karpenter", properties...)
	}
	mayDecrypt := func() (policies int) {
		for _, document := range values(h, sandbox.RolePolicy, "policy") {
			if strings.Contains(document, "kms:Decrypt") && strings.Contains(document, aKey) {
				policies++
			}
		}
		return policies
	}
	h.RequireFailure(h.TryPreview(program("queueKmsKeyArn: alias/queue")), "queueKmsKeyArn", "must be an ARN")
	h.Up(program("queueKmsKeyArn: \"" + aKey + "\""))
	sameItems(t, "keys", values(h, sandbox.Queue, "kmsMasterKeyId"), aKey, aKey)
	equal(t, "policies that may decrypt", mayDecrypt(), 2)
	h.Up(program())
	for _, queue := range h.Cloud.Resources(sandbox.Queue) {
		assert.True(t, queue.State.Bool("sqsManagedSseEnabled") && !queue.State.Has("kmsMasterKeyId"), queue.State)
	}
	equal(t, "policies that may decrypt", mayDecrypt(), 0)
}
