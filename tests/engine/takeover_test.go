package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

var ownCoreDNS = member("Addon", "dns", "addonName: coredns")

func TestAnUpgradeTakesCoreDNSAlong(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(version string) string { return clusterAt(version, "") + managed("general") }
	h.Up(program("1.33"))
	sameItems(t, "add-ons at birth", addonNames(h), "vpc-cni", "kube-proxy")

	preview := h.Preview(program("1.34"))
	contains(t, "notes", strings.Join(preview.Messages("info"), "\n"), "CoreDNS is upgraded too", "another stack")
	sameItems(t, "created", changesLike(preview, "create"), "create Addon prod-coredns")
	failUpdate(h, sandbox.Create, sandbox.Addon, "")
	h.Up("")
	assert.Contains(t, h.Resource(sandbox.Addon, "prod-coredns").State.Str("addonVersion"), "v1.34.")
	h.RequireSettled()

	cluster := eksCluster(t, h).ID
	h.Must(h.Cloud.Customize(cluster, "coredns"))
	losesNothing(t, h.Up(program("1.35")))
	assert.Contains(t, h.Resource(sandbox.Addon, "prod-coredns").State.Str("addonVersion"), "v1.35.")
	assert.True(t, h.Cloud.IsCustomized(cluster, "coredns"))
	h.RequireSettled()
	destroyCleanly(t, h)
}

func TestAnUpgradeOverwritesNoEditedCorefile(t *testing.T) {
	t.Parallel()
	for advice, keepsEdit := range map[string]bool{
		"enabled: false": true,
		"resolveConflictsOnCreate: OVERWRITE, configurationValues: {corefile: mine}": false,
	} {
		t.Run(advice[:7], func(t *testing.T) {
			t.Parallel()
			h := start(t)
			h.Up(clusterAt("1.34", "") + managed("general"))
			cluster := eksCluster(t, h).ID
			h.Must(h.Cloud.Customize(cluster, "coredns"))
			h.RequireFailure(h.TryUp(clusterAt("1.35", "")+managed("general")), "Conflicts found", "to OVERWRITE")
			h.RequireFailure(h.TryUp(""), "Conflicts found", "to OVERWRITE")
			assert.True(t, h.Cloud.IsCustomized(cluster, "coredns"))

			h.Up(clusterAt("1.35", "corednsAddonOptions: {"+advice+"}") + managed("general"))
			equal(t, "the edit is there", h.Cloud.IsCustomized(cluster, "coredns"), keepsEdit)
			addon, has := h.Cloud.Named(sandbox.Addon, "prod-coredns")
			equal(t, "the add-on works", has && !addon.Failed, !keepsEdit)
			assert.Contains(t, h.Cloud.Software(cluster), "coredns")
			h.RequireSettled()
		})
	}
}

func TestAConflictOfCoreDNSCanBeOverwrittenAfterARefresh(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterAt("1.34", "") + managed("general"))
	h.Must(h.Cloud.Customize(eksCluster(t, h).ID, "coredns"))
	h.RequireFailure(h.TryUp(clusterAt("1.35", "")+managed("general")), "Conflicts found")
	h.Refresh()
	h.Up(clusterAt("1.35", "corednsAddonOptions: {resolveConflictsOnCreate: OVERWRITE}") + managed("general"))
	assert.False(t, h.Resource(sandbox.Addon, "prod-coredns").Failed)
	h.RequireSettled()
}

func TestAnUpgradeLeavesCoreDNSToAProgramThatDeclaresIt(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterAt("1.33", "") + managed("general"))
	h.RequireFailure(h.TryPreview(clusterAt("1.34", "")+managed("general")+ownCoreDNS),
		"declared twice", "set corednsAddonOptions.enabled to false")
	h.Up(clusterAt("1.34", "corednsAddonOptions: {enabled: false}") + managed("general") + ownCoreDNS)

	up := h.Up(clusterAt("1.35", "") + managed("general") + ownCoreDNS)
	sameItems(t, "created or lost", changesLike(up, "create", "replace", "delete"))
	assert.NotContains(t, up.Printed, "CoreDNS is upgraded too")
}

func TestAnUpgradeUnderClassicWarnsOfCoreDNS(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterAt("1.34", "defaults: classic"))
	warns(t, h.Up(clusterAt("1.35", "defaults: classic")), "leaves it at its old version")
	assert.NotContains(t, addonNames(h), "coredns")
}
