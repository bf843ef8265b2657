package nodegroup

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

const managedToken = "aws:eks/nodeGroup:NodeGroup"

// managedGroup is the plan of an EKS node group, but for the role and the template that are declared before it.
// Its ManagedArgs have their defaults applied, and an absent one is left out.
type managedGroup struct {
	ManagedArgs
	launch
	release
	upkeep
	size
	cluster input.Value[string]
	taints  input.Value[[]eks.NodeGroupTaint]
	// trigger is empty while it cannot be known, which the engine takes as no change.
	trigger     string
	deleteFirst bool
	// keepsPin has a new template version replace the group.
	keepsPin bool
}

func planManagedGroup(g spec, args ManagedArgs, nodes nodePlan, l launch) (managedGroup, input.Problems) {
	planned, problems := planRelease(args, g.cluster, nodes.machines, l)
	problems.Add(args.checkWarmPool(nodes.image.OS.V, l.customImage))
	// The AWS provider keeps the old capacity type and pace when none is sent.
	resets, pace := g.cluster.Defaults().ResetDropped, args.UpdateConfig.V
	needsPace := resets || !pace.Strategy.Absent()
	pace.MaxUnavailable = pace.MaxUnavailable.OrIf(needsPace && pace.MaxUnavailablePercentage.Absent(), 1)
	sent := args
	sent.CapacityType = args.CapacityType.OrIf(resets, "ON_DEMAND")
	sent.InstanceTypes = nodes.hardware.Types.If(!l.typeInTemplate && !input.NonEmpty(args.InstanceTypes).Absent())
	sent.SubnetIDs, sent.Tags = nodes.subnets, g.allTags()
	sent.DiskSize, sent.RemoteAccess = args.DiskSize.If(!l.templated), args.RemoteAccess.If(!l.hasTemplate())
	return managedGroup{
		ManagedArgs: sent,
		launch:      l,
		release:     planned,
		upkeep:      upkeep{pace, args.RepairConfig.V, args.WarmPool},
		size:        size{sizes: planSizes(args.ScalingConfig.V), ignoreDesired: args.leavesSizeAlone()},
		cluster:     g.cluster.Name,
		taints:      apiTaints(nodes.taints, args.Taints.V),
		trigger:     planTrigger(nodes.machines, l),
	}, problems
}

// roleARN is spelled as the program spells it, since another spelling would replace the group.
func (g managedGroup) roleARN(nodeRole role.Role) input.Value[string] {
	return input.First(g.NodeRoleARN.After(nodeRole.ARN.Deps...), nodeRole.ARN)
}

func declareManaged(
	s *component.Scope, g managedGroup, nodeRole role.Role, template launchtemplate.Reference,
	unsent []string, options ...pulumi.ResourceOption,
) component.Child {
	args := &eks.NodeGroupArgs{
		ClusterName:         output.String(g.cluster),
		NodeGroupName:       output.String(g.Name),
		NodeGroupNamePrefix: output.String(g.NamePrefix),
		NodeRoleArn:         output.String(g.roleARN(nodeRole)),
		SubnetIds:           output.Strings(g.SubnetIDs),
		AmiType:             output.String(g.amiType),
		Version:             output.String(g.version),
		ReleaseVersion:      output.String(g.releaseVersion),
		CapacityType:        output.String(g.CapacityType),
		InstanceTypes:       output.Strings(g.InstanceTypes),
		DiskSize:            output.Int(g.DiskSize),
		Labels:              output.StringMap(g.Labels),
		Taints:              output.As[eks.NodeGroupTaintArrayInput](g.taints),
		Tags:                output.StringMap(g.Tags),
		ForceUpdateVersion:  output.Bool(g.ForceUpdateVersion),
	}
	if g.hasTemplate() {
		// EKS takes the ID or the name, and only a program's own reference uses the name.
		args.LaunchTemplate = eks.NodeGroupLaunchTemplateArgs{
			Id:      output.String(template.ID.If(!g.external.Name.Given)),
			Name:    output.String(g.external.Name),
			Version: output.String(template.Version),
		}
	}
	options = append(options, s.Slow(planRollTimeout(g.sizes.Max, g.pace)), pulumi.DeleteBeforeReplace(g.deleteFirst))
	if g.keepsPin {
		options = append(options, pulumi.ReplaceOnChanges([]string{"launchTemplate"}))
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

// blocks are the inputs that have the AWS provider's own shape. Only pulumi-aws v7 has all their fields.
func (g managedGroup) blocks() pulumi.Map {
	return pulumi.Map{
		"scalingConfig":    output.Encode(g.toSend()),
		"remoteAccess":     output.Block[pulumi.Input](!g.RemoteAccess.Absent(), output.Encode(g.RemoteAccess.V)),
		"updateConfig":     output.Block[pulumi.Input](g.hasPace(), output.Encode(g.pace)),
		"nodeRepairConfig": output.Block[pulumi.Input](!g.repair.Enabled.Absent(), output.Encode(g.repair)),
		"warmPoolConfig":   output.Block[pulumi.Input](!g.reserve.Absent(), output.Encode(g.reserve.V.withDefaults())),
	}
}
