package upgrade

import (
	"errors"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

// world is a move, with what AWS would say.
type world struct {
	Move
	Status string `pulumi:"status"`
	Nodes  nodes  `pulumi:"nodes"`
	Addon  addon  `pulumi:"has"`
}

const rollback = "name: c, running: 1.35, version: 1.34"

func (w world) insights() ([]awsread.Insight, error) {
	if w.Status == "" {
		return nil, errors.New("denied")
	}
	// A row spells one status in lower case, since UNKNOWN there is a value that is not known.
	return []awsread.Insight{{Name: "Skew", Status: strings.ToUpper(w.Status), Reason: "100% old"}}, nil
}

func TestCheck(t *testing.T) {
	inputtest.Checks(t, Move.Check, inputtest.Rows{
		{"", "warn version: within 7 days"},
		{"forceUpdateVersion: true", "refuse forceUpdateVersion: remove it, or set version to 1.35"},
		{"forceUpdateVersion: true, version: 1.35"},
		{"forceUpdateVersion: true, version: 1.36"},
		{"forceUpdateVersion: true, version: UNKNOWN"},
	}.From(rollback))
}

func TestCheckUpgradeInsights(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems { return w.checkUpgradeInsights(w.insights()) }, inputtest.Rows{
		{"", "warn version: could not be read (denied)"},
		{"status: PASSING"},
		{"status: WARNING", `warn version: "Skew" is WARNING: "100% old"`},
		{"status: unknown", "warn version: is UNKNOWN"},
		{"status: ERROR", "refuse version: start-insights-refresh`, or set forceUpdateVersion"},
		{"status: ERROR, forceUpdateVersion: true", "warn version: is ERROR"},
		{"status: ERROR, name: !secret c", `refuse version: "Skew" is ERROR: [secret]`},
	}.From("name: c, running: 1.34, version: 1.35"))
}

func TestCheckRollbackInsights(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems { return w.checkRollbackInsights(w.insights()) }, inputtest.Rows{
		{"", "warn version: could not be read"},
		{"status: PASSING"},
		{"status: WARNING", "warn version: is WARNING"},
		{"status: unknown", "refuse version: blocks a rollback"},
		{"status: ERROR", "refuse version: blocks a rollback"},
	}.From(rollback))
}

func TestCheckNodes(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems {
		return append(w.checkGroups([]nodes{w.Nodes}), w.checkInstances([]nodes{w.Nodes})...)
	}, inputtest.Rows{
		{"nodes: {name: g, version: 1.34}"},
		{"nodes: {name: g, version: 1.33}"},
		{"nodes: {name: g}", "warn version: does not tell", "warn version: does not tell"},
		{
			"nodes: {name: g, version: 1.35, count: 3}",
			`refuse version: group "g" runs 1.35; set the group's version to "1.34"`,
			`refuse version: (3 on the image of "g")`,
		},
	}.From(rollback))
}

func TestCheckAddon(t *testing.T) {
	const cluster = "urn:pulumi:s::p::eks:index:Cluster$"
	newer := func(name, resource string) string {
		return "has: {addon: " + name + ", installed: v1.2.0-eksbuild.10, newest: v1.2.0-eksbuild.9, " +
			"resource: '" + resource + "'}"
	}
	inputtest.Checks(t, func(w world) input.Problems { return w.checkAddon("prod", w.Addon) }, inputtest.Rows{
		{"has: {addon: coredns}"},
		{"has: {addon: coredns, installed: v1.2.0-eksbuild.1, newest: v1.2.0-eksbuild.1}"},
		{"has: {addon: coredns, installed: v1.2.0-eksbuild.1, newest: UNKNOWN}"},
		{"has: {addon: adot, installed: v1.2.0-eksbuild.1}", "refuse version: remove the add-on"},
		{"has: {addon: kube-proxy, installed: v1.35.0, newest: v1.35.1}", "refuse version: is at v1.35.0"},
		{newer("coredns", ""), "refuse version: in the stack or the tool that has it"},
		{
			newer("coredns", cluster+"aws:eks/addon:Addon::prod-coredns"),
			"refuse version: set corednsAddonOptions.version to v1.2.0-eksbuild.9. Do that in an update of its own, " +
				"with the Cluster's version left at 1.35",
		},
		{
			newer("coredns", cluster+"eks:index:Addon$aws:eks/addon:Addon::prod-coredns"),
			`refuse version: the addonVersion of "prod-coredns"`,
		},
	}.From(rollback))
}
