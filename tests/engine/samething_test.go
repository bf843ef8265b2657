package engine

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// Each test here gives one real thing another URN, or might.

func TestRenamingAnAddonOrAPodIdentityIsRefusedInPreviewUnlessAliased(t *testing.T) {
	t.Parallel()
	h := start(t)
	cluster := clusterWith("")
	metrics := func(name string) string { return member("Addon", name, "addonName: metrics-server") }
	identity := func(name string) string {
		return edit(podIdentity(name), "serviceAccount: "+name, "serviceAccount: web")
	}
	h.Up(cluster + metrics("metrics") + identity("web"))

	h.RequireFailure(h.TryPreview(cluster+metrics("renamed")+identity("web")), "already has the add-on", "aliases")
	h.RequireFailure(h.TryPreview(cluster+metrics("metrics")+identity("renamed")), "another PodIdentity", "aliases")

	aliased := cluster + metrics("meters") + options("aliases: [{name: metrics}]") +
		identity("shop") + options("aliases: [{name: web}]")
	changesOnly(t, h.Preview(aliased))
}

func TestAnAddonAndAnAssociationCanBeReplacedOnRequest(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterWith("") + member("Addon", "metrics", "addonName: metrics-server") + podIdentity("web"))
	replace := []string{
		"--replace", h.Resource(sandbox.Addon, "metrics").URN,
		"--replace", h.Resource(sandbox.PodIdentityAssociation, "web").URN,
	}
	h.Preview("", replace...)
	sameItems(t, "replaced", changesLike(h.Up("", replace...), "replace"),
		"replace Addon metrics", "replace PodIdentityAssociation web")
	h.Resource(sandbox.Addon, "metrics")
	h.Resource(sandbox.PodIdentityAssociation, "web")
}

func TestMovingCoreDNSIntoTheClusterIsRefusedInPreview(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("") + managed("general") + member("Addon", "dns", "addonName: coredns"))
	moved := emptyClusterWith("corednsAddonOptions: {enabled: true}") + managed("general")
	h.RequireFailure(h.TryPreview(moved), "already has the add-on coredns")

	// The advice works.
	h.Up(emptyClusterWith("") + managed("general"))
	h.Preview(moved)
	h.Up(moved)
	h.RequireJoined(1)
}

func TestRemovingTheAgentsAddonLeavesItToPodIdentities(t *testing.T) {
	t.Parallel()
	h := start(t)
	agent := member("Addon", "agent", "addonName: eks-pod-identity-agent")
	h.Up(emptyClusterWith("") + agent + podIdentity("web") + options(`dependsOn: ["${agent}"]`))
	h.Up(emptyClusterWith("") + podIdentity("web"))
	find(t, h, sandbox.Addon, "addonName", "eks-pod-identity-agent")
	h.RequireSettled()
}

func TestRespellingAManagedPolicyKeepsItAttached(t *testing.T) {
	t.Parallel()
	h := startIn(t, "cn-north-1")
	program := emptyClusterWith("") + podIdentity("web")
	h.Up(program)
	policy := h.Cloud.ManagedPolicyARN("AmazonS3ReadOnlyAccess")
	changesOnly(t, h.Up(edit(program, "[AmazonS3ReadOnlyAccess]", `["`+policy+`"]`)))
	changesOnly(t, h.Up(program))
}

func TestARenameWithAnAliasOutlastsAFailure(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterWith("") + managed("general") + podIdentity("web"))
	renamed := clusterWith("tags: {a: b}") + options("aliases: [{name: prod}]") +
		managed("general") + podIdentity("web")
	renamed = edit(renamed, "  prod:", "  live:", "${prod}", "${live}")
	// The first stops before the EKS cluster is reached, and the second before what groups keep under it.
	failUpdate(h, sandbox.Update, sandbox.SecurityGroup, renamed)
	failUpdate(h, sandbox.Update, sandbox.LaunchTemplate, renamed)
	losesNothing(t, h.Up(renamed, "--refresh"))
	h.RequireJoined(2)
	h.RequireSettled()
}
