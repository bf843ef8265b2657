package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// check refuses what is wrong whatever the cluster.
func (o Options) check(k kind) (problems input.Problems) {
	problems.Exclusive(o.NodeRole, o.NodeRoleARN)
	problems.Exclusive(o.AMIID, input.IfTrue(o.GPU), o.ImageRefresh)
	problems.Exclusive(o.ReleaseVersion, o.ImageRefresh)
	if o.ClusterAutoscaler.V && input.IsFalse(o.IgnoreScalingChanges) {
		problems.Refuse(o.IgnoreScalingChanges, "would undo Cluster Autoscaler's work on every update; remove it")
	}
	problems.Add(
		role.CheckARN(o.NodeRoleARN),
		o.CheckGovernance(),
		o.CheckWait(),
		// An external template names the capacity block, if there is one.
		o.Check(o.CapacityType.If(k != external)),
		tags.Check(o.Tags, o.AutoScalingGroupTags),
		checkLabels(o.Labels, k),
	)
	switch {
	case o.EFA.V && o.PlacementZone.Absent():
		problems.Refuse(o.PlacementZone, "is required with enableEfaSupport, "+
			"since a placement group lies in one zone; name the zone")
	case o.PlacementZone.Given && !input.MayBeTrue(o.EFA):
		problems.RefuseUnlessRunning(o.PlacementZone, "has no effect without enableEfaSupport; set that, or remove this")
	}
	return problems
}

func checkLabels(labels input.Value[map[string]string], k kind) (problems input.Problems) {
	for _, key := range input.Keys(labels) {
		value := labels.V[key]
		if labels.Unknown && value == "" {
			value = "unknown"
		}
		if err := nodeos.CheckLabel(key, value, k != selfManaged); err != nil {
			const masked = "is not a label that a node can have; check its key and value"
			problems.Raise(k.severity(), labels.At(key), "%s", input.Masked(err, labels.Meta, masked))
		}
	}
	return problems
}

// checkCluster reports a group that this cluster could never make ready.
func checkCluster(cluster clusterinfo.Info, system input.Value[nodeos.OS]) (problems input.Problems) {
	if cluster.CNI.V.Missing.V {
		problems.Warn(input.Path("cluster"), "installs no VPC CNI, and these nodes stay NotReady until they have "+
			"a CNI, even in Auto Mode; set enabled in vpcCniOptions and kubeProxyAddonOptions, "+
			"or install another CNI without waiting for this group")
	}
	if !system.V.Traits().WindowsKernel {
		return problems
	}
	if cluster.IPv6() {
		problems.Refuse(system, "Windows nodes cannot join an IPv6 cluster; use Linux, or an IPv4 cluster")
	}
	if !input.MayBeTrue(cluster.CNI.V.Windows) {
		problems.Warn(system, "pods on Windows nodes get no address until the cluster's "+
			`vpcCniOptions.configurationValues has enableWindowsIpam: "true" and its role has `+
			"AmazonEKSVPCResourceController. CoreDNS also needs a Linux node or Fargate")
	}
	return problems
}
