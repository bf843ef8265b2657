package nodegroup

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// refreshTag changes a template that names no image, which makes EKS roll the group onto its newest.
const refreshTag = "pulumi-eks-go/image-refresh"

// managed is an EKS managed node group.
type managed struct {
	*group
	a   ManagedArgs
	own ownTemplate
	// custom means that the template names an image. EKS then takes no version and adds no bootstrap.
	custom bool
	// templated means that we create the launch template.
	templated bool
}

// ConstructManaged builds the ManagedNodeGroup component.
func ConstructManaged(s *component.Scope, args ManagedArgs) ManagedOutputs {
	s.Register()
	cluster := clusterinfo.Resolve(s, args.Target)
	var nodes addon.Nodes
	done := addon.ExpectNodes(s, cluster)
	defer func() { done(nodes) }()

	args.check(s)
	g := &managed{group: newGroup(s, cluster, args.Options, true), a: args}
	g.applyDefaults()
	s.Parallel(func() { g.resolveRole(clusterinfo.Profile{}) }, g.plan)
	g.resetDropped(map[string]*input.Value[bool]{"repair": &g.a.RepairConfig.V.Enabled})

	if g.templated {
		// A refusal must come before the template changes, or undoing the edit would roll the nodes.
		g.refuseDeletingFirst(g.shape(template{version: input.Unknown[string]()}))
	}

	var prerequisites pulumi.ResourceOption
	t := g.own.template
	s.Parallel(
		func() {
			g.ensureRole()
			prerequisites = g.prerequisites()
		},
		func() {
			if g.templated {
				t = g.declareTemplate(g.launch())
			}
		},
	)
	created := g.declare(t, prerequisites)
	nodes = g.nodes(created, args.ScalingConfig.V.fit().Desired)
	return ManagedOutputs{SharedOutputs: g.outputs(t), NodeGroup: created.Ref()}
}

// applyDefaults moves the inputs that only this kind has to the options that they stand for.
func (g *managed) applyDefaults() {
	a := g.a
	g.ownTemplate = !a.LaunchTemplate.Absent()
	g.VolumeSize = input.First(g.VolumeSize, input.NonZero(a.DiskSize))
	g.KeyName = input.First(g.KeyName, a.RemoteAccess.V.KeyName)
	if !a.IMDSv2.Absent() {
		m := &g.MetadataOptions.V
		tokens := input.Map(a.IMDSv2, func(required bool) string { return map[bool]string{true: "required", false: "optional"}[required] })
		m.Endpoint, m.Tokens, m.HopLimit, g.MetadataOptions.Given = m.Endpoint.Or("enabled"), tokens, m.HopLimit.Or(2), true
	}
}

func (g *managed) plan() {
	a, whole := g.a, input.NonZero(g.UserData)
	g.taints = readTaints(g.s.Collector, a.Taints.Meta, a.Taints.V, true)
	if g.ownTemplate {
		g.planOwnTemplate()
	} else {
		g.resolveHardware(g.InstanceTypes)
		g.resolveImage(g.AMIID, whole.Absent())
		// pulumi-eks pins an image as soon as it writes any user data.
		writesData := !whole.Absent() || defaults.TakenAsSet(g.s.Collector, g.set, g.UserData) ||
			input.AnyWritten(g.KubeletExtraArgs, g.BootstrapExtraArgs, g.BottlerocketSettings, g.NodeadmExtraOptions)
		g.custom = !g.AMIID.Absent() || g.image.os.V == nodeos.Ubuntu || writesData && !g.set.EKSPicksImage
		g.merged = !g.custom
		g.templated = g.set.AlwaysTemplate || g.custom || input.AnyWritten(a.IMDSv2, a.AMIID, a.UserData, a.EFA) || len(input.GivenIn(a.TemplateOptions)) > 0
	}
	g.s.Parallel(
		func() {
			if g.templated && g.custom && g.AMIID.Absent() {
				g.findNewest()
			}
		},
		func() { g.planSubnets(a.SubnetIDs) },
	)
	if g.templated {
		g.planUserData(whole)
		g.planDisks(!whole.Absent())
		g.checkTemplate()
	}
	g.checkRelease()
}

// typeInTemplate puts a single instance type where changing it rolls the group instead of replacing it.
func (g *managed) typeInTemplate() bool {
	return g.templated && (g.set.AlwaysTemplate || g.CapacityType.V == capacityBlock) && len(g.hardware.types.V) == 1
}

func (g *managed) launch() launch {
	l := launch{instanceTags: tags.One(refreshTag, g.ImageRefresh.If(g.merged))}
	if g.typeInTemplate() {
		l.instanceType = input.Map(g.hardware.types, func(types []string) string { return types[0] })
	}
	extra := input.Concat(g.declareRemoteAccess(), g.extraSecurityGroups())
	if !extra.Absent() || g.EFA.V || !g.PublicIPAddress.Absent() {
		// Once a template names any security group, EKS no longer adds the cluster's.
		l.securityGroups = input.Distinct(input.Concat(input.List(g.cluster.PrimarySecurityGroupID), extra))
	}
	return l
}

// imageArgs are the three fields that EKS takes only when it picks the image.
func (g *managed) imageArgs() (amiType, version, release input.Value[string]) {
	chosen := input.Map(g.image.variant, func(variant nodeos.Variant) string { return variant.AMIType })
	switch {
	case g.custom:
		// Saying CUSTOM has the provider replace a group that had an image of EKS's, as AWS requires.
		return input.Of(customAMIType), version, release
	case g.own.unseen:
		implied := !g.OperatingSystem.Absent() || g.hardware.arch.V == nodeos.Arm ||
			g.set.EKSPicksImage && (g.GPU.V || g.image.variant.V.Accelerator != nodeos.NoAccelerator)
		amiType = input.First(input.Of(customAMIType).If(g.wantsCustomType()), input.NonZero(chosen).If(g.AMIType.Given || implied && !g.own.probablyCustom))
		return amiType, input.Text(g.Version).If(!g.own.probablyCustom), g.a.ReleaseVersion.If(!g.own.probablyCustom)
	case g.set.EKSPicksImage:
		return chosen, input.Text(g.image.version), g.a.ReleaseVersion
	}
	// An older group has a type that EKS chose, such as AL2, and any other would replace it. On Arm it needed one stated.
	stated := !g.AMIType.Absent() || !g.OperatingSystem.Absent() || g.hardware.arch.V == nodeos.Arm
	if g.GPU.V && !stated {
		g.s.Warn(g.GPU, defaults.Ignored)
	}
	return chosen.If(stated), input.Text(input.First(g.Version, g.cluster.Version.If(!g.ownTemplate))), g.a.ReleaseVersion
}

func (g *managed) shape(t template) shape {
	amiType, _, _ := g.imageArgs()
	return shape{
		amiType: amiType, subnets: g.subnets, template: t,
		// The AWS provider keeps the old capacity type when none is sent.
		capacityType:  orIf(g.set.HonourEveryInput, g.CapacityType, "ON_DEMAND"),
		roleARN:       input.First(g.NodeRoleARN.After(g.role.ARN.Deps...), g.role.ARN),
		instanceTypes: g.hardware.types.If(!g.typeInTemplate() && (g.InstanceTypes.Unknown || len(g.InstanceTypes.V) > 0)),
		diskSize:      g.a.DiskSize.If(!g.templated),
	}
}

func (g *managed) declare(t template, prerequisites pulumi.ResourceOption) component.Child {
	a, sizes, planned := g.a, g.a.ScalingConfig.V.fit(), g.shape(t)
	g.refuseDeletingFirst(planned)
	amiType, version, release := g.imageArgs()
	update, repair := a.UpdateConfig.V, a.RepairConfig.V.Enabled
	// The AWS provider keeps the old pace when none is sent.
	update.MaxUnavailable = orIf(g.set.HonourEveryInput && update.MaxUnavailablePercentage.Absent(), update.MaxUnavailable, 1)

	args := &eks.NodeGroupArgs{
		ClusterName: output.String(g.cluster.Name), NodeGroupName: output.String(a.Name), NodeGroupNamePrefix: output.String(a.NamePrefix),
		NodeRoleArn: output.String(planned.roleARN), SubnetIds: output.Strings(planned.subnets),
		AmiType: output.String(amiType), Version: output.String(version), ReleaseVersion: output.String(release),
		CapacityType: output.String(planned.capacityType), InstanceTypes: output.Strings(planned.instanceTypes), DiskSize: output.Int(planned.diskSize),
		Labels: output.StringMap(g.Labels), Taints: output.As[eks.NodeGroupTaintArrayInput](g.apiTaints()), Tags: output.StringMap(g.allTags()),
		ForceUpdateVersion: output.Bool(a.ForceUpdateVersion),
		ScalingConfig:      eks.NodeGroupScalingConfigArgs{MinSize: output.Int(sizes.Min), DesiredSize: output.Int(sizes.Desired), MaxSize: output.Int(sizes.Max)},
	}
	if !t.version.Absent() {
		args.LaunchTemplate = eks.NodeGroupLaunchTemplateArgs{
			Id: output.String(t.id.If(!g.own.byName)), Name: output.String(t.name.If(g.own.byName)), Version: output.String(t.version),
		}
	} else if remote := a.RemoteAccess; !remote.Absent() {
		args.RemoteAccess = eks.NodeGroupRemoteAccessArgs{Ec2SshKey: output.String(remote.V.KeyName), SourceSecurityGroupIds: output.Strings(remote.V.SourceGroups)}
	}
	if !input.First(update.MaxUnavailable, update.MaxUnavailablePercentage).Absent() {
		args.UpdateConfig = eks.NodeGroupUpdateConfigArgs{
			MaxUnavailable: output.Int(update.MaxUnavailable), MaxUnavailablePercentage: output.Int(update.MaxUnavailablePercentage),
		}
	}
	if !repair.Absent() {
		args.NodeRepairConfig = eks.NodeGroupNodeRepairConfigArgs{Enabled: output.Bool(repair)}
	}
	options := []pulumi.ResourceOption{prerequisites, g.replacementTrigger(planned)}
	if g.IgnoreScalingChanges.V {
		options = append(options, pulumi.IgnoreChanges([]string{"scalingConfig.desiredSize"}))
	}
	created := component.New(g.s, eks.NewNodeGroup, g.s.Name, args, options...)
	g.followUp(created, version)
	return created
}
