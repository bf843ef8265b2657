package engine

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

func software(t *testing.T, h *harness.T) []string {
	t.Helper()
	return h.Cloud.Software(eksCluster(t, h).ID)
}

func TestAnAddonThatIsOffAtCreationIsAbsentAndTheOthersAreThere(t *testing.T) {
	t.Parallel()
	for addon, input := range map[string]string{
		"vpc-cni":    "vpcCniOptions",
		"kube-proxy": "kubeProxyAddonOptions",
		"coredns":    "corednsAddonOptions",
	} {
		t.Run(addon, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			cluster := emptyClusterWith("%s: {enabled: false}", input)
			h.Up(cluster)
			h.Must(h.Cloud.Install(eksCluster(t, h).ID, sandbox.OtherCNI))
			h.Up(cluster + managed("general"))
			all := []string{sandbox.OtherCNI, "vpc-cni", "kube-proxy", "coredns"}
			sameItems(t, "software", software(t, h), without(all, []string{addon})...)
		})
	}
}

func TestANewClusterThatWouldWaitForACNIItDoesNotHaveIsRefused(t *testing.T) {
	t.Parallel()
	h := start(t)
	refused := h.TryPreview(clusterWith("vpcCniOptions: {enabled: false}"))
	h.RequireFailure(refused, "vpcCniOptions.enabled", "skipDefaultNodeGroup")
}

func TestAnAddonThatIsSwitchedOffLaterIsRemovedAndCanComeBack(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterWith(""))
	h.Must(h.Cloud.Install(eksCluster(t, h).ID, sandbox.OtherCNI))

	off := h.Up(clusterWith(`vpcCniOptions: {enabled: false},
      kubeProxyAddonOptions: {enabled: false},
      corednsAddonOptions: {enabled: false}`))
	sameItems(t, "software", software(t, h), sandbox.OtherCNI)
	sameItems(t, "changes to the cluster", changesLike(off, "update Cluster", "replace"))
	h.RequireJoined(1)

	h.Up(clusterWith(""))
	sameItems(t, "software", software(t, h), sandbox.OtherCNI, "vpc-cni", "kube-proxy", "coredns")
}

func TestCoreDNSSurvivesEveryChangeOfCompute(t *testing.T) {
	t.Parallel()
	h := start(t)
	cluster := emptyClusterWith("corednsAddonOptions: {enabled: true}")
	for _, program := range []string{
		cluster + managed("blue"),
		cluster + selfManaged("green"),
		clusterWith("corednsAddonOptions: {enabled: true}"),
		emptyClusterWith("") + managed("blue"),
	} {
		sameItems(t, "add-ons removed", changesLike(h.Up(program), "delete Addon", "replace Addon"))
		sameItems(t, "software", software(t, h), "vpc-cni", "kube-proxy", "coredns")
	}
}

func TestAddonVersionsMoveOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := clusterWith("addonRefresh: first") + ebsDriver
	h.Up(program)
	h.Cloud.PublishReleases()
	changesOnly(t, h.Up("", "--refresh"))
	changesOnly(t, h.Up(edit(program, "first", "second")),
		"update Addon prod-vpc-cni [addonVersion]",
		"update Addon prod-kube-proxy [addonVersion]",
		"update Addon prod-coredns [addonVersion]",
		"update Addon prod-eksCluster-eks-pod-identity-agent [addonVersion]",
		"update Addon ebs [addonVersion]")
	again := member("Addon", "again", "addonName: kube-proxy")
	h.RequireFailure(h.TryPreview(program+again), "addonName", "declared twice")
}
