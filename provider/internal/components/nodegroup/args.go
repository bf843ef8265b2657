// Package nodegroup builds NodeGroupV2, ManagedNodeGroup and a cluster's default group.
// Both kinds take the same Options and share package launchtemplate.
package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodewait"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// TemplateOptions are the options that only a launch template of ours can hold.
type TemplateOptions = launchtemplate.Options

// WaitOptions are waitForNodes and its timeout.
type WaitOptions = nodewait.Options

// Options mean the same on every kind of group.
type Options struct {
	TemplateOptions
	WaitOptions
	JoiningOptions
	role.Governance
	// One of EKS's lines of images, such as `BOTTLEROCKET_ARM_64_FIPS`; `AmiType` lists them. `CUSTOM` goes with an
	// image of your own. A managed group passes on, with a warning, a newer type of a system that is listed. Default:
	// the line that fits `operatingSystem` and the instance types.
	AMIType input.Value[string] `pulumi:"amiType" offers:"AmiType" change:"rolls" ManagedNodeGroup:"replaces the group" section:"Image"`
	// The nodes' operating system. With `amiId`, give it when the system cannot be told from the image. Default: that
	// of `amiType` or `amiId`, or else AL2023.
	OperatingSystem input.Value[nodeos.OS] `pulumi:"operatingSystem" enum:"AL2023,AL2,Bottlerocket,Ubuntu,Windows" type:"OperatingSystem" change:"rolls" ManagedNodeGroup:"replaces the group"`
	// Picks the image with NVIDIA's drivers. Default: as the instance types need. Under `classic`: `false`.
	GPU input.Value[bool] `pulumi:"gpu" change:"rolls" ManagedNodeGroup:"replaces the group"`
	// The nodes' Kubernetes minor version. Set it to keep the group behind while the cluster is upgraded. Default: the
	// cluster's.
	Version input.Value[input.Version] `pulumi:"version" change:"rolls"`
	// The instance types to choose from, all of one architecture. Several make spot capacity easier to get. Default:
	// `t3.medium`. Under `classic`: a change to a single type too replaces a managed group.
	InstanceTypes input.Value[[]string] `pulumi:"instanceTypes" change:"rolls" ManagedNodeGroup:"replaces the group, but a single type is in the launch template, where a change rolls the nodes" section:"Machines"`
	// How the instances are paid for, `ON_DEMAND`, `SPOT` or `CAPACITY_BLOCK`. The last needs `capacityReservation`.
	// Default: `ON_DEMAND`.
	CapacityType input.Value[string] `pulumi:"capacityType" enum:"ON_DEMAND,SPOT,CAPACITY_BLOCK" offers:"CapacityType" change:"rolls" ManagedNodeGroup:"replaces the group"`
	// The zone of the placement group that `enableEfaSupport` creates. Only the subnets in that zone are used.
	PlacementZone input.Value[string] `pulumi:"placementGroupAvailabilityZone" change:"rolls" ManagedNodeGroup:"replaces the group" section:"Network and SSH"`
	// Kubernetes labels for the nodes. Kubelet may not set most labels under `kubernetes.io` and `k8s.io`, so those are
	// refused.
	Labels input.Value[map[string]string] `pulumi:"labels" change:"rolls" ManagedNodeGroup:"in place, but it rolls nodes whose user data holds the labels, as with \x60amiId\x60" section:"Kubelet and user data"`
	// Tags for the group and all that it creates, instances and volumes included. They win over the cluster's.
	Tags tags.Tags `pulumi:"tags" change:"in place; the nodes get them with the next roll" section:"Tags"`
	// Tags for the Auto Scaling group, such as those that let Cluster Autoscaler scale it from zero.
	AutoScalingGroupTags tags.Tags `pulumi:"autoScalingGroupTags" change:"in place"`
	// Readies the group for Cluster Autoscaler: it leaves the size alone, and adds the tags by which that finds the
	// group and scales it from zero. Default: `false`.
	ClusterAutoscaler input.Value[bool] `pulumi:"clusterAutoscaler,plain" change:"in place" section:"Machines"`
	// Pins the release of the stock image, such as `1.33.0-20250704` or another group's output of this name. Not with
	// an image of your own. Default: the newest, held until the version or `imageRefresh` changes; for a managed group,
	// the newest when it is created or rolls. A managed group that is pinned to an older release is replaced where it
	// would roll, since only a new group can be given the same release again.
	ReleaseVersion input.Value[string] `pulumi:"releaseVersion" change:"rolls the nodes; removing it does not" section:"Image"`
	// More policies for a role that the group creates, attached before its nodes boot. Each is an ARN, or the name of
	// an AWS managed policy. They add to the cluster's.
	ExtraPolicies input.Value[[]string] `pulumi:"extraNodePolicies" change:"in place" section:"Role and access"`
	// Leaves the number of nodes to an autoscaler. The desired size then counts only for the first group, and a
	// replacement starts at the size that is running. Default: `false`.
	IgnoreScalingChanges input.Value[bool] `pulumi:"ignoreScalingChanges,plain" change:"in place" section:"Machines"`
	// The nodes' IAM role. It gets access to the cluster without being listed there. Not with `nodeRoleArn`. Default:
	// for a self-managed group, the role of its own or the cluster's instance profile; otherwise a new role.
	NodeRole input.Value[input.Ref] `pulumi:"nodeRole" ref:"aws:iam/role:Role" change:"rolls" ManagedNodeGroup:"replaces the group" section:"Role and access"`
	// The nodes' IAM role, by ARN.
	NodeRoleARN input.Value[string] `pulumi:"nodeRoleArn" change:"rolls" ManagedNodeGroup:"replaces the group"`
	// Gives the nodes' role the access entry or the aws-auth row that it needs to join. Turn it off when something else
	// does that. Default: `true`.
	ManageNodeAccess input.Value[bool] `pulumi:"manageNodeAccess" change:"in place; what was granted stays while nodes need it"`
}

// ChoosesRole reports whether the program gives the group a role, or says how to make one.
func (o Options) ChoosesRole() bool {
	return !o.NodeRole.Absent() || !o.NodeRoleARN.Absent() || len(input.GivenIn(o.Governance)) > 0
}

// Taint is a Kubernetes taint of a self-managed group. Its key is its key in the map.
type Taint struct {
	// The taint's value. Default: empty.
	Value input.Value[string] `pulumi:"value,verbatim"`
	// What it does to pods that do not tolerate it, `NoSchedule`, `PreferNoSchedule` or `NoExecute`.
	Effect input.Value[string] `pulumi:"effect,required" offers:"TaintEffect"`
}

// SharedOutputs are the outputs of both kinds of group.
type SharedOutputs struct {
	// The ARN of the nodes' role.
	NodeRoleARN input.Value[string] `pulumi:"nodeRoleArn"`
	// The name of the nodes' role, for attaching more policies to it.
	NodeRoleName input.Value[string] `pulumi:"nodeRoleName"`
	// The ID of the launch template in use. A managed group may have none, and EKS launches from its own copy.
	TemplateID input.Value[string] `pulumi:"launchTemplateId"`
	// The number of the launch template version in use, if there is a template.
	TemplateVersion input.Value[string] `pulumi:"launchTemplateVersion"`
	// The name of the placement group that `enableEfaSupport` created, or empty.
	PlacementGroupName input.Value[string] `pulumi:"placementGroupName"`
	// The ID of the image that the nodes boot, or empty if it cannot be told.
	ImageID input.Value[string] `pulumi:"imageId"`
	// That image's release, which another group can be pinned to. It is empty for an image of your own.
	ReleaseVersion input.Value[string] `pulumi:"releaseVersion"`
}
