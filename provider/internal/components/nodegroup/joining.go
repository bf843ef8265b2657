package nodegroup

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/impact"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/joining"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// JoiningOptions are ignoreRules.
type JoiningOptions = joining.Options

func (k kind) toJudge() account.Kind {
	switch k {
	case selfManaged:
		return account.SelfManaged
	case provisioned:
		return account.Karpenter
	}
	return account.ManagedGroup
}

func (g spec) lookAheadToJudge(s *component.Scope) {
	given := input.First(input.IDOf(g.NodeRole), input.Map(g.NodeRoleARN, arn.Name))
	if last := input.Items(state.NodeRoles.Settled(s)); g.hasProfile && len(last) > 0 {
		// Which role a profile has is itself a question, so the last answer stands in.
		given = last[0]
	}
	joining.LookAhead(s, joining.Expected{
		VpcID: g.cluster.VpcID, Role: given,
		Image: input.First(g.AMIID, state.Image.Settled(s).Value),
		Types: g.InstanceTypes, Spot: g.CapacityType.V == spot,
	})
}

// findLaunches reports whether this update creates the group, or may start nodes of a new kind in it.
func findLaunches(s *component.Scope, g spec, edits impact.Edits) bool {
	return state.IsNew(s) || len(edits.Without(impact.Tags)) > 0 || g.cluster.IsNewTo(s) || state.HasRechosen(s)
}

// findNodes describes what every kind of group has, for the judge.
func (g spec) findNodes(s *component.Scope, m nodePlan, given role.Role, imageID input.Value[string]) joining.Nodes {
	nodes := joining.Nodes{
		Options: g.JoiningOptions, Kind: g.kind.toJudge(), Subnets: m.subnets, Proxied: !g.NodeProxy.Absent(),
		Role:     g.planJudgedRole(given, lookup.Partition(s)),
		Machines: g.planMachines(m, imageID, g.findOffered(s, m.hardware)),
	}
	if g.kind == selfManaged {
		nodes.BringsAccess = input.Map(g.ManageNodeAccess, func(manages bool) bool { return !manages })
	}
	return nodes
}

func (g spec) planJudgedRole(given role.Role, partition role.Partition) joining.Role {
	if !given.Name.Absent() {
		return joining.Role{Name: given.Name.After(given.Ref.V.URN, given.Origin)}
	}
	spec := planRole(g.cluster, g.Governance, g.Tags, partition)
	policies := role.ARNsOf(input.Concat(spec.Policies, g.ExtraPolicies, g.cluster.NodePolicies), partition)
	return joining.Role{Policies: policies, Inline: spec.Inline, Boundary: spec.PermissionsBoundary}
}

func (g spec) planMachines(m nodePlan, imageID input.Value[string], offerings []offering) joining.Machines {
	planned := joining.Machines{
		UserData: m.template.Draft(g.cluster, m.image.OS), Image: g.planJudgedImage(m.machines, imageID),
		BootInputs: input.GivenIn(g.BootOptions),
	}
	if g.UserData.Given {
		planned.BootInputs = append(planned.BootInputs, g.UserData.Meta)
	}
	planned.Template, planned.KeyInput = m.template.Describe()
	planned.Template.V.Spot = g.CapacityType.V == spot
	planned.Template.V.Reserved = planned.Template.V.Reserved || g.CapacityType.V == launchtemplate.CapacityBlock
	if g.kind != selfManaged {
		planned.Labels = g.Labels.IfKnown().V
	}
	if m.hardware.Types.Known() && !g.guessesTypes(m.hardware) {
		planned.Types = input.Of(planJudgedTypes(m.hardware, offerings), m.hardware.Types)
	}
	return planned
}

func (g spec) planJudgedImage(m machines, id input.Value[string]) input.Value[account.Image] {
	image, given := m.image, m.image.AMI.V
	version := input.First(image.Version.IfKnown(), g.cluster.Version.IfKnown())
	described := account.Image{
		Image: boot.Image{OS: boot.OS(image.OS.V), Version: string(version.V)}, ID: id.V, Stock: true,
	}
	if id.Unknown {
		described.ID = joining.UnknownImage
	}
	if !image.AMI.Absent() {
		named := account.Recognize(given.Name, given.Platform)
		described.Version, described.Name = named.Version, given.Name
		described.Stock = named.OS != "" && awsread.IsPublisher(given.OwnerId, given.ImageOwnerAlias)
	}
	sources := input.Join(image.AMI, image.OS)
	sources.Unknown = sources.Unknown || image.AMI.Absent() && image.OS.Absent()
	return input.Value[account.Image]{V: described, Meta: sources}
}

// planJudgedTypes leaves out the zones of a group with EFA, which planInZone checks.
func planJudgedTypes(hardware nodeimage.Hardware, offerings []offering) (types []account.InstanceType) {
	for _, described := range hardware.Described {
		found := described.V
		machine := account.InstanceType{Name: found.InstanceType, Hardware: account.Known(account.Hardware{
			Archs: found.SupportedArchitectures, Xen: found.Hypervisor == "xen", VCPUs: found.DefaultVcpus,
		})}
		isIt := func(offered offering) bool { return offered.instanceType.V == machine.Name && offered.zones.Known() }
		if at := slices.IndexFunc(offerings, isIt); at >= 0 {
			machine.Zones = account.Known(offerings[at].zones.V)
		}
		types = append(types, machine)
	}
	return types
}

// planJudgedManaged adds what only a managed group has.
func (g spec) planJudgedManaged(nodes joining.Nodes, group managedGroup) joining.Nodes {
	nodes.Size = group.sizes.Desired
	nodes.SecurityGroups = input.Concat(input.List(g.cluster.PrimarySecurityGroupID), g.GivenSecurityGroups())
	nodes.SecurityGroups.Path = g.GivenSecurityGroups().Path
	if given := group.external; g.kind == external {
		nodes.External = input.Derive(func() awsread.TemplateRef {
			return awsread.TemplateRef{ID: given.ID.V, Version: given.Version.V}
		}, group.LaunchTemplate, given.ID, given.Version)
		nodes.KeyInput = group.LaunchTemplate.Meta
	}
	return nodes
}

// findJudgedSelfManaged adds what only a self-managed group has. The Cluster's node security group is as good as one
// of the group's own.
func (g spec) findJudgedSelfManaged(
	s *component.Scope, o SelfManagedOptions, plan selfManagedPlan, given role.Role, imageID input.Value[string],
) joining.Nodes {
	nodes, group := g.findNodes(s, plan.nodePlan, given, imageID), o.GivenSecurityGroup()
	nodes.Size = plan.group.sizes.Desired
	nodes.OwnRules = group.Absent() || s.HasMade(o.SecurityGroup.V.URN)
	nodes.OwnGroup = state.SecurityGroup.Last(s).If(group.Absent())
	nodes.SecurityGroups = planSelfManagedSecurity(o, g.cluster, group)
	nodes.SecurityGroups.Path = group.Path
	nodes.Template.V.Spot = o.usesSpot()
	if !o.Distribution.Absent() {
		// Which quota counts depends on how the group is split.
		nodes.Template.V.Reserved = true
	}
	return nodes
}
