// Package nodegroup builds NodeGroupV2, ManagedNodeGroup and a cluster's default group.
// Both kinds take the same Options and share package launchtemplate.
package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodewait"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// TemplateOptions are the options that only a launch template of ours can hold.
type TemplateOptions = launchtemplate.Options

// WaitOptions are waitForNodes and its timeout.
type WaitOptions = nodewait.Options

// Options mean the same on every kind of group.
type Options struct {
	TemplateOptions
	WaitOptions
	role.Governance

	AMIType              input.Value[string]            `pulumi:"amiType"`
	OperatingSystem      input.Value[nodeos.OS]         `pulumi:"operatingSystem" enum:"AL2023,AL2,Bottlerocket,Ubuntu,Windows"`
	GPU                  input.Value[bool]              `pulumi:"gpu"`
	Version              input.Value[input.Version]     `pulumi:"version"`
	InstanceTypes        input.Value[[]string]          `pulumi:"instanceTypes"`
	CapacityType         input.Value[string]            `pulumi:"capacityType" enum:"ON_DEMAND,SPOT,CAPACITY_BLOCK"`
	PlacementZone        input.Value[string]            `pulumi:"placementGroupAvailabilityZone"`
	Labels               input.Value[map[string]string] `pulumi:"labels"`
	Tags                 tags.Tags                      `pulumi:"tags"`
	AutoScalingGroupTags tags.Tags                      `pulumi:"autoScalingGroupTags"`
	ClusterAutoscaler    input.Value[bool]              `pulumi:"clusterAutoscaler"`
	ReleaseVersion       input.Value[string]            `pulumi:"releaseVersion"`
	ExtraPolicies        input.Value[[]string]          `pulumi:"extraNodePolicies"`
	IgnoreScalingChanges input.Value[bool]              `pulumi:"ignoreScalingChanges"`
	NodeRole             input.Value[input.Ref]         `pulumi:"nodeRole" ref:"aws:iam/role:Role"`
	NodeRoleARN          input.Value[string]            `pulumi:"nodeRoleArn"`
	ManageNodeAccess     input.Value[bool]              `pulumi:"manageNodeAccess"`
}

// ChoosesRole reports whether the program gives the group a role, or says how to make one.
func (o Options) ChoosesRole() bool {
	return !o.NodeRole.Absent() || !o.NodeRoleARN.Absent() || len(input.GivenIn(o.Governance)) > 0
}

// Taint is a self-managed group's taint. Its key is its key in the map.
type Taint struct {
	Value  input.Value[string] `pulumi:"value,verbatim"`
	Effect input.Value[string] `pulumi:"effect,required"`
}

// SharedOutputs are the outputs of both kinds of group.
type SharedOutputs struct {
	NodeRoleARN        input.Value[string] `pulumi:"nodeRoleArn"`
	NodeRoleName       input.Value[string] `pulumi:"nodeRoleName"`
	TemplateID         input.Value[string] `pulumi:"launchTemplateId"`
	TemplateVersion    input.Value[string] `pulumi:"launchTemplateVersion"`
	PlacementGroupName input.Value[string] `pulumi:"placementGroupName"`
	ImageID            input.Value[string] `pulumi:"imageId"`
	ReleaseVersion     input.Value[string] `pulumi:"releaseVersion"`
}
