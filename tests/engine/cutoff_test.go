package engine

import (
	"context"
	"encoding/json"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

const keptForNow = "until the next update after"

func requireNoneCutOff(h *harness.T) {
	h.RequireNone("running nodes were cut off", append(h.Cloud.AccessLosses(), h.Cloud.PermissionLosses()...))
}

func nodeEntries(h *harness.T) (roles []string) {
	for _, entry := range h.Cloud.Resources(sandbox.AccessEntry) {
		if entry.State["type"] != "STANDARD" {
			roles = append(roles, path.Base(entry.State.Str("principalArn")))
		}
	}
	return roles
}

func TestOldInstancesKeepTheirRoleUntilTheyHaveGone(t *testing.T) {
	t.Parallel()
	roles := nodeRole("a", "name: a") + profileOf("a") + nodeRole("b", "name: b") + profileOf("b")
	group := func(properties ...string) string { return roles + selfManaged("batch", properties...) }
	const empty, ownRole = "skipDefaultNodeGroup: true", "skipDefaultNodeGroup: true, createInstanceRole: "
	const onA, onB = `instanceProfile: "${aProfile}"`, `instanceProfile: "${bProfile}"`
	for name, edit := range map[string][4]string{
		"another profile":               {empty, group(onA), empty, group(onB)},
		"a profile in place of its own": {empty, group(), empty, group(onB)},
		"the Cluster's profile goes":    {ownRole + "true", group(), ownRole + "false", group(onB)},
		"the default group's profile":   {"nodeGroupOptions: {}", roles, "nodeGroupOptions: {" + onB + "}", roles},
	} {
		for _, mode := range []string{configMapMode, apiMode} {
			t.Run(name+" in "+mode, func(t *testing.T) {
				t.Parallel()
				h := start(t)
				h.Up(clusterWith("authenticationMode: %s, %s", mode, edit[0]) + edit[1])
				h.Cloud.StallRefreshes()
				after := clusterWith("authenticationMode: %s, %s", mode, edit[2]) + edit[3]
				plan := filepath.Join(t.TempDir(), "plan.json")
				warns(t, h.Preview(after, "--save-plan", plan), keptForNow)
				h.Up("", "--plan", plan)
				h.RequireSettled()
				requireNoneCutOff(h)

				h.Cloud.ReplaceOldInstances()
				assert.NotContains(t, h.Up("").Printed, keptForNow)
				requireNoneCutOff(h)
				assert.Len(t, h.Cloud.Resources(sandbox.InstanceProfile), 2)
				if mode == apiMode {
					sameItems(t, "the entries", nodeEntries(h), "b")
				}
				destroyCleanly(t, h)
			})
		}
	}
}

func TestSkippingTheDefaultSecurityGroupsCanBeUndone(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterWith("skipDefaultSecurityGroups: true"))
	assert.Empty(t, changesLike(h.Preview(clusterWith("")), "delete SecurityGroup "))
	h.Up("")
	h.RequireSettled()
	h.RequireJoined(1)
}

func TestTheNodeSecurityGroupCannotBeSkippedUnderAnotherGroup(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterWith("") + selfManaged("batch", `nodeSecurityGroupId: "${prod.nodeSecurityGroupId}"`))
	skipping := clusterWith("skipDefaultSecurityGroups: true") + selfManaged("batch")
	h.RequireFailure(h.TryPreview(skipping), "skipDefaultSecurityGroups", "under 2 nodes")
	h.Up(clusterWith("") + selfManaged("batch"))
	h.Up(skipping)
	requireNoneCutOff(h)
}

func TestAKeptRoleKeepsThePoliciesThatTheProgramGaveIt(t *testing.T) {
	t.Parallel()
	h := start(t)
	const extra, onB = "extraNodePolicies: [AmazonS3ReadOnlyAccess]", `instanceProfile: "${bProfile}"`
	const inline = `{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sqs:*","Resource":"*"}]}`
	roles := nodeRole("b", "name: b") + profileOf("b")
	h.Up(clusterWith("customInstanceRolePolicy: '%s', nodeGroupOptions: {%s}", inline, extra) + roles +
		selfManaged("batch", "rolePath: /eks/, extraNodePolicies: [AmazonEBSCSIDriverPolicy]"))
	h.Cloud.StallRefreshes()
	moved := clusterWith("nodeGroupOptions: {%s}", onB) + roles + selfManaged("batch", onB)
	assert.Empty(t, changesLike(h.Up(moved), "delete", "replace", "create RolePolicy", "update RolePolicy"))
	h.RequireSettled()

	h.Cloud.ReplaceOldInstances()
	h.Up("")
	assert.Empty(t, h.Cloud.Resources(sandbox.RolePolicy))
	destroyCleanly(t, h)
}

func TestARoleThatLeavesAProfileKeepsItsAccessWhileInstancesMayHoldIt(t *testing.T) {
	t.Parallel()
	roles := nodeRole("a", "name: a") + nodeRole("b", "name: b")
	const profile = `
  shared: {type: "aws:iam:InstanceProfile", properties: {role: "${%s.name}"}}`
	for name, program := range map[string]func(role string) string{
		"the group's profile": func(role string) string {
			return emptyClusterWith("") + roles + selfManaged("batch", `nodeRole: "${`+role+`}"`)
		},
		"the Cluster's profile": func(role string) string {
			return clusterWith(`instanceRole: "${%s}"`, role) + roles + selfManaged("batch")
		},
		"the program's profile": func(role string) string {
			return emptyClusterWith(`instanceRoles: ["${b}"]`) + roles + fmt.Sprintf(profile, role) +
				selfManaged("batch", `instanceProfile: "${shared}"`)
		},
	} {
		for ending, end := range map[string]func(*harness.T){
			"they are replaced": func(h *harness.T) { h.Cloud.ReplaceOldInstances() },
			"an hour passes":    endSwaps,
		} {
			t.Run(name+" until "+ending, func(t *testing.T) {
				t.Parallel()
				h := start(t)
				h.Up(program("a"))
				warns(t, h.Up(program("b")), "have had an hour")
				warns(t, h.Up(""), "have had an hour")
				h.RequireSettled()
				sameItems(t, "the entries", nodeEntries(h), "a", "b")
				requireNoneCutOff(h)

				end(h)
				assert.NotContains(t, h.Up("").Printed, keptForNow)
				sameItems(t, "the entries", nodeEntries(h), "b")
			})
		}
	}
}

// endSwaps moves into the past the times until which the stack keeps roles that have left a profile.
func endSwaps(h *harness.T) {
	text, err := json.Marshal(h.State())
	h.Must(err)
	text = regexp.MustCompile(`"until":"[^"]+"`).ReplaceAll(text, []byte(`"until":"2020-01-01T00:00:00Z"`))
	var aged apitype.DeploymentV3
	h.Must(json.Unmarshal(text, &aged))
	h.Must(h.Import(context.Background(), aged))
}

func TestASwapOfRolesThatFailsMidwayStillKeepsTheOldOne(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("") + nodeRole("b", "name: b")
	h.Up(program + selfManaged("batch"))
	h.Cloud.StallRefreshes()
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Update, Kind: sandbox.LaunchTemplate}, sandbox.ErrThrottled)
	edited := selfManaged("batch", `nodeRole: "${b}"`, "instanceType: m6i.large")
	h.RequireFailure(h.TryUp(program+edited), "Rate exceeded")
	lift()
	warns(t, h.Up("", "--refresh"), "have had an hour")
	requireNoneCutOff(h)
}

func TestASwappedRoleOutlastsItsPlaceInInstanceRoles(t *testing.T) {
	t.Parallel()
	h := start(t)
	roles := nodeRole("a", "name: a") + nodeRole("b", "name: b")
	listed, onB := emptyClusterWith(`instanceRoles: ["${a}"]`)+roles, selfManaged("batch", `nodeRole: "${b}"`)
	h.Up(listed + selfManaged("batch", `nodeRole: "${a}"`))
	h.Up(listed + onB)
	h.Up(emptyClusterWith("") + roles + onB)
	requireNoneCutOff(h)
}

func TestAGroupMayLeaveAProfileAsThatGetsAnotherRole(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(role, profile string) string {
		return emptyClusterWith(`instanceRoles: ["${b}"]`) + nodeRole("a", "name: a") + nodeRole("b", "name: b") +
			profileOf("b") + fmt.Sprintf(`
  shared: {type: "aws:iam:InstanceProfile", properties: {role: "${%s.name}"}}`, role) +
			selfManaged("batch", `instanceProfile: "${`+profile+`}"`) + options(`dependsOn: ["${shared}"]`)
	}
	h.Up(program("a", "shared"))
	h.Cloud.StallRefreshes()
	h.Up(program("b", "bProfile"))
	requireNoneCutOff(h)
}

func TestASwappedRoleOfOursIsKeptWhoeverLetsItIn(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith(`instanceRoles: ["${b}"]`) + nodeRole("b", "name: b")
	h.Up(program + selfManaged("batch", "manageNodeAccess: false"))
	warns(t, h.Up(program+selfManaged("batch", `manageNodeAccess: false, nodeRole: "${b}"`)), "have had an hour")
	assert.Empty(t, h.Up("").CloudChanges())
	endSwaps(h)
	assert.Contains(t, h.Up("").CloudChanges(), "delete Role batch-instanceRole-role")
}

func TestARoleThatOnlyFailedUpdatesHadInAProfileIsKept(t *testing.T) {
	t.Parallel()
	roles := nodeRole("a", "name: a") + nodeRole("b", "name: b")
	for name, program := range map[string]func(role, machine string) string{
		"a group": func(role, machine string) string {
			return emptyClusterWith("") + roles +
				selfManaged("batch", `nodeRole: "${`+role+`}", instanceType: `+machine)
		},
		"the default group": func(role, machine string) string {
			return clusterWith(`instanceRole: "${%s}", instanceType: %s`, role, machine) + roles
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			h.Up(program("a", "m5.large"))
			h.Cloud.StallRefreshes()
			scaling := sandbox.Match{Op: sandbox.Update, Kind: sandbox.AutoScalingGroup}
			lift := h.Cloud.Fail(scaling, sandbox.ErrThrottled)
			h.RequireFailure(h.TryUp(program("b", "m6i.large")), "Rate exceeded")
			h.RequireFailure(h.TryUp(program("a", "c6i.large")), "Rate exceeded")
			lift()
			h.Up("", "--refresh")
			sameItems(t, "the entries", nodeEntries(h), "a", "b")
			endSwaps(h)
			h.Up("")
			sameItems(t, "the entries", nodeEntries(h), "a")
		})
	}
}

func TestAccessIsKeptWhileInstancesCannotBeListed(t *testing.T) {
	t.Parallel()
	h := start(t)
	roles := nodeRole("a", "name: a") + profileOf("a")
	h.Up(emptyClusterWith(`instanceRoles: ["${a}"]`) + roles)
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Lookup, Name: "getInstances"}, sandbox.ErrThrottled)
	h.Up(emptyClusterWith("") + roles)
	sameItems(t, "the entries", nodeEntries(h), "a")
	lift()

	instance, err := h.Cloud.Launch(eksCluster(t, h).ID, h.Resource(sandbox.InstanceProfile, "aProfile").ID, nil)
	h.Must(err)
	warns(t, h.Up(""), keptForNow)
	requireNoneCutOff(h)
	h.Must(h.Cloud.Terminate(instance))
	h.Up("")
	sameItems(t, "the entries", nodeEntries(h))
}

func TestAManagedGroupsOldRoleGoesWithTheGroup(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("") + nodeRole("b", "name: b")
	h.Up(program + managed("general"))
	h.Up(program + managed("general", `nodeRole: "${b}"`))
	sameItems(t, "the entries", nodeEntries(h), "b")
	requireNoneCutOff(h)
	h.RequireSettled()
}

func TestEditsThatMustCutOffRunningNodesAreRefused(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("") + selfManaged("batch"))
	h.RequireFailure(h.TryUp(emptyClusterWith("")+selfManaged("batch", "rolePath: /eks/")), "rolePath", "under 2 nodes")
	h.RequireFailure(h.TryUp(emptyClusterWith("")+selfManaged("batch", "operatingSystem: Windows")), "EC2_WINDOWS")
	h.Up(emptyClusterWith("") + selfManaged("batch"))
	warns(t, h.Up(emptyClusterWith("")+selfManaged("batch", "manageNodeAccess: false")), "manageNodeAccess", keptForNow)
	requireNoneCutOff(h)
	h.RequireJoined(1)
}

func TestRetainedNodesKeepTheirAccess(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{configMapMode, apiMode} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			retained := options("retainOnDelete: true")
			cluster := clusterWith("authenticationMode: %s", mode) + retained
			h.Up(cluster + selfManaged("batch", "extraNodePolicies: [AmazonS3ReadOnlyAccess], rolePath: /") + retained +
				managed("general") + retained)
			h.Up(cluster + managed("general") + retained)
			h.Destroy()
			requireNoneCutOff(h)
			h.RequireJoined(3)
		})
	}
}

func TestGroupsThatShareAnEntryMustAgreeOnRetainingIt(t *testing.T) {
	t.Parallel()
	h := start(t)
	const shared = `nodeRole: "${shared}"`
	program := emptyClusterWith("") + nodeRole("shared") + managed("a", shared) + managed("b", shared)
	h.RequireFailure(h.TryPreview(program+options("retainOnDelete: true")), "retainOnDelete", "separate role")
}

func TestARoleThatTwoStacksShareIsAnnouncedToBoth(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("name: prod"))
	program := resources("%s", byName(selfManaged("workers", "nodeRoleArn: "+addNodeRole(h, "shared")), "prod"))
	blue, green := h.Another("blue"), h.Another("green")
	assert.Contains(t, blue.Preview(program).Printed, "this stack will own the access entry")
	blue.Up("")
	warns(t, green.Up(program), "belongs to another stack")
	assert.Empty(t, green.Preview("").Messages("warning"))
}

func TestAGroupKeepsItsEntryWhenItsStateIsMoved(t *testing.T) {
	t.Parallel()
	h := start(t)
	cluster := emptyClusterWith("name: prod")
	h.Up(cluster + selfManaged("batch"))
	nodes := h.Another("nodes")
	nodes.Up(resources(" {}"))
	group := h.Resource(sandbox.AutoScalingGroup, "batch").URN
	component := strings.Replace(group, "$"+string(sandbox.AutoScalingGroup), "", 1)
	_, err := h.Pulumi(t.Context(), "state", "move", "--yes", "--dest", nodes.Reference(), component)
	h.Must(err)

	warns(t, h.Up(cluster), keptForNow)
	h.RequireSettled()
	requireNoneCutOff(h)
	warns(t, nodes.Up(resources("%s", byName(selfManaged("batch"), "prod"))), "belongs to another stack")
	requireNoneCutOff(h)

	// Whoever deletes the entry, the group's new stack makes one.
	h.Must(h.Cloud.Remove(sandbox.AccessEntry, find(t, h, sandbox.AccessEntry, "type", "EC2_LINUX").ID))
	assert.NotEmpty(t, h.Cloud.AccessLosses())
	nodes.Up("")
	h.RequireJoined(1)
}
