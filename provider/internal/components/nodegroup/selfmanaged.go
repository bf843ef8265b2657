package nodegroup

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/ordering"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/verify"
)

// ConstructSelfManaged builds the NodeGroupV2 component.
func ConstructSelfManaged(s *component.Scope, args SelfManagedArgs) SelfManagedOutputs {
	s.Register()
	cluster := clusterinfo.Resolve(s, args.Target, args.OwnDefaults)
	return announce(s, cluster, func() (SelfManagedOutputs, ordering.Nodes) {
		s.Report(args.Check())
		LookAhead(s, cluster, args.SelfManagedOptions)
		return BuildSelfManaged(s, cluster, args.SelfManagedOptions)
	})
}

// BuildSelfManaged adds a group's resources to a NodeGroupV2, or to a Cluster for its default group.
// The options must have been checked.
func BuildSelfManaged(
	s *component.Scope, cluster clusterinfo.Info, o SelfManagedOptions,
) (SelfManagedOutputs, ordering.Nodes) {
	profile := planProfile(o, cluster)
	var nodeRole role.Role
	var plan selfManagedPlan
	s.Parallel(
		func() { nodeRole = resolveRole(s, o.Options, profile) },
		func() { plan = resolveSelfManagedChoices(s, cluster, o) },
	)

	var profileName input.Value[string]
	var prerequisites []urn.URN
	var security nodeSecurity
	s.Parallel(
		func() {
			nodeRole = buildRoleUnless(s, cluster, o.Options, nodeRole)
			prerequisites = buildAccess(s, cluster, o.Options, access.NodeOf(nodeRole, plan.image.OS.V))
			// Running nodes take on a new role as soon as their profile does.
			profileName = buildProfileUnless(s, cluster, o.Options, profile, nodeRole.After(prerequisites...))
		},
		func() { security = buildSecurity(s, cluster, o, plan.hasRules) },
	)
	template := launchtemplate.Build(s, plan.template, launchtemplate.Supplies{
		ImageID:        plan.imageID,
		Restarts:       plan.restarts,
		ProfileName:    profileName,
		SecurityGroups: planSelfManagedSecurity(o, cluster, security.id),
	})
	if plan.group.ignoreDesired {
		plan.group.running = findSelfManagedSize(s)
	}
	group := declareScalingGroup(s, plan.group, template, prerequisites, plan.group.planUnsent(plan.live, template))
	verify.Child(s, group)
	awaitSelfManaged(s, cluster, o.Options, plan, nodeRole, template, group)

	var running nodeimage.Running
	// A Cluster has no outputs for its default group's image.
	if s.Type != clusterinfo.Token {
		running.ImageID = plan.imageID.After(group.URN())
		running = nodeimage.ResolveRunning(s, plan.image, running, input.Value[string]{})
	}
	outputs := SelfManagedOutputs{
		Data: Data{
			AutoScalingGroup:    group.Ref(),
			SecurityGroup:       security.ref,
			ExtraSecurityGroups: o.ExtraSecurityGroups.Or([]input.Value[input.Ref]{}),
		},
		SharedOutputs:   sharedOutputs(nodeRole, template, running),
		SecurityGroupID: security.id,
	}
	return outputs, planNodes(group.URN(), plan.image.OS.V, plan.group.sizes.Desired, plan.taints)
}

// ResolveChoices makes a default group's choices ahead of its Cluster's last save.
func ResolveChoices(s *component.Scope, cluster clusterinfo.Info, o SelfManagedOptions) {
	resolveSelfManagedChoices(s, cluster, o)
}

// resolveSelfManagedChoices settles all that the group's state keeps, which is saved before its first child.
func resolveSelfManagedChoices(s *component.Scope, cluster clusterinfo.Info, o SelfManagedOptions) selfManagedPlan {
	o.ImageRefresh = resolveRefresh(s, cluster, o.Options, selfManaged)
	plan := resolveSelfManaged(s, cluster, o, false)
	nodeimage.KeepParameter(s, plan.image, plan.newest, false)
	plan.template, _ = resolveResets(s, cluster, plan.template, upkeep{})
	plan.imageID = resolveImageID(s, cluster, o.Options, plan.machines)
	// Nodes in the security group that EKS makes need no rules, but older ones outside it do until they have gone.
	plan.hasRules = state.Ever(s, state.OwnRules, cluster.Defaults().IsolateNodes)
	live := findFailedFleet(s)
	plan.live, plan.restarts = live.Launch, resolveRestarts(s, plan.group, live)
	return plan
}

// Preflight reports the problems of a default group before its cluster is declared.
func Preflight(s *component.Scope, cluster clusterinfo.Info, o SelfManagedOptions) {
	resolveSelfManaged(s, cluster, o, !s.Preview())
}

type selfManagedPlan struct {
	machines
	taints   []nodeos.Taint
	template launchtemplate.Template
	group    scalingGroup
	// scalingTags are those that the group has beside the cluster's and its own.
	scalingTags tags.Tags
	imageID     input.Value[string]
	// hasRules is about the group's own security group.
	hasRules bool
	// live is what the group launches, if the last update failed.
	live     lookup.Launch
	restarts int
}

func resolveSelfManaged(
	s *component.Scope, cluster clusterinfo.Info, given SelfManagedOptions, routesPending bool,
) selfManagedPlan {
	o, problems := planInherited(given, cluster)
	s.Report(problems)

	m := resolveImage(s, cluster, o.Options, o.instanceTypes(), o.imageRequest(selfManaged, o.document()))
	where := placement{o.Options, selfManaged, o.SubnetIDs, cluster, s.Preview()}
	s.Parallel(
		func() {
			if o.AMIID.Absent() {
				m.newest = nodeimage.ResolveNewest(s, m.image, o.ReleaseVersion, o.ImageRefresh, cluster)
			}
		},
		func() { m.subnets = resolveSubnets(s, where, m.hardware, routesPending) },
	)

	securitygroup.ReportMissing(s, cluster.VpcID, o.SecurityGroupID)
	plan, problems := planSelfManaged(s.Name, o, cluster, m)
	s.Report(problems)
	where.AutoScalingGroupTags = plan.scalingTags
	reportUnlaunchable(s, where, m, o.VolumeSize)
	return plan
}

func planSelfManaged(
	name string, o SelfManagedOptions, cluster clusterinfo.Info, m machines,
) (selfManagedPlan, input.Problems) {
	taints, taintProblems := planTaints(listTaints(o.Taints), selfManaged)
	disk := podStorage(o.TemplateOptions, m, cluster, selfManaged)
	scalingTags, tagProblems := planAutoscalerTags(o.Options, selfManaged, cluster, m, taints, disk)
	o.AutoScalingGroupTags = scalingTags
	group, groupProblems := planScalingGroup(o, cluster, m)
	// A mixed instances policy names the types and the price itself.
	single := group.mix == nil
	template, templateProblems := launchtemplate.Plan(o.TemplateOptions, launchtemplate.Group{
		Name:         name,
		Document:     o.document(),
		Labels:       o.Labels,
		Taints:       taints,
		Tags:         o.allTags(cluster),
		InstanceTags: tags.Drain(cluster.Name).If(o.TerminationHandler.V),
		CapacityType: o.CapacityType,
		SpotPrice:    o.SpotPrice.If(single),
		InstanceType: m.firstType().If(single),
	}, cluster, m.image, m.hardware)
	problems := slices.Concat(taintProblems, tagProblems, templateProblems, groupProblems, o.checkSecurity(cluster))
	return selfManagedPlan{
		machines: m, taints: taints.V, template: template, group: group, scalingTags: scalingTags,
	}, problems
}

// planInherited applies what the cluster's inputs and defaults decide, and folds in the inputs with older names.
func planInherited(o SelfManagedOptions, cluster clusterinfo.Info) (_ SelfManagedOptions, problems input.Problems) {
	set := cluster.Defaults()
	if set.PublicAddresses {
		o.PublicIPAddress = o.PublicIPAddress.OrIf(!o.EFA.V, true)
	} else {
		o.PublicIPAddress = input.First(o.PublicIPAddress, cluster.PublicIPAddress)
	}
	o, problems = classic.PlanInputs(set, o)
	problems.Exclusive(o.VolumeEncrypted, o.EncryptRootDevice)
	o.VolumeEncrypted = input.First(o.VolumeEncrypted, o.EncryptRootDevice)
	o.AutoScalingGroupTags = tags.Merge(o.CloudFormationTags, o.AutoScalingGroupTags)
	return o, problems
}

// planProfile gives a group that says nothing of its role the cluster's instance profile.
func planProfile(o SelfManagedOptions, cluster clusterinfo.Info) clusterinfo.Profile {
	if o.NamesProfile() || o.ChoosesRole() {
		return clusterinfo.Profile{Ref: o.InstanceProfile, Name: o.InstanceProfileName}
	}
	profile := cluster.Profile
	profile.Ref.Path, profile.Name.Path = "cluster", "cluster"
	return profile
}

// buildProfileUnless returns the name of the given profile, or else of one that it creates.
func buildProfileUnless(
	s *component.Scope, cluster clusterinfo.Info, o Options, given clusterinfo.Profile, nodeRole role.Role,
) input.Value[string] {
	if name := input.First(input.IDOf(given.Ref), given.Name); !name.Absent() {
		return name
	}
	return BuildProfile(s, nodeRole, o.Over(cluster.Governance).RolePath, o.allTags(cluster)).ID()
}
