package nodegroup

import (
	"slices"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/impact"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/joining"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodewait"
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

// LookAhead starts the lookups of a self-managed group.
func LookAhead(s *component.Scope, cluster clusterinfo.Info, o SelfManagedOptions) {
	g, _ := o.planSpec(s.Name, cluster)
	g.hasProfile = o.NamesProfile()
	g.lookAhead(s)
	lookup.Ahead(s, func(s *component.Scope) { lookup.SecurityGroup(s, o.SecurityGroupID) })
}

// Preflight reports the problems of a default group before its cluster is declared.
func Preflight(
	s *component.Scope, cluster clusterinfo.Info, o SelfManagedOptions, instanceRole input.Value[input.Ref],
) {
	g, problems := o.planSpec(s.Name, cluster)
	s.Report(problems)
	g.routesPending = !s.Preview()
	plan := resolveSelfManaged(s, g, o)
	if !state.IsNew(s) {
		return
	}
	given := role.Role{Name: input.First(input.IDOf(g.NodeRole), g.NodeRoleARN, input.IDOf(instanceRole))}
	if o.NamesProfile() {
		given.Name = input.Unknown[string]()
	}
	judged := g.findJudgedSelfManaged(s, o, plan, given, input.First(g.AMIID, input.Unknown[string]()))
	judged.Launches, judged.Early = true, true
	joining.Report(s, cluster, judged)
}

// planSpec applies what the cluster's inputs and defaults decide, and folds in the inputs with other names.
func (o SelfManagedOptions) planSpec(name string, cluster clusterinfo.Info) (spec, input.Problems) {
	o, problems := classic.PlanInputs(cluster.Defaults(), o)
	g := spec{
		Options: o.Options, name: name, kind: selfManaged, cluster: cluster,
		subnetIDs: o.SubnetIDs, taints: listTaints(o.Taints),
	}
	g.PublicIPAddress = input.First(o.PublicIPAddress, cluster.PublicIPAddress)
	if cluster.Defaults().PublicAddresses {
		g.PublicIPAddress = o.PublicIPAddress.OrIf(!o.EFA.V, true)
	}
	problems.Exclusive(o.VolumeEncrypted, o.EncryptRootDevice)
	g.VolumeEncrypted = input.First(o.VolumeEncrypted, o.EncryptRootDevice)
	g.AutoScalingGroupTags = tags.Merge(o.CloudFormationTags, o.AutoScalingGroupTags)
	g.InstanceTypes, g.UserData = o.instanceTypes(), o.document()
	return g, problems
}

// BuildSelfManaged adds a group's resources to a NodeGroupV2, or to a Cluster for its default group.
// The options must have been checked.
func BuildSelfManaged(
	s *component.Scope, cluster clusterinfo.Info, o SelfManagedOptions,
) (SelfManagedOutputs, ordering.Nodes) {
	g, _ := o.planSpec(s.Name, cluster)
	profile := planProfile(o, cluster)
	var givenRole role.Role
	var plan Choices
	s.Parallel(
		func() { givenRole = g.resolveRole(s, profile) },
		func() { plan = ResolveChoices(s, cluster, o) },
	)
	judged := g.findJudgedSelfManaged(s, o, plan.selfManagedPlan, givenRole, plan.imageID)
	judged.Launches = findLaunches(s, g, plan.edits)
	joining.Report(s, cluster, judged)
	g.expectRole(s, givenRole, plan.image.OS.V)

	var nodeRole role.Role
	var prerequisites []urn.URN
	var security nodeSecurity
	givenProfile := input.First(input.IDOf(profile.Ref), profile.Name)
	profileName := givenProfile
	s.Parallel(
		func() {
			if nodeRole, prerequisites = g.buildIdentity(s, givenRole, plan.image.OS.V); profileName.Absent() {
				// Running nodes take on a new role as soon as their profile does.
				path := o.Over(cluster.Governance).RolePath
				profileName = BuildProfile(s, cluster, nodeRole.After(prerequisites...), path, g.allTags()).ID()
			}
		},
		func() { security = buildSecurity(s, cluster, o, plan.hasRules) },
	)
	own := g.planOwnGroups(nodeRole)
	own.staying, own.profile, own.role = FindLastScalingGroup(s), givenProfile, nodeRole.ExpectedName()
	if !givenProfile.Absent() {
		state.GivenProfile.Set(s, state.RoleInProfile{Profile: givenProfile, Role: nodeRole.Name})
	}
	prerequisites = slices.Concat(prerequisites, security.kept, keepFormer(s, cluster, own))
	template := launchtemplate.Build(s, plan.template, launchtemplate.Supplies{
		ImageID:        plan.imageID,
		Restarts:       plan.restarts,
		ProfileName:    profileName,
		SecurityGroups: planSelfManagedSecurity(o, cluster, security.id),
	})
	sent := plan.group.findSize(s)
	if plan.takesLatest(template) {
		template = launchtemplate.TakeLatest(s, template)
	}
	noteTags(s, plan.edits, template)
	told := scalingImpact{
		edits: plan.edits, hasMoved: sent.leavesCluster, template: template, ignoresDesired: sent.ignoreDesired,
		unsent:    sent.planUnsent(plan.live, template),
		drains:    o.TerminationHandler.V && !plan.edits.Has(o.TerminationHandler.Path),
		lastImage: input.First(state.Running.Last(s).ID, state.Image.Settled(s).Value), imageID: plan.imageID,
	}
	launching := joining.NewWatcher(s, cluster, judged)
	defer launching.Stop()
	watch := s.BeforeChange(scalingToken, s.Name, func(change component.Change) {
		told.say(s, change)
		launching.Begin(change)
	})
	group := declareScalingGroup(s, sent, template, told.unsent, output.DependsOn(prerequisites...), watch)
	if verify.Child(s, group); o.Waits() {
		pause := input.First(o.InstanceRefresh.V.InstanceWarmup, o.InstanceWarmup).V + sent.hookTimeout.V
		if sent.refresh == nil {
			pause = 0
		}
		nodewait.Await(s, o.WaitOptions, cluster, nodewait.Group{
			ID:           group.ID(),
			ScalingGroup: group.ID(),
			Launch:       []input.Source{template.ID, template.Version, s.Disruptive, nodeRole.ARN, plan.subnets},
			Desired:      sent.sizes.Desired,
			Refreshes:    sent.refresh != nil,
			Pause:        time.Duration(pause) * time.Second,
			Windows:      plan.image.OS.V.Traits().WindowsKernel,
		})
	}

	var running nodeimage.Running
	// A Cluster has no outputs for its default group's image.
	if s.Type != clusterinfo.Token {
		running.ImageID = plan.imageID.After(group.URN())
		running = nodeimage.ResolveRunning(s, plan.image, running, input.Value[string]{})
	}
	data := Data{group.Ref(), security.ref, o.ExtraSecurityGroups.Or([]input.Value[input.Ref]{})}
	outputs := SelfManagedOutputs{data, sharedOutputs(nodeRole, template, running), security.id}
	return outputs, plan.planReady(group.URN(), sent.sizes.Desired)
}

type selfManagedPlan struct {
	nodePlan
	group scalingGroup
}

// Choices are a self-managed group's plan, with all that its state keeps.
type Choices struct {
	selfManagedPlan
	imageID input.Value[string]
	// hasRules is about the group's own security group.
	hasRules bool
	// live is what the group launches, if the last update failed.
	live     lookup.Launch
	restarts int
	edits    impact.Edits
}

// takesLatest reports whether the tags that wait in the template's latest version cost no roll of their own.
func (c Choices) takesLatest(template launchtemplate.Reference) bool {
	if c.group.refresh == nil {
		return c.edits.Has(impact.Tags)
	}
	return c.edits.Has(mixCause) || input.Equal(template.Latest, input.Of(c.live.Version))
}

// ResolveChoices must come before the state is saved, which a Cluster does well before it builds its default group.
func ResolveChoices(s *component.Scope, cluster clusterinfo.Info, o SelfManagedOptions) Choices {
	g, problems := o.planSpec(s.Name, cluster)
	s.Report(problems)
	g = g.resolveRefresh(s)
	resolvePassing(s)
	plan, live := resolveSelfManaged(s, g, o), findFailedFleet(s)
	edits := g.resolveEdits(s, o, "NodeGroupV2", plan.nodePlan, selfLaunch, plan.group.mix.content())
	s.Report(plan.group.checkAuthorityArrives(edits, o.InstanceRefresh.V.Enabled))
	plan.group.leavesCluster = findLeavesCluster(s, cluster, live)
	nodeimage.KeepParameter(s, plan.image, plan.newest, false)
	if cluster.Defaults().ResetDropped {
		plan.template, _ = launchtemplate.ResolveResets(s, plan.template, nil)
	}
	return Choices{
		selfManagedPlan: plan,
		imageID:         g.resolveImageID(s, plan.machines),
		// Nodes in the security group that EKS makes need no rules, but older ones outside it do until they have gone.
		hasRules: state.Ever(s, state.OwnRules, cluster.Defaults().IsolateNodes),
		live:     live.Launch,
		restarts: resolveRestarts(s, plan.group, live),
		edits:    edits,
	}
}

// selfLaunch is how every self-managed group's nodes start.
var selfLaunch = launch{templated: true, customImage: true, pinsRelease: true}

func resolveSelfManaged(s *component.Scope, g spec, o SelfManagedOptions) selfManagedPlan {
	m := g.resolveImage(s, g.InstanceTypes, g.imageRequest())
	plan, problems := planSelfManaged(g, o, g.resolveMachines(s, m, selfLaunch))
	s.Report(problems)
	securitygroup.ReportMissing(s, g.cluster.VpcID, o.SecurityGroupID)
	g.reportUnlaunchable(s, plan.nodePlan)
	return plan
}

func planSelfManaged(g spec, o SelfManagedOptions, m machines) (selfManagedPlan, input.Problems) {
	// A mixed instances policy names the types and the price itself.
	mix, how := planMix(o, m.hardware.Types), selfLaunch
	how.typeInTemplate = mix == nil
	nodes, problems := g.planNodes(m, how, launchtemplate.Group{
		InstanceTags: tags.Drain(g.cluster.Name).If(o.TerminationHandler.V),
		SpotPrice:    o.SpotPrice.If(mix == nil),
	})
	set := g.cluster.Defaults()
	groupTags, tagProblems := g.planScalingGroupTags(nodes.scalingTags)
	return selfManagedPlan{nodes, scalingGroup{
		size:    size{sizes: planSizes(o.sizes()), ignoreDesired: o.leavesSizeAlone()},
		subnets: m.subnets,
		warmup:  o.InstanceWarmup,
		// Rebalancing starts a replacement when EC2 warns that a spot node is at risk, before it is taken.
		rebalance:        o.CapacityRebalance.OrIf(mix != nil && o.usesSpot(), true),
		hookTimeout:      o.TerminationHook.OrIf(o.TerminationHandler.V, drainSeconds),
		outlastsFailures: input.Of(true).If(set.OutlastFailedLaunch),
		tags:             groupTags,
		refresh:          planRefresh(o, set.Refresh),
		mix:              mix,
	}}, slices.Concat(problems, tagProblems, o.checkSecurity(g.cluster))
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
