package engine

import (
	"fmt"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// held returns what the plugin picked and has promised to keep: images and add-on versions.
func held(h *harness.T) []string {
	picked := values(h, sandbox.Addon, "addonVersion")
	for _, verdict := range h.Cloud.Verdicts() {
		picked = append(picked, verdict.Image.ID)
	}
	return picked
}

func TestRenamingOrMovingComponentsWithAliasesKeepsEverything(t *testing.T) {
	t.Parallel()
	for mode, admins := range map[string]string{apiMode: adminEntry, configMapMode: adminMapping} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			// The suffix goes on every component's name, and optionsOf gives each its options.
			program := func(suffix string, optionsOf func(name string) string) string {
				named := func(name string) string { return "\n    name: " + name + suffix + options(optionsOf(name)) }
				return clusterWith("authenticationMode: %s, %s", mode, admins) + named("prod") +
					managed("general", `nodeRole: "${shared}"`) + named("general") +
					selfManaged("batch", `nodeRole: "${shared}"`) + named("batch") +
					selfManaged("own") + named("own") +
					podIdentity("catalog") + named("catalog") +
					ebsDriver + named("ebs") + nodeRole("shared") + `
  platform:
    type: aws:kms:Key`
			}
			h.Up(program("", func(string) string { return "" }))
			before := held(h)
			h.Cloud.PublishReleases()
			requireOnlyUpdates := func(result harness.Result) {
				t.Helper()
				h.RequireNone("more than updates", changesLike(result, "create", "replace", "delete"))
				h.RequireJoined(4)
				sameItems(t, "images and add-on versions", held(h), before...)
			}

			byOldName := func(name string) string { return fmt.Sprintf("aliases: [{name: %s}]", name) }
			requireOnlyUpdates(h.Up(program("2", byOldName)))
			moved := h.Up(program("2", func(name string) string {
				if name == "ebs" {
					return "" // An Addon's parent is its cluster.
				}
				return `parent: "${platform}", aliases: [{noParent: true}]`
			}))
			requireOnlyUpdates(moved)
			changesOnly(t, moved)
			if mode == configMapMode {
				sameItems(t, "people in aws-auth", people(t, h), "admin")
			}
			h.RequireSettled()
			destroyCleanly(t, h)
		})
	}
}

func TestRenamingOnlyTheClusterKeepsWhatItsMembersPutUnderIt(t *testing.T) {
	t.Parallel()
	h := start(t)
	cluster := emptyClusterWith("corednsAddonOptions: {enabled: true}")
	members := managed("general") + podIdentity("catalog") + ebsDriver
	h.Up(cluster + members)
	before := held(h)
	h.Cloud.PublishReleases()

	renamed := cluster + "\n    name: live" + options("aliases: [{name: prod}]") + members
	h.RequireNone("the preview shows more than updates", changesLike(h.Preview(renamed), "create", "replace", "delete"))
	h.RequireNone("more than updates", changesLike(h.Up(""), "create", "replace", "delete"))
	h.RequireJoined(1)
	sameItems(t, "images and add-on versions", held(h), before...)
	sameItems(t, "changes once the alias is dropped", h.Preview(cluster+"\n    name: live"+members).Changes())
}

func TestFargateProfilesOutlastARenameToOrFromANameThatFargateRefuses(t *testing.T) {
	t.Parallel()
	h := start(t)
	cluster := inCustomVPC("fargate: true, fargateProfiles: {jobs: {selectors: [{namespace: jobs}]}}")
	h.Up(cluster + "\n    name: eks-blue")
	for _, rename := range [][2]string{{"eks-blue", "eks-green"}, {"eks-green", "live"}, {"live", "eks-red"}} {
		renamed := h.Up(cluster + "\n    name: " + rename[1] + options("aliases: [{name: "+rename[0]+"}]"))
		h.RequireNone("more than updates", changesLike(renamed, "create", "replace", "delete"))
	}
}
