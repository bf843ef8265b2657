package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestEachNodeClassHoldsItsImagesAndSaysItsOwnDrift(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(size string, more ...string) string {
		classes := "nodeClasses: {plain: {}, gpu: {operatingSystem: Bottlerocket, nodeRootVolumeSize: " + size + "}}"
		return clusterWith("") + member("Karpenter", "karpenter", append(more, classes)...) + `
  kubernetes:
    type: pulumi:providers:kubernetes
    properties: {kubeconfig: "${prod.kubeconfigJson}"}
  nodes:
    type: kubernetes:helm.sh/v3:Release
    properties: {name: nodes, chart: ./nodes, values: {nodeClassSpec: "${karpenter.nodeClassSpecs.gpu}"}}
    options: {provider: "${kubernetes}"}
`
	}
	h.Up(program("100"))
	h.RequireJoined(2)
	h.Cloud.PublishReleases()
	h.RequireSettled()

	assert.Empty(t, linesOf(h.Preview(program("100", "tags: {team: a}"))))
	lines := linesOf(h.Preview(program("200")))
	if assert.Len(t, lines, 1) {
		contains(t, "the line", lines[0], "karpenter/gpu: Karpenter replaces", "its disks changed")
	}
	assert.Len(t, linesOf(h.Preview(program("100", "imageRefresh: now"))), 3)
}

func TestARunningKarpenterIsNotMovedWhereNodesCannotJoin(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(more ...string) string { return clusterWith("") + member("Karpenter", "karpenter", more...) }
	h.Up(program())
	enclosed := "subnetIds: " + list(sandbox.IsolatedSubnets)
	h.RequireFailure(h.TryPreview(program(enclosed)), "subnetIds", "nodes would not join")
	h.RequireFailure(h.TryPreview(program("nodeClasses: {edge: {"+enclosed+"}}")), "edge", "nodes would not join")
}
