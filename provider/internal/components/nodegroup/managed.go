package nodegroup

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/ordering"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/verify"
)

// ConstructManaged builds the ManagedNodeGroup component.
func ConstructManaged(s *component.Scope, args ManagedArgs) ManagedOutputs {
	s.Register()
	cluster := clusterinfo.Resolve(s, args.Target, args.OwnDefaults)
	return announce(s, cluster, func() (ManagedOutputs, ordering.Nodes) {
		s.Report(args.check(s.Name), args.checkProvider(s.AWS))
		return buildManaged(s, cluster, args)
	})
}

func buildManaged(s *component.Scope, cluster clusterinfo.Info, args ManagedArgs) (ManagedOutputs, ordering.Nodes) {
	plan := resolveManagedChoices(s, cluster, args)
	var nodeRole role.Role
	var prerequisites []urn.URN
	template := plan.group.external
	s.Parallel(
		func() {
			nodeRole = buildRoleUnless(s, cluster, args.Options, plan.givenRole)
			prerequisites = buildAccess(s, cluster, args.Options, access.NodeOf(nodeRole, plan.image.OS.V))
		},
		func() {
			if plan.group.templated {
				template = buildManagedTemplate(s, cluster, args, plan)
			}
		},
	)
	s.Report(plan.group.checkKeepsName(plan.namesake, nodeRole, template.ID))
	if plan.group.takesNewName(findLastManaged(s)) {
		s.InsistOnMakingFirst(managedToken, s.Name)
	}
	sized := resolveSize(s, plan.group)
	group := declareManaged(s, sized, nodeRole, template, prerequisites, plan.recovery.planUnsent(sized, template))
	buildFollowUp(s, cluster, args, plan, template, group)
	verify.Child(s, group)
	awaitManaged(s, cluster, args.Options, plan, template, group)

	running := nodeimage.Running{ImageID: plan.imageID, Release: component.State[managedState](group).Release}
	running = nodeimage.ResolveRunning(s, plan.image, running, template.Version)
	outputs := ManagedOutputs{SharedOutputs: sharedOutputs(nodeRole, template, running), NodeGroup: group.Ref()}
	return outputs, planNodes(group.URN(), plan.image.OS.V, plan.group.sizes.Desired, plan.taints)
}

// resolveManagedChoices settles all that the group's state keeps, which is saved before its first child.
func resolveManagedChoices(s *component.Scope, cluster clusterinfo.Info, args ManagedArgs) (plan managedPlan) {
	lookAheadManaged(s, cluster, args)
	args.ImageRefresh = resolveRefresh(s, cluster, args.Options, args.kind())
	var given role.Role
	s.Parallel(
		func() { given = resolveRole(s, args.Options, clusterinfo.Profile{}) },
		func() { plan = resolveManaged(s, cluster, args) },
	)
	nodeimage.KeepParameter(s, plan.image, plan.newest, plan.group.followsRelease(cluster.Defaults()))
	plan.template, plan.group.upkeep = resolveResets(s, cluster, plan.template, plan.group.upkeep)
	plan.givenRole, plan.imageID = given, plan.externalImageID()
	plan.namesake, plan.recovery = findFixedName(s, cluster, args.Name), findRecovery(s)
	plan.group = resolveRemake(s, plan.group, plan.recovery, plan.namesake)
	if plan.group.templated {
		plan.imageID = resolveImageID(s, cluster, args.Options, plan.machines)
		// A refusal must come before the template changes, or undoing the edit would roll the nodes.
		s.Report(plan.group.checkKeepsName(plan.namesake, given, input.Value[string]{}))
	}
	return plan
}

type managedPlan struct {
	machines
	taints []nodeos.Taint
	// template is zero unless the group is templated.
	template launchtemplate.Template
	group    managedGroup
	// scalingTags go on the Auto Scaling group that EKS makes.
	scalingTags tags.Tags
	givenRole   role.Role
	imageID     input.Value[string]
	// namesake is the group that has the fixed name, if the program gives one.
	namesake liveGroup
	recovery recovery
}

// externalImageID is the image that a launch template of the program's names.
func (plan managedPlan) externalImageID() input.Value[string] {
	return input.Part(plan.image.AMI, plan.image.AMI.V.Id).If(!plan.image.AMI.Absent())
}

func resolveManaged(s *component.Scope, cluster clusterinfo.Info, args ManagedArgs) managedPlan {
	var m machines
	var how launch
	if args.kind() == external {
		m, how = resolveExternal(s, cluster, args)
	} else {
		m = resolveImage(s, cluster, args.Options, args.InstanceTypes, args.imageRequest(managed, args.document()))
		var problems input.Problems
		how, problems = planLaunch(args, m, cluster.Defaults())
		s.Report(problems)
	}

	where := placement{args.Options, args.kind(), args.SubnetIDs, cluster, s.Preview()}
	s.Parallel(
		func() {
			if how.templated && how.customImage && args.AMIID.Absent() {
				pinned := args.ReleaseVersion.If(how.pinsRelease)
				m.newest = nodeimage.ResolveNewest(s, m.image, pinned, args.ImageRefresh, cluster)
			}
		},
		func() { m.subnets = resolveSubnets(s, where, m.hardware, false) },
	)

	securitygroup.ReportMissing(s, input.Value[string]{}, input.Items(args.RemoteAccess.V.SourceGroups)...)
	plan, problems := planManaged(s.Name, args, cluster, m, how)
	s.Report(problems)
	if !awsversion.Has(s.AWS, awsversion.NewerLimits) {
		s.Report(checkNewType(m.image, how))
	}
	where.AutoScalingGroupTags = plan.scalingTags
	reportUnlaunchable(s, where, m, input.First(args.VolumeSize, args.DiskSize))
	return plan
}

func planManaged(
	name string, args ManagedArgs, cluster clusterinfo.Info, m machines, how launch,
) (plan managedPlan, problems input.Problems) {
	taints, problems := planTaints(args.Taints, managed)
	plan.machines, plan.taints = m, taints.V
	if how.templated {
		var templateProblems input.Problems
		plan.template, templateProblems = launchtemplate.Plan(planTemplateOptions(args), launchtemplate.Group{
			Name:         name,
			Managed:      true,
			Merged:       how.merged,
			Document:     args.document(),
			Labels:       args.Labels,
			Taints:       taints,
			Tags:         args.allTags(cluster),
			CapacityType: args.CapacityType,
			InstanceType: m.firstType().If(how.typeInTemplate),
		}, cluster, m.image, m.hardware)
		problems.Add(templateProblems)
	}
	group, groupProblems := planManagedGroup(args, cluster, m, how, taints)
	plan.group = group
	disk := podStorage(planTemplateOptions(args), m, cluster, args.kind())
	scalingTags, tagProblems := planAutoscalerTags(args.Options, managed, cluster, m, taints, disk)
	plan.scalingTags = scalingTags
	problems.Add(checkRelease(args.ReleaseVersion, m.image, how), groupProblems, tagProblems)
	return plan, problems
}

func buildManagedTemplate(
	s *component.Scope, cluster clusterinfo.Info, args ManagedArgs, plan managedPlan,
) launchtemplate.Reference {
	remoteAccess := buildRemoteAccess(s, cluster, args, plan.image.OS.V)
	return launchtemplate.Build(s, plan.template, launchtemplate.Supplies{
		ImageID:        plan.imageID,
		SecurityGroups: planManagedSecurity(args.Options, cluster, remoteAccess),
	})
}
