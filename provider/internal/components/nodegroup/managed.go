package nodegroup

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/joining"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/ordering"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// ConstructManaged builds the ManagedNodeGroup component.
func ConstructManaged(s *component.Scope, args ManagedArgs) ManagedOutputs {
	s.Register()
	cluster := clusterinfo.Resolve(s, args.Target, args.OwnDefaults)
	return announce(s, cluster, func() (ManagedOutputs, ordering.Nodes) {
		s.Report(args.check(s.Name), args.checkProvider(s.AWS))
		if state.IsAdopted(s) {
			args = args.planAdopted()
		}
		g := args.spec(s.Name, cluster).resolveRefresh(s)
		g.isAdopted = state.IsAdopted(s)
		g.lookAhead(s)
		lookup.Ahead(s, func(s *component.Scope) { findFixedName(s, cluster, args.Name) })
		if last := state.Template.Settled(s); input.Differ(last.Version, last.Latest) {
			group := findLastManaged(s)
			lookup.Ahead(s, func(s *component.Scope) { lookup.NodeGroup(s, group.cluster, group.name) })
		}
		return buildManaged(s, g, args)
	})
}

// spec moves the inputs that only a managed group has to the options that they stand for.
func (a ManagedArgs) spec(name string, cluster clusterinfo.Info) spec {
	o := a.Options
	o.UserData = a.document()
	o.VolumeSize = input.First(o.VolumeSize, input.NonZero(a.DiskSize))
	o.KeyName = input.First(o.KeyName, a.RemoteAccess.V.KeyName)
	if m := o.MetadataOptions.V; !a.IMDSv2.Absent() {
		tokens := map[bool]string{true: "required", false: "optional"}
		m.Tokens = input.Map(a.IMDSv2, func(required bool) string { return tokens[required] })
		m.Endpoint, m.HopLimit = m.Endpoint.Or("enabled"), m.HopLimit.Or(2)
		o.MetadataOptions = input.Of(m)
	}
	return spec{
		Options: o, name: name, kind: a.kind(), cluster: cluster,
		subnetIDs: a.SubnetIDs, taints: a.Taints,
	}
}

// buildManaged first settles all that the group's state keeps, which is saved before its first child.
func buildManaged(s *component.Scope, g spec, args ManagedArgs) (ManagedOutputs, ordering.Nodes) {
	var givenRole role.Role
	var plan managedPlan
	s.Parallel(
		func() { givenRole = g.resolveRole(s, clusterinfo.Profile{}) },
		func() { plan = resolveManaged(s, g, args) },
	)
	imported := resolveImport(s, args, plan, givenRole)
	edits := g.resolveEdits(s, args, "ManagedNodeGroup", plan.nodePlan, plan.group.launch, false)
	namesake, failure := findFixedName(s, g.cluster, args.Name), findRecovery(s)
	sent := resolveSize(s, resolveRemake(s, plan.group, failure, namesake))
	imageID := input.Part(plan.image.AMI, plan.image.AMI.V.Id).If(!plan.image.AMI.Absent())
	if sent.templated {
		imageID = g.resolveImageID(s, plan.machines)
		// A refusal must come before the template changes, or undoing the edit would roll the nodes.
		s.Report(sent.checkKeepsName(namesake, givenRole, input.Value[string]{}))
	}
	judged := g.planJudgedManaged(g.findNodes(s, plan.nodePlan, givenRole, imageID), sent)
	judged.Launches = findLaunches(s, g, edits)
	joining.Report(s, g.cluster, judged)
	g.expectRole(s, givenRole, plan.image.OS.V)

	var nodeRole role.Role
	var prerequisites []urn.URN
	template := sent.external
	s.Parallel(
		func() {
			nodeRole, prerequisites = g.buildIdentity(s, givenRole, plan.image.OS.V)
			prerequisites = append(prerequisites, keepFormer(s, g.cluster, g.planOwnGroups(nodeRole))...)
		},
		func() {
			if sent.templated {
				groups := g.planManagedSecurity(g.buildRemoteAccess(s, args.RemoteAccess, plan.image.OS.V))
				supplies := launchtemplate.Supplies{ImageID: imageID, SecurityGroups: groups}
				template = launchtemplate.Build(s, plan.template, supplies)
			}
		},
	)
	s.Report(sent.checkKeepsName(namesake, nodeRole, template.ID))
	if sent.takesNewName(findLastManaged(s)) {
		s.InsistOnMakingFirst(managedToken, s.Name)
	}
	hasMoved := g.cluster.IsNewTo(s)
	rolled := resolveRoll(s, rollRequest{
		group: sent, nodeRole: nodeRole, template: template, refreshes: g.refresh.IsDue,
		isRenamed: hasMoved || edits.Has(args.Name.Path, args.NamePrefix.Path), clusterVersion: g.cluster.Version,
	}, failure)
	template, sent.releaseVersion, sent.keepsPin = rolled.template, rolled.release, rolled.keepsPin
	noteTags(s, edits, template)
	unsent := failure.planUnsent(sent, template)
	launching := joining.NewWatcher(s, g.cluster, judged)
	defer launching.Stop()
	watch := s.BeforeChange(managedToken, s.Name, func(change component.Change) {
		replacedBy := func(live liveGroup) []string { return sent.replacedBy(live, nodeRole, template.ID) }
		told := managedImpact{edits, hasMoved, template, imageID, unsent, replacedBy, sent.keepsPin, sent.ignoreDesired}
		told.say(s, change)
		launching.Begin(change)
	})
	group := declareManaged(s, sent, nodeRole, template, unsent, output.DependsOn(prerequisites...), watch, imported)
	made := buildFollowUp(s, g, plan, template, group)

	running := nodeimage.Running{ImageID: imageID, Release: made.Release}
	shared := sharedOutputs(nodeRole, template, nodeimage.ResolveRunning(s, plan.image, running, template.Version))
	return ManagedOutputs{shared, group.Ref()}, plan.planReady(group.URN(), sent.sizes.Desired)
}

type managedPlan struct {
	nodePlan
	group managedGroup
}

func resolveManaged(s *component.Scope, g spec, args ManagedArgs) managedPlan {
	m, how := resolveLaunch(s, g, args)
	plan, problems := planManaged(g, args, g.resolveMachines(s, m, how), how)
	s.Report(problems)
	if !awsversion.Has(s.AWS, awsversion.NewerLimits) {
		s.Report(checkNewType(m.image, how))
	}
	securitygroup.ReportMissing(s, input.Value[string]{}, input.Items(args.RemoteAccess.V.SourceGroups)...)
	g.reportUnlaunchable(s, plan.nodePlan)

	set := g.cluster.Defaults()
	nodeimage.KeepParameter(s, plan.image, plan.newest, plan.group.followsRelease(set))
	if set.ResetDropped {
		template, ever := launchtemplate.ResolveResets(s, plan.template, plan.group.sticky())
		plan.template, plan.group.upkeep = template, planUpkeep(plan.group.upkeep, ever, s.AWS)
	}
	return plan
}

func resolveLaunch(s *component.Scope, g spec, args ManagedArgs) (machines, launch) {
	if g.kind == external {
		return resolveExternal(s, g, args)
	}
	m := g.resolveImage(s, g.InstanceTypes, g.imageRequest())
	how, problems := planLaunch(args, m, g.defaults())
	s.Report(problems)
	return m, how
}

func planManaged(g spec, args ManagedArgs, m machines, how launch) (managedPlan, input.Problems) {
	nodes, problems := g.planNodes(m, how, launchtemplate.Group{})
	group, groupProblems := planManagedGroup(g, args, nodes, how)
	problems.Add(checkRelease(g.ReleaseVersion, m.image, how), groupProblems)
	return managedPlan{nodes, group}, problems
}
