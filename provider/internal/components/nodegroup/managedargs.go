package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// ManagedArgs are the inputs of ManagedNodeGroup.
type ManagedArgs struct {
	clusterinfo.Target
	clusterinfo.OwnDefaults
	Options
	// A fixed name for the group. A replacement would then have to delete the old nodes first, and is refused, so
	// prefer `nodeGroupNamePrefix`. Default: the component's name and a random suffix.
	Name input.Value[string] `pulumi:"nodeGroupName" change:"replaces the group" section:"The EKS node group"`
	// The start of the group's name, which gets a unique suffix.
	NamePrefix input.Value[string] `pulumi:"nodeGroupNamePrefix" change:"replaces the group"`
	// Takes over the group that `nodeGroupName` names, or else the one that has the component's name. That update
	// changes nothing in AWS, and is refused if the program differs from the group. Default: `false`.
	Adopt input.Value[bool] `pulumi:"adopt,plain" change:"no effect once the group is in the stack"`
	// The size of the group. Any one size is enough, and the others are made to fit. Default: 2 nodes, between 1 and 2.
	ScalingConfig input.Value[ScalingConfig] `pulumi:"scalingConfig" change:"in place"`
	// How many nodes EKS takes out of service at once during a roll. Default: one node.
	UpdateConfig input.Value[UpdateConfig] `pulumi:"updateConfig" change:"in place"`
	// Has EKS replace unhealthy nodes.
	RepairConfig input.Value[RepairConfig] `pulumi:"nodeRepairConfig" type:"NodeRepairConfig" change:"in place"`
	// Keeps instances that have already booted beside the group, so that it scales out sooner. `{}` is enough. It takes
	// on-demand instances and an image that EKS picks, and needs pulumi-aws 7.39.
	WarmPool input.Value[WarmPool] `pulumi:"warmPoolConfig" type:"WarmPoolConfig" change:"in place"`
	// Lets a roll go on when a pod disruption budget keeps a node from draining. Default: `false`.
	ForceUpdateVersion input.Value[bool] `pulumi:"forceUpdateVersion" change:"no effect until the next roll"`
	// The subnets in which the nodes run. Default: the cluster's private subnets, or all of them if none is private.
	// Under `classic`: all of the cluster's subnets.
	SubnetIDs input.Value[[]string] `pulumi:"subnetIds" change:"replaces the group"`
	// Kubernetes taints for the nodes, each with a `key`, an optional `value` and an `effect` of `NO_SCHEDULE`,
	// `PREFER_NO_SCHEDULE` or `NO_EXECUTE`.
	Taints input.Value[[]ManagedTaint] `pulumi:"taints" type:"aws:eks/NodeGroupTaint:NodeGroupTaint" change:"in place, but it rolls nodes whose user data holds the taints, as with \x60amiId\x60"`
	// Another name for `nodeRootVolumeSize`. Under `classic`: a change replaces a group that has no launch template.
	DiskSize input.Value[int] `pulumi:"diskSize" change:"rolls"`
	// Opens SSH, or RDP on Windows, with the key pair `ec2SshKey`, to the groups in `sourceSecurityGroupIds`. Without
	// those it is open to the internet. Under `classic`: a change replaces the group.
	RemoteAccess input.Value[RemoteAccess] `pulumi:"remoteAccess" type:"aws:eks/NodeGroupRemoteAccess:NodeGroupRemoteAccess" change:"rolls"`
	// Whether the metadata service requires session tokens, with a hop limit of 2 either way. `metadataOptions` has
	// every setting.
	IMDSv2 input.Value[bool] `pulumi:"enableIMDSv2,plain" change:"rolls"`
	// Your own launch template, by `id` or `name`, and its `version`. `$Latest` and `$Default` are resolved to a
	// number. Not with the inputs that go into a template, such as disks and user data.
	LaunchTemplate input.Value[TemplateReference] `pulumi:"launchTemplate" type:"aws:eks/NodeGroupLaunchTemplate:NodeGroupLaunchTemplate" change:"rolls the nodes for another version, and replaces the group for another template"`
}

// ScalingConfig is the size of a managed group.
type ScalingConfig struct {
	// The fewest nodes. Default: 1, or less to fit the other sizes.
	Min input.Value[int] `pulumi:"minSize"`
	// How many nodes to run. Default: 2, or the nearest number between `minSize` and `maxSize`.
	Desired input.Value[int] `pulumi:"desiredSize"`
	// The most nodes. Default: 2, or more to fit the other sizes.
	Max input.Value[int] `pulumi:"maxSize"`
}

// UpdateConfig is the pace of a managed group's roll. Give a number of nodes or a percentage, not both.
type UpdateConfig struct {
	// How many nodes may be out of service at once, from 1 to 100.
	MaxUnavailable input.Value[int] `pulumi:"maxUnavailable"`
	// What percentage of the nodes may be out of service at once, from 1 to 100.
	MaxUnavailablePercentage input.Value[int] `pulumi:"maxUnavailablePercentage"`
	// Whether new nodes come first, `DEFAULT`, or old ones go first, `MINIMAL`. It needs pulumi-aws 7.14. Default:
	// `DEFAULT`.
	Strategy input.Value[string] `pulumi:"updateStrategy,growing" enum:"DEFAULT,MINIMAL" offers:"UpdateStrategy"`
}

// RepairConfig is automatic repair of a managed group's nodes. Its limits need pulumi-aws 7.12.
type RepairConfig struct {
	// Has EKS replace the nodes that stay unhealthy. Default: `false`.
	Enabled input.Value[bool] `pulumi:"enabled"`
	RepairLimits
}

// RepairLimits say how many nodes EKS repairs at once, and at how many unhealthy ones it stops.
type RepairLimits struct {
	// How many nodes EKS repairs at once. Not with the percentage.
	ParallelCount input.Value[int] `pulumi:"maxParallelNodesRepairedCount"`
	// What percentage of the unhealthy nodes EKS repairs at once, from 1 to 100.
	ParallelPercentage input.Value[int] `pulumi:"maxParallelNodesRepairedPercentage"`
	// EKS stops repairing while more nodes than this are unhealthy. Not with the percentage.
	UnhealthyCount input.Value[int] `pulumi:"maxUnhealthyNodeThresholdCount"`
	// EKS stops repairing while more than this percentage of the nodes is unhealthy, from 1 to 100. Default: 20, in a
	// group of more than five nodes.
	UnhealthyPercentage input.Value[int] `pulumi:"maxUnhealthyNodeThresholdPercentage"`
	// What EKS does about particular faults, in place of what it usually does.
	Overrides input.Value[[]RepairOverride] `pulumi:"nodeRepairConfigOverrides" type:"NodeRepairOverride"`
}

// RepairOverride is what EKS does about one fault that the node monitoring agent reports.
type RepairOverride struct {
	// The node's condition, such as `AcceleratedHardwareReady`.
	Condition input.Value[string] `pulumi:"nodeMonitoringCondition,required"`
	// The reason that the agent gives, such as `NvidiaXID13Error`.
	Reason input.Value[string] `pulumi:"nodeUnhealthyReason,required"`
	// How many minutes EKS waits before it acts.
	Wait input.Value[int] `pulumi:"minRepairWaitTimeMins,required"`
	// `Replace`, `Reboot` or `NoAction`.
	Action input.Value[string] `pulumi:"repairAction,required,growing" enum:"Replace,Reboot,NoAction"`
}

// WarmPool is a managed group's reserve of instances that have already booted.
type WarmPool struct {
	// The fewest instances in the pool. Default: 0.
	Min input.Value[int] `pulumi:"minSize"`
	// The most instances in the group and the pool together. Default: the group's `maxSize`.
	Prepared input.Value[int] `pulumi:"maxGroupPreparedCapacity"`
	// How they wait: `STOPPED`, `RUNNING` or `HIBERNATED`. Bottlerocket cannot hibernate. Default: `STOPPED`.
	State input.Value[string] `pulumi:"poolState,growing" enum:"STOPPED,RUNNING,HIBERNATED"`
	// Returns an instance to the pool when the group scales in. Not on Bottlerocket. Default: `false`.
	Reuse input.Value[bool] `pulumi:"reuseOnScaleIn"`
}

// ManagedTaint is a managed group's taint.
type ManagedTaint struct {
	Key input.Value[string] `pulumi:"key,required"`
	Taint
}

// RemoteAccess opens SSH or RDP to a managed group's nodes.
type RemoteAccess struct {
	KeyName      input.Value[string]   `pulumi:"ec2SshKey"`
	SourceGroups input.Value[[]string] `pulumi:"sourceSecurityGroupIds"`
}

// TemplateReference names one version of a launch template.
type TemplateReference struct {
	ID      input.Value[string] `pulumi:"id"`
	Name    input.Value[string] `pulumi:"name"`
	Version input.Value[string] `pulumi:"version,required"`
}

// ManagedOutputs are the outputs of ManagedNodeGroup.
type ManagedOutputs struct {
	SharedOutputs
	// The EKS node group resource.
	NodeGroup input.Value[input.Ref] `pulumi:"nodeGroup" ref:"aws:eks/nodeGroup:NodeGroup"`
}

func (a ManagedArgs) kind() kind {
	if a.LaunchTemplate.Absent() {
		return managed
	}
	return external
}

// document is the user's whole user data.
func (a ManagedArgs) document() input.Value[string] { return input.NonZero(a.UserData) }
