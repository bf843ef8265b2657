package engine

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

const autoModeOn = "autoMode: {enabled: true}"

func requireAutoMode(t *testing.T, h *harness.T, on bool) {
	t.Helper()
	state := eksCluster(t, h).State
	for _, path := range []string{
		"computeConfig.enabled",
		"storageConfig.blockStorage.enabled",
		"kubernetesNetworkConfig.elasticLoadBalancing.enabled",
	} {
		equal(t, path, state.Bool(path), on)
	}
}

func TestAutoModeGoesOnAndOffAndOnAgainBesideANodeGroup(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("") + selfManaged("batch"))
	for _, setting := range []string{autoModeOn, "", autoModeOn} {
		losesNothing(t, h.Up(emptyClusterWith("%s", setting)+selfManaged("batch")))
		requireAutoMode(t, h, setting != "")
		h.RequireNone("nodes would not join", h.Cloud.Stranded())
		h.RequireNone("groups cannot talk", h.Cloud.Unreachable())
		h.RequireSettled()
	}
	h.RequireJoined(2)
}

func TestAClusterBornInAutoModeCanLeaveItForNodesOfItsOwn(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterWith(autoModeOn) + podIdentity("catalog"))
	sameItems(t, "add-ons in Auto Mode", addonNames(h))

	off := clusterWith("autoMode: {enabled: false}") + podIdentity("catalog")
	losesNothing(t, h.Preview(off))
	losesNothing(t, h.Up(""))
	requireAutoMode(t, h, false)
	h.RequireJoined(1)
	sameItems(t, "software", software(t, h), "vpc-cni", "kube-proxy", "coredns", agent)
	destroyCleanly(t, h)
}

func TestAutoModeTakesARoleThatIsYetToBeMadeButNoOtherLater(t *testing.T) {
	t.Parallel()
	h := start(t)
	withCompute := func(compute string) string {
		cluster := clusterWith("autoMode: {enabled: true, createNodeRole: false, computeConfig: {%s}}", compute)
		return cluster + nodeRole("other")
	}
	h.Up(withCompute("nodePools: []"))
	requireAutoMode(t, h, true)
	h.RequireJoined(0)

	losesNothing(t, h.Preview(withCompute(`nodeRoleArn: "${own.arn}"`)+nodeRole("own")))
	losesNothing(t, h.Up(""))
	h.RequireJoined(1)
	equal(t, "the nodes' role", h.Cloud.Verdicts()[0].RoleARN, h.Resource(sandbox.Role, "own").State.Str("arn"))

	refused := h.TryUp(withCompute(`nodeRoleArn: "${other.arn}"`) + nodeRole("own"))
	h.RequireFailure(refused, "autoMode.computeConfig", "allowReplacement")
	losesNothing(t, refused)
}
