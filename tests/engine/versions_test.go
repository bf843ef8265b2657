package engine

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// clusterAt is a Cluster with no default group, at a version of Kubernetes.
func clusterAt(version, more string) string {
	return emptyClusterWith("version: %q, %s", version, more)
}

var listInsights = sandbox.Match{Op: sandbox.API, Name: "ListInsights"}

func refusedUntouched(t *testing.T, h *harness.T, result harness.Result, fragments ...string) {
	t.Helper()
	h.RequireFailure(result, fragments...)
	changesOnly(t, result)
}

func TestAFailingInsightStopsAnUpgradeUnlessItIsForced(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterAt("1.34", ""))
	const category = "UPGRADE_READINESS"
	h.Must(h.Cloud.SetInsights(eksCluster(t, h).ID,
		sandbox.Insight{Category: category, Version: "1.35", Name: "Old APIs", Status: "ERROR", Reason: "in use"},
		sandbox.Insight{Category: category, Version: "1.35", Name: "Skew", Status: "WARNING", Reason: "two behind"},
		sandbox.Insight{Category: category, Version: "1.36", Name: "Not yet", Status: "ERROR"},
		sandbox.Insight{Category: "MISCONFIGURATION", Version: "1.35", Name: "Not yet", Status: "ERROR"},
	))
	h.RequireSettled()
	assert.Empty(t, h.Cloud.Calls(listInsights))

	preview := h.TryPreview(clusterAt("1.35", ""))
	h.RequireFailure(preview, "Old APIs", "in use", "start-insights-refresh", "forceUpdateVersion")
	warns(t, preview, `"Skew" is WARNING: "two behind"`)
	assert.NotContains(t, preview.Printed, "Not yet")
	refusedUntouched(t, h, h.TryUp(""), "Old APIs")
	h.Refresh("--run-program")

	lift := h.Cloud.Fail(listInsights, sandbox.ErrDenied)
	warns(t, h.Preview(""), "could not be read", "AccessDenied")
	lift()

	warns(t, h.Up(clusterAt("1.35", "forceUpdateVersion: true")), `"Old APIs" is ERROR`)
	equal(t, "version", eksCluster(t, h).State.Str("version"), "1.35")
	refusedUntouched(t, h, h.TryUp(clusterAt("1.34", "forceUpdateVersion: true")), "would turn off EKS's checks")
}

func TestTargetingTheControlPlaneAloneSkipsNoCheck(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(version string) string { return clusterAt(version, "") + managed("general") }
	const controlPlane = "**::prod-eksCluster"
	h.Up(program("1.33"))
	h.Up(program("1.34"), "--target", controlPlane)
	h.Up("")
	h.Must(h.Cloud.SetInsights(eksCluster(t, h).ID,
		sandbox.Insight{Category: "UPGRADE_READINESS", Version: "1.35", Name: "Old APIs", Status: "ERROR"}))

	for version, reason := range map[string]string{"1.35": "Old APIs", "1.33": `managed group "general`} {
		h.RequireFailure(h.TryPreview(program(version), "--target", controlPlane), reason)
		h.RequireFailure(h.TryUp("", "--target", controlPlane), reason)
		h.Up("", "--target", "**::prod-eksRole-role")
		equal(t, "version", eksCluster(t, h).State.Str("version"), "1.34")
	}
	h.Up(program("1.34"))
	h.RequireSettled()
	destroyCleanly(t, h)
}

func TestTheAdviceOfARefusedRollbackWorks(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(version, addonPins, groupPin, addonPin string) string {
		return clusterAt(version, addonPins) + managed("general", groupPin) + selfManaged("batch", groupPin) +
			managed("ubuntu", "operatingSystem: Ubuntu", groupPin) + podIdentity("checkout") +
			member("Addon", "metrics", "addonName: metrics-server", addonPin)
	}
	before := program("1.34", "", "", "")
	h.Up(before)
	h.Up(program("1.35", "", "", ""))

	preview := h.TryPreview(before)
	for _, refused := range []harness.Result{preview, h.TryUp(before)} {
		refusedUntouched(t, h, refused, `managed group "general`, `managed group "ubuntu`, `on the image of "batch`,
			"version left at 1.35")
	}
	pin := func(name string) string {
		advice := regexp.MustCompile(`set ` + regexp.QuoteMeta(name) + ` to (v\S+\d)\.`)
		found := advice.FindStringSubmatch(preview.Printed)
		require.NotNil(t, found, "no pin for %s in\n%s", name, preview.Printed)
		return found[1]
	}
	addonPins := "vpcCniOptions: {addonVersion: " + pin("vpcCniOptions.addonVersion") + "}"
	for _, options := range []string{"kubeProxyAddonOptions", "corednsAddonOptions", "podIdentityAgentOptions"} {
		addonPins += ", " + options + ": {version: " + pin(options+".version") + "}"
	}
	pinned := func(version string) string {
		return program(version, addonPins, `version: "1.34"`, "addonVersion: "+pin(`the addonVersion of "metrics"`))
	}
	losesNothing(t, h.Up(pinned("1.35")))

	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Lookup, Name: "getInstance"}, sandbox.ErrThrottled)
	refusedUntouched(t, h, h.TryUp(pinned("1.34")), "Rate exceeded")
	lift()
	cluster := eksCluster(t, h).ID
	unsure := sandbox.Insight{Category: "ROLLBACK_READINESS", Name: "API usage", Status: "UNKNOWN"}
	h.Must(h.Cloud.SetInsights(cluster, unsure))
	h.RequireFailure(h.TryPreview(""), "blocks a rollback")
	h.Must(h.Cloud.SetInsights(cluster))

	changesOnly(t, h.Up(""), "update Cluster prod-eksCluster [version]")
	changesOnly(t, h.Up(before))
	h.RequireSettled()
	h.RequireJoined(3)
}

func TestUndoingAnUpgradeThatAWSDeniedIsNoRollback(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(version string) string {
		return clusterAt(version, "forceUpdateVersion: true") + managed("general")
	}
	h.Up(program("1.34"))
	failUpdate(h, sandbox.Update, sandbox.Cluster, program("1.35"))
	h.Cloud.ForgetCalls()
	assert.NotContains(t, h.Up(program("1.34")).Printed, "7 days")
	assert.Empty(t, h.Cloud.Calls(listInsights))
	sameItems(t, "add-ons", addonNames(h), "vpc-cni", "kube-proxy")
	h.RequireSettled()
}
