package engine

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestNoEditReplacesAClusterWithoutConsent(t *testing.T) {
	t.Parallel()
	h := start(t)
	const settings = `name: prod, version: "1.34", ipFamily: ipv4, kubernetesServiceIpAddressRange: 172.20.0.0/16, ` +
		`rolePath: /, privateSubnetIds: "${privateSubnets}"`
	program := clusterWith(settings) + managed("general")
	h.Up(program)
	born := eksCluster(t, h).State.Str("createdAt")

	// These are updates with no preview before them, as in CI.
	for _, attempt := range []struct{ from, to, input, fix string }{
		{"name: prod", "name: live", "name", "allowReplacement"},
		{"172.20.0.0/16", "172.21.0.0/16", "kubernetesServiceIpAddressRange", "allowReplacement"},
		{"ipv4, kubernetesServiceIpAddressRange: 172.20.0.0/16", "ipv6", "ipFamily", "allowReplacement"},
		{`"1.34"`, `"1.36"`, "version", "deploy 1.35 first"},
		{"rolePath: /,", "rolePath: /eks/,", "rolePath", "allowReplacement"},
	} {
		h.RequireFailure(h.TryUp(edit(program, attempt.from, attempt.to)), attempt.input, attempt.fix)
		equal(t, "the cluster's birth after editing "+attempt.input, eksCluster(t, h).State.Str("createdAt"), born)
		h.RequireJoined(2)
	}

	// Undoing the edit is all that it takes to go on.
	h.Up(program)
	h.RequireJoined(2)
	find(t, h, sandbox.Role, "arn", eksCluster(t, h).State.Str("roleArn"))
	h.RequireSettled()
}

func TestDroppingAnInputThatCannotChangeReplacesNothing(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterWith(`name: prod, ipFamily: ipv6, privateSubnetIds: "${privateSubnets}"`))
	sameItems(t, "replacements", changesLike(h.TryUp(clusterWith(`privateSubnetIds: "${privateSubnets}"`)), "replace"))
	equal(t, "the cluster", eksCluster(t, h).ID, "prod")
	h.RequireJoined(1)
}

func TestAllowReplacementBuildsANewClusterThatEveryGroupJoins(t *testing.T) {
	t.Parallel()
	for mode, admins := range map[string]string{configMapMode: adminMapping, apiMode: adminEntry} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			program := clusterWith("name: blue, allowReplacement: true, authenticationMode: %s, %s", mode, admins) +
				managed("general") + selfManaged("batch") + podIdentity("catalog")
			h.Up(program)
			replaced := changesLike(h.Preview(edit(program, "blue", "green")), "replace Cluster")
			sameItems(t, "clusters to replace", replaced, "replace Cluster prod-eksCluster [name]")
			h.Up("")
			equal(t, "the cluster", eksCluster(t, h).ID, "green")
			h.RequireNone("nodes would not join", h.Cloud.Stranded())
			equal(t, "groups", len(h.Cloud.Verdicts()), 3)
			h.RequireSettled()
			h.Destroy()
			sameItems(t, "left after the destroy", h.Leaks())
		})
	}
}

func TestAMoveIsRefusedBeforeAnythingAroundTheClusterIsTouched(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(name string, subnets []string) string {
		return clusterWith("name: %s, logRetentionInDays: 30, subnetIds: %s", name, list(subnets))
	}
	h.Up(program("prod", sandbox.PrivateSubnets[:2]))
	for fix, edited := range map[string]string{
		"allowReplacement":      program("live", sandbox.PrivateSubnets[:2]),
		"account and region":    program("prod", sandbox.DefaultSubnets[:2]),
		"controlPlaneSubnetIds": program("prod", sandbox.PrivateSubnets),
	} {
		refused := h.TryUp(edited)
		h.RequireFailure(refused, fix)
		sameItems(t, "changes before the refusal", refused.Changes())
	}
	changesOnly(t, h.Up(program("prod", sandbox.PrivateSubnets[:2])))
}
