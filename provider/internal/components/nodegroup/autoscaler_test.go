package nodegroup

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

func TestPlanAutoscalerTags(t *testing.T) {
	plan := func(w selfManagedWorld) (tags.Tags, input.Problems) {
		taints := input.Of([]nodeos.Taint{{Key: "gpu", Value: "true", Effect: "NoSchedule"}})
		m := w.machines(w.Options, w.instanceTypes())
		g, _ := w.group()
		return g.planAutoscalerTags(m, taints)
	}
	const template = autoscalerTag + "node-template/"
	inputtest.Plans(t, plan, inputtest.Rows{
		{"clusterAutoscaler: false", "= absent"},
		{
			"labels: {team: a}", "~ " + autoscalerTag + "c: owned, " + autoscalerTag + "enabled: true",
			"~ " + template + "label/team: a", "~ " + template + "taint/gpu: true:NoSchedule",
			"~ ephemeral-storage: 20G",
		},
		{"nodeRootVolumeSize: 100", "~ ephemeral-storage: 100G"},
		{"autoScalingGroupTags: {" + template + "resources/ephemeral-storage: 5G}", "~ ephemeral-storage: 5G"},
		{"operatingSystem: Windows", "~ " + template + "label/kubernetes.io/os: windows"},
		{"defaults: secure-v3", "~ " + tags.AutoscaleKey + ": true"},
		{"labels: UNKNOWN", "= unknown"},
	}.From("clusterAutoscaler: true"))
}
