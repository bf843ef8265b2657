package nodegroup

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

const managedToken = "aws:eks/nodeGroup:NodeGroup"

// managedGroup is the plan of an EKS node group, but for the role and the template that are declared before it.
type managedGroup struct {
	launch
	release
	upkeep
	cluster, name, namePrefix input.Value[string]
	givenRoleARN              input.Value[string]
	capacityType              input.Value[string]
	instanceTypes, subnets    input.Value[[]string]
	diskSize                  input.Value[int]
	remoteAccess              input.Value[RemoteAccess]

	labels        input.Value[map[string]string]
	taints        input.Value[[]eks.NodeGroupTaint]
	tags          tags.Tags
	sizes         ScalingConfig
	ignoreDesired bool
	// running is the size at which a replacement starts. It is absent where the program's counts.
	running input.Value[int]
	force   input.Value[bool]
	// trigger is empty while it cannot be known, which the engine takes as no change.
	trigger     string
	deleteFirst bool
}

func planManagedGroup(
	args ManagedArgs, cluster clusterinfo.Info, m machines, l launch, taints input.Value[[]nodeos.Taint],
) (managedGroup, input.Problems) {
	planned, problems := planRelease(args, cluster, m, l)
	// The AWS provider keeps the old capacity type and pace when none is sent.
	resets := cluster.Defaults().ResetDropped
	pace := args.UpdateConfig.V
	needsPace := resets || !pace.Strategy.Absent()
	pace.MaxUnavailable = pace.MaxUnavailable.OrIf(needsPace && pace.MaxUnavailablePercentage.Absent(), 1)
	listsTypes := !l.typeInTemplate && !input.NonEmpty(args.InstanceTypes).Absent()
	return managedGroup{
		launch:        l,
		release:       planned,
		upkeep:        upkeep{pace, args.RepairConfig.V},
		cluster:       cluster.Name,
		name:          args.Name,
		namePrefix:    args.NamePrefix,
		givenRoleARN:  args.NodeRoleARN,
		capacityType:  args.CapacityType.OrIf(resets, "ON_DEMAND"),
		instanceTypes: m.hardware.Types.If(listsTypes),
		subnets:       m.subnets,
		diskSize:      args.DiskSize.If(!l.templated),
		remoteAccess:  args.RemoteAccess.If(!l.hasTemplate()),
		labels:        args.Labels,
		taints:        apiTaints(taints, args.Taints.V),
		tags:          args.allTags(cluster),
		sizes:         planSizes(args.ScalingConfig.V),
		ignoreDesired: args.leavesSizeAlone(),
		force:         args.ForceUpdateVersion,
		trigger:       planTrigger(m, l),
	}, problems
}

// roleARN is spelled as the program spells it, since another spelling would replace the group.
func (g managedGroup) roleARN(nodeRole role.Role) input.Value[string] {
	return input.First(g.givenRoleARN.After(nodeRole.ARN.Deps...), nodeRole.ARN)
}

func declareManaged(
	s *component.Scope, g managedGroup, nodeRole role.Role, template launchtemplate.Reference,
	prerequisites []urn.URN, unsent []string,
) component.Child {
	sizes := g.sizes.startingAt(g.running)
	args := &eks.NodeGroupArgs{
		ClusterName:         output.String(g.cluster),
		NodeGroupName:       output.String(g.name),
		NodeGroupNamePrefix: output.String(g.namePrefix),
		NodeRoleArn:         output.String(g.roleARN(nodeRole)),
		SubnetIds:           output.Strings(g.subnets),
		AmiType:             output.String(g.amiType),
		Version:             output.String(g.version),
		ReleaseVersion:      output.String(g.releaseVersion),
		CapacityType:        output.String(g.capacityType),
		InstanceTypes:       output.Strings(g.instanceTypes),
		DiskSize:            output.Int(g.diskSize),
		Labels:              output.StringMap(g.labels),
		Taints:              output.As[eks.NodeGroupTaintArrayInput](g.taints),
		Tags:                output.StringMap(g.tags),
		ForceUpdateVersion:  output.Bool(g.force),
		ScalingConfig: eks.NodeGroupScalingConfigArgs{
			MinSize:     output.Int(sizes.Min),
			DesiredSize: output.Int(sizes.Desired),
			MaxSize:     output.Int(sizes.Max),
		},
	}
	if g.hasTemplate() {
		// EKS takes the ID or the name, and only a program's own reference uses the name.
		byName := g.external.Name.Given
		args.LaunchTemplate = eks.NodeGroupLaunchTemplateArgs{
			Id:      output.String(template.ID.If(!byName)),
			Name:    output.String(g.external.Name),
			Version: output.String(template.Version),
		}
	}
	if !g.remoteAccess.Absent() {
		args.RemoteAccess = eks.NodeGroupRemoteAccessArgs{
			Ec2SshKey:              output.String(g.remoteAccess.V.KeyName),
			SourceSecurityGroupIds: output.Strings(g.remoteAccess.V.SourceGroups),
		}
	}
	options := []pulumi.ResourceOption{
		output.DependsOn(prerequisites...), s.Slow(planRollTimeout(g.sizes.Max, g.pace)),
		pulumi.DeleteBeforeReplace(g.deleteFirst),
	}
	if g.trigger != "" {
		options = append(options, pulumi.ReplacementTrigger(pulumi.String(g.trigger)))
	}
	ignored := append(g.ignored(s.AWS), unsent...)
	if g.ignoreDesired {
		ignored = append(ignored, "scalingConfig.desiredSize")
	}
	options = append(options, pulumi.IgnoreChanges(ignored))
	return component.NewWith(s, managedToken, s.Name, args, g.blocks(), options...)
}
