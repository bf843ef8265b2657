package nodegroup

import (
	"strconv"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

const autoscalerTag = "k8s.io/cluster-autoscaler/"

func (o Options) leavesSizeAlone() bool { return o.IgnoreScalingChanges.V || o.ClusterAutoscaler.V }

// planAutoscalerTags adds to autoScalingGroupTags what Cluster Autoscaler cannot learn from a group with no nodes.
// The program's own tags win.
// https://github.com/kubernetes/autoscaler/tree/master/cluster-autoscaler/cloudprovider/aws#auto-discovery-setup
func (g spec) planAutoscalerTags(m machines, taints input.Value[[]nodeos.Taint]) (tags.Tags, input.Problems) {
	if !g.ClusterAutoscaler.V {
		return g.AutoScalingGroupTags, nil
	}
	diskSize := g.podStorage(m)
	// A managed group's tags are a resource each, so their keys stay known even while some values are not.
	node := input.Of(map[string]string{}, g.ClusterAutoscaler, g.Labels, taints, diskSize)
	node.Unknown = g.Labels.Unknown || taints.Unknown || diskSize.Unknown
	set := func(key, value string) { node.V[autoscalerTag+"node-template/"+key] = value }
	for key, value := range g.Labels.V {
		set("label/"+key, value)
	}
	for _, taint := range taints.V {
		set("taint/"+taint.Key, taint.Value+":"+taint.Effect)
	}
	if size := input.Map(diskSize, func(size int) string { return strconv.Itoa(size) + "G" }); !size.Absent() {
		// Counting GiB as GB leaves room for the system.
		set("resources/ephemeral-storage", size.V)
	}
	if m.image.OS.V.Traits().WindowsKernel {
		set("label/kubernetes.io/os", "windows")
		set("resources/vpc.amazonaws.com/PrivateIPv4Address", strconv.Itoa(m.hardware.Least(windowsAddresses)))
	}
	if m.hardware.Accelerator == nodeos.Neuron {
		set("resources/aws.amazon.com/neuron", strconv.Itoa(m.hardware.Least(neuronDevices)))
	}

	// EKS gives a managed group these two.
	discovery := input.Map(g.cluster.Name, func(name string) map[string]string {
		return map[string]string{autoscalerTag + "enabled": "true", autoscalerTag + name: "owned"}
	}).If(g.kind == selfManaged)
	optIn := input.Of(map[string]string{tags.AutoscaleKey: "true"}).If(g.cluster.Defaults().NarrowControllers)
	return tags.Merge(node, discovery, optIn, g.AutoScalingGroupTags), tags.Check(node)
}

// windowsAddresses are those of a node's one interface, less its own.
func windowsAddresses(described nodeimage.Description) int {
	return described.MaximumIpv4AddressesPerInterface - 1
}

func neuronDevices(described nodeimage.Description) (count int) {
	for _, device := range described.NeuronDevices {
		count += device.Count
	}
	return count
}

// podStorage is the size of the disk that holds pods, in GiB. It is absent where an image of the user's decides that.
func (g spec) podStorage(m machines) input.Value[int] {
	local := m.hardware.Least(func(described nodeimage.Description) int { return described.TotalInstanceStorage })
	if g.LocalStorage.V && local > 0 {
		return input.Of(local)
	}
	usual := input.Map(m.image.OS, nodeos.OS.UsualDiskSize).If(g.kind != external && g.AMIID.Absent())
	return input.First(g.VolumeSize, m.hardware.DiskSize(m.image, g.cluster.Defaults()).If(g.kind != external), usual)
}
