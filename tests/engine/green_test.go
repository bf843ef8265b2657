package engine

import (
	"fmt"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// failWait runs an update in which EKS accepts the matching calls, and then fails them.
func failWait(h *harness.T, op sandbox.Op, kind sandbox.Kind, program string) {
	defer h.Cloud.FailPartially(sandbox.Match{Op: op, Kind: kind}, sandbox.ErrQuota)()
	h.RequireFailure(h.TryUp(program))
}

func TestAFailedGroupIsMadeAgain(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		properties string
		flags      []string
	}{
		"rerun":      {},
		"refresh":    {flags: []string{"--refresh"}},
		"fixed name": {properties: "nodeGroupName: general"},
		"prefix":     {properties: "nodeGroupNamePrefix: general-"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			program := emptyClusterWith("") + managed("general", c.properties)
			failWait(h, sandbox.Create, sandbox.NodeGroup, program)
			failWait(h, sandbox.Create, sandbox.NodeGroup, program)
			h.Up(program, c.flags...)
			h.RequireNone("failed in EKS", h.Cloud.Failures())
			h.RequireJoined(1)
			h.RequireSettled()
		})
	}
}

func TestARunningGroupOutlastsAReplacementThatFailed(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("") + managed("general"))
	running := h.Resource(sandbox.NodeGroup, "general").ID
	spot := emptyClusterWith("") + managed("general", "capacityType: SPOT")
	failWait(h, sandbox.Create, sandbox.NodeGroup, spot)
	failWait(h, sandbox.Create, sandbox.NodeGroup, spot)
	find(t, h, sandbox.NodeGroup, "id", running)
	h.Up(spot)
	h.RequireJoined(1)
	h.RequireSettled()
}

func TestAFailedAddonOrFargateProfileIsMadeAgain(t *testing.T) {
	t.Parallel()
	h := start(t)
	cluster := clusterWith(`privateSubnetIds: "${privateSubnets}"`)
	failWait(h, sandbox.Create, sandbox.Addon, cluster)
	h.Preview(cluster)
	h.Up(cluster)
	metrics := member("Addon", "metrics", "addonName: metrics-server")
	failWait(h, sandbox.Create, sandbox.Addon, cluster+metrics)
	h.Up("")
	withFargate := edit(cluster, "properties: {", "properties: {fargateProfiles: {a: {selectors: [{namespace: a}]}}, ")
	failWait(h, sandbox.Create, sandbox.FargateProfile, withFargate+metrics)
	h.Up("")
	h.RequireNone("failed in EKS", h.Cloud.Failures())
	h.RequireSettled()
}

func TestAFailedClusterKeepsTheUpdateRed(t *testing.T) {
	t.Parallel()
	h := start(t)
	failWait(h, sandbox.Create, sandbox.Cluster, emptyClusterWith(""))
	h.RequireFailure(h.TryUp(""), "EKS could not create prod-eksCluster", "VcpuLimitExceeded")
	h.Must(h.Cloud.Remove(sandbox.Cluster, eksCluster(t, h).ID))
	h.Up("", "--refresh")
	h.RequireNone("failed in EKS", h.Cloud.Failures())
}

func TestAnUpgradeThatEKSFailedIsNotGreenUntilDone(t *testing.T) {
	t.Parallel()
	h := start(t)
	at := func(version string) string { return emptyClusterWith("version: '%s'", version) + managed("general") }
	h.Up(at("1.33"))
	for _, kind := range []sandbox.Kind{sandbox.Cluster, sandbox.NodeGroup} {
		failWait(h, sandbox.Update, kind, at("1.34"))
		h.RequireFailure(h.TryUp(""), "an earlier update failed to finish", "VcpuLimitExceeded")
	}
	h.Up("")
	equal(t, "the group's version", h.Resource(sandbox.NodeGroup, "general").State.Str("version"), "1.34")
	h.RequireSettled()
}

func TestASettingThatAWSFailedIsNotGreenUntilDone(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith(""))
	failWait(h, sandbox.Update, sandbox.Cluster, emptyClusterWith("upgradePolicy: {supportType: STANDARD}"))
	h.RequireFailure(h.TryUp(""), "the new upgradePolicy of prod-eksCluster")
	h.Up("")
	equal(t, "the support", eksCluster(t, h).State.Str("upgradePolicy.supportType"), "STANDARD")
	h.RequireSettled()
}

func TestAChangeThatTargetSkipsIsNoFailure(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("version: '1.33'") + managed("general") + nodeRole("other")
	h.Up(program)
	edited := edit(program, "1.33", "1.34", `cluster: "${prod}"`, `cluster: "${prod}", scalingConfig: {maxSize: 9}`)
	changesOnly(t, h.Up(edited, "--target", h.Resource(sandbox.Role, "other").URN))
	h.Up(edited)
	h.RequireSettled()
}

func TestTimeoutsReachTheSlowChildren(t *testing.T) {
	t.Parallel()
	h := start(t)
	slow := options("customTimeouts: {create: 2h}")
	h.Up(emptyClusterWith("") + slow + managed("general", "scalingConfig: {maxSize: 12}") + slow)
	timeouts := map[string]string{}
	for _, r := range h.State().Resources {
		if r.Custom && r.CustomTimeouts != nil {
			timeouts[r.URN.Name()] = fmt.Sprint(r.CustomTimeouts.Create/3600, r.CustomTimeouts.Update/3600)
		}
	}
	equal(t, "hours to create and to update", timeouts, map[string]string{
		"prod-eksCluster": "2 0", "prod-vpc-cni": "2 0", "prod-kube-proxy": "2 0", "general": "2 4",
	})
}
