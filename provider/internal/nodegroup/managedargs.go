package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// ManagedArgs are the inputs of ManagedNodeGroup.
type ManagedArgs struct {
	clusterinfo.Target
	clusterinfo.OwnDefaults
	Options

	Name               input.Value[string]            `pulumi:"nodeGroupName"`
	NamePrefix         input.Value[string]            `pulumi:"nodeGroupNamePrefix"`
	ScalingConfig      input.Value[ScalingConfig]     `pulumi:"scalingConfig"`
	UpdateConfig       input.Value[UpdateConfig]      `pulumi:"updateConfig"`
	RepairConfig       input.Value[RepairConfig]      `pulumi:"nodeRepairConfig"`
	ForceUpdateVersion input.Value[bool]              `pulumi:"forceUpdateVersion"`
	SubnetIDs          input.Value[[]string]          `pulumi:"subnetIds"`
	Taints             input.Value[[]ManagedTaint]    `pulumi:"taints"`
	DiskSize           input.Value[int]               `pulumi:"diskSize"`
	RemoteAccess       input.Value[RemoteAccess]      `pulumi:"remoteAccess"`
	IMDSv2             input.Value[bool]              `pulumi:"enableIMDSv2"`
	LaunchTemplate     input.Value[TemplateReference] `pulumi:"launchTemplate"`
}

// ScalingConfig is the size of a group.
type ScalingConfig struct {
	Min     input.Value[int] `pulumi:"minSize"`
	Desired input.Value[int] `pulumi:"desiredSize"`
	Max     input.Value[int] `pulumi:"maxSize"`
}

// UpdateConfig paces a managed group's roll.
type UpdateConfig struct {
	MaxUnavailable           input.Value[int]    `pulumi:"maxUnavailable"`
	MaxUnavailablePercentage input.Value[int]    `pulumi:"maxUnavailablePercentage"`
	Strategy                 input.Value[string] `pulumi:"updateStrategy,growing" enum:"DEFAULT,MINIMAL"`
}

// RepairConfig lets EKS replace unhealthy nodes.
type RepairConfig struct {
	Enabled input.Value[bool] `pulumi:"enabled"`
	RepairLimits
}

// RepairLimits say how many nodes EKS repairs at once, and at how many unhealthy ones it stops.
type RepairLimits struct {
	ParallelCount       input.Value[int] `pulumi:"maxParallelNodesRepairedCount"`
	ParallelPercentage  input.Value[int] `pulumi:"maxParallelNodesRepairedPercentage"`
	UnhealthyCount      input.Value[int] `pulumi:"maxUnhealthyNodeThresholdCount"`
	UnhealthyPercentage input.Value[int] `pulumi:"maxUnhealthyNodeThresholdPercentage"`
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
	NodeGroup input.Value[input.Ref] `pulumi:"nodeGroup"`
}

func (a ManagedArgs) kind() kind {
	if a.LaunchTemplate.Absent() {
		return managed
	}
	return external
}

// document is the user's whole user data.
func (a ManagedArgs) document() input.Value[string] { return input.NonZero(a.UserData) }
