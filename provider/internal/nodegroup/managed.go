package nodegroup

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/ordering"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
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
	lookAheadManaged(s, cluster, args)
	args.ImageRefresh = recallRefresh(s, cluster, args.Options, args.kind())
	var nodeRole role.Role
	var plan managedPlan
	s.Parallel(
		func() { nodeRole = resolveRole(s, args.Options, clusterinfo.Profile{}) },
		func() { plan = resolveManaged(s, cluster, args) },
	)
	nodeimage.KeepParameter(s, plan.image, plan.newest, plan.group.followsRelease(cluster.Defaults()))
	recallManaged(s, cluster, args.Options, plan, nodeRole)
	plan.template, plan.group.upkeep = resolveResets(s, cluster, plan.template, plan.group.upkeep)

	live := findFixedName(s, cluster, args.Name)
	if plan.group.templated {
		// A refusal must come before the template changes, or undoing the edit would roll the nodes.
		s.Report(plan.group.checkKeepsName(live, nodeRole, input.Value[string]{}))
	}

	var prerequisites []urn.URN
	template, imageID := plan.group.external, plan.externalImageID()
	s.Parallel(
		func() {
			nodeRole = buildRoleUnless(s, cluster, args.Options, nodeRole)
			prerequisites = buildAccess(s, cluster, args.Options, access.NodeOf(nodeRole, plan.image.OS.V))
		},
		func() {
			if plan.group.templated {
				imageID = recallImageID(s, cluster, args.Options, plan.machines)
				template = buildManagedTemplate(s, cluster, args, plan, imageID)
			}
		},
	)
	s.Report(plan.group.checkKeepsName(live, nodeRole, template.ID))
	asked := planAttempt(plan.group, nodeRole, template)
	failed := findFailed(s, asked)
	attempts := memory.RecallAttempts(s, asked.digest(), failed)
	if hasNewBounds := resolveNewBounds(s, plan.group.sizes); plan.group.ignoreDesired {
		// With a new bound the AWS provider sends the desired size too, and the one in the state may be months old.
		plan.group.running, plan.group.ignoreDesired = findManagedSize(s), !hasNewBounds
	}
	last := findLastManaged(s)
	if plan.group.takesNewName(last) {
		s.InsistOnMakingFirst(managedToken, s.Name)
	}
	remake := planRemake(plan.group, attempts, failed, last.name)
	group := declareManaged(s, remake, nodeRole, template, prerequisites)
	s.Report(remake.checkRemade(group.Output("nodeGroupName")))
	confirm(s, asked, attempts, group)
	buildFollowUp(s, cluster, args, plan, template, group)
	awaitManaged(s, cluster, args.Options, plan, template, group)

	running := nodeimage.Running{ImageID: imageID, Release: component.State[managedState](group).Release}
	running = nodeimage.ResolveRunning(s, plan.image, running, template.Version)
	outputs := ManagedOutputs{SharedOutputs: sharedOutputs(nodeRole, template, running), NodeGroup: group.Ref()}
	return outputs, planNodes(group.URN(), plan.image.OS.V, plan.group.sizes.Desired, plan.taints)
}

type managedPlan struct {
	machines
	taints []nodeos.Taint
	// template is zero unless the group is templated.
	template launchtemplate.Template
	group    managedGroup
	// scalingTags go on the Auto Scaling group that EKS makes.
	scalingTags tags.Tags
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
	s *component.Scope, cluster clusterinfo.Info, args ManagedArgs, plan managedPlan, imageID input.Value[string],
) launchtemplate.Reference {
	remoteAccess := buildRemoteAccess(s, cluster, args, plan.image.OS.V)
	return launchtemplate.Build(s, plan.template, launchtemplate.Supplies{
		ImageID:        imageID,
		SecurityGroups: planManagedSecurity(args.Options, cluster, remoteAccess),
	})
}
