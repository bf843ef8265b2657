package nodegroup

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// ConstructSelfManaged builds the NodeGroupV2 component.
func ConstructSelfManaged(s *component.Scope, args SelfManagedArgs) SelfManagedOutputs {
	s.Register()
	cluster := clusterinfo.Resolve(s, args.Target)
	var nodes addon.Nodes
	done := addon.ExpectNodes(s, cluster)
	defer func() { done(nodes) }()

	args.Check(s.Collector)
	outputs, nodes := DeclareSelfManaged(s, cluster, args.SelfManagedOptions)
	return outputs
}

// Check refuses what is wrong whatever the cluster.
func (o SelfManagedOptions) Check(problems *input.Collector) {
	o.check(problems, false)
	problems.Exclusive(o.InstanceProfile, o.InstanceProfileName, input.First(input.IDOf(o.NodeRole), o.NodeRoleARN))
	problems.Exclusive(o.InstanceType, o.InstanceTypes)
	problems.Exclusive(o.SecurityGroup, o.SecurityGroupID)
	problems.Exclusive(o.ClusterIngressRule, o.ClusterIngressRuleID)
	problems.Exclusive(input.NonZero(o.UserDataOverride), input.NonZero(o.UserData))
	o.checkWholeDocument(problems, o.wholeUserData(), o.Labels.If(len(o.Labels.V) > 0).Meta, o.Taints.If(len(o.Taints.V) > 0).Meta)
	o.readTaints(problems)
	o.sizes().check(problems, 0, o.IgnoreScalingChanges.V)
	o.checkScaling(problems)
	tags.Check(problems, o.CloudFormationTags)
}

func (o SelfManagedOptions) sizes() ScalingConfig {
	return ScalingConfig{o.MinSize, o.DesiredCapacity, o.MaxSize}
}

func (o SelfManagedOptions) wholeUserData() input.Value[string] {
	return input.First(input.NonZero(o.UserDataOverride), input.NonZero(o.UserData))
}

// selfManaged is a group that is a launch template and an Auto Scaling group.
type selfManaged struct {
	*group
	o SelfManagedOptions
}

// Preflight finds the problems of a default group before its cluster is declared.
func Preflight(s *component.Scope, cluster clusterinfo.Info, o SelfManagedOptions) {
	g := selfManaged{newGroup(s, cluster, o.Options, false), o}
	g.applyDefaults()
	g.plan()
}

// DeclareSelfManaged adds a group's resources to a NodeGroupV2, or to a Cluster for its default group. The options must have been checked.
func DeclareSelfManaged(s *component.Scope, cluster clusterinfo.Info, o SelfManagedOptions) (SelfManagedOutputs, addon.Nodes) {
	g := selfManaged{newGroup(s, cluster, o.Options, false), o}
	profile := clusterinfo.Profile{Ref: o.InstanceProfile, Name: o.InstanceProfileName}
	if input.First(input.IDOf(o.InstanceProfile), o.InstanceProfileName, input.IDOf(o.NodeRole), o.NodeRoleARN).Absent() && len(input.GivenIn(o.Governance)) == 0 {
		profile = cluster.Profile
		profile.Ref.Path, profile.Name.Path = "cluster", "cluster"
	}
	g.applyDefaults()
	s.Parallel(
		func() { g.resolveRole(profile) },
		g.plan,
	)
	g.resetDropped(nil)

	l := launch{spotPrice: o.SpotPrice.If(!g.mixed()), profileName: input.First(input.IDOf(profile.Ref), profile.Name)}
	if !g.mixed() {
		l.instanceType = input.Map(g.hardware.types, func(types []string) string { return types[0] })
	}
	securityGroup, securityGroupID := o.SecurityGroup, input.First(input.IDOf(o.SecurityGroup), o.SecurityGroupID)
	var prerequisites pulumi.ResourceOption
	s.Parallel(
		func() {
			g.ensureRole()
			if l.profileName.Absent() {
				l.profileName = NewProfile(s, g.role, g.Over(cluster.Governance).RolePath, g.allTags()).ID()
			}
			prerequisites = g.prerequisites()
		},
		func() {
			if securityGroupID.Absent() {
				var created securitygroup.Nodes
				created, securityGroupID = securitygroup.ForNodes(s, cluster, tags.Merge(securitygroup.NodeTags(s.Collector, cluster), g.Tags))
				securityGroup = created.Group.Ref()
			}
		},
	)
	// The nodes wait for their way to the control plane.
	own := securityGroupID.After(input.First(input.IDOf(o.ClusterIngressRule), o.ClusterIngressRuleID).Deps...)
	l.securityGroups = input.Distinct(input.Concat(input.List(own, cluster.PrimarySecurityGroupID.If(g.set.ShareSecurityGroup)), g.extraSecurityGroups()))
	t := g.declareTemplate(l)
	scalingGroup := g.declareScalingGroup(t, prerequisites)
	return SelfManagedOutputs{
		Data:          Data{scalingGroup.Ref(), securityGroup, o.ExtraSecurityGroups.Or([]input.Value[input.Ref]{})},
		SharedOutputs: g.outputs(t), SecurityGroupID: securityGroupID,
	}, g.nodes(scalingGroup, o.sizes().fit().Desired)
}

func (g selfManaged) applyDefaults() {
	if g.set.PrivateNodes {
		g.PublicIPAddress = input.First(g.PublicIPAddress, g.cluster.PublicIPAddress)
	} else if !g.EFA.V {
		g.PublicIPAddress = g.PublicIPAddress.Or(true)
	}
	if g.set.HonourEveryInput {
		g.s.Exclusive(g.VolumeEncrypted, g.o.EncryptRootDevice)
		g.VolumeEncrypted = input.First(g.VolumeEncrypted, g.o.EncryptRootDevice)
		g.AutoScalingGroupTags = tags.Merge(g.o.CloudFormationTags, g.AutoScalingGroupTags)
		return
	}
	for _, ignored := range []input.Meta{g.o.EncryptRootDevice.Meta, g.o.CloudFormationTags.Meta} {
		if ignored.Given {
			g.s.Warn(ignored, defaults.Ignored)
		}
	}
}

func (g selfManaged) plan() {
	o := g.o
	g.taints = o.readTaints(g.s.Collector)
	types := input.List(o.InstanceType).If(!o.InstanceType.Absent())
	types.Path = o.InstanceType.Path
	g.resolveHardware(input.First(types, g.InstanceTypes))
	g.resolveImage(g.AMIID, o.wholeUserData().Absent())
	g.s.Parallel(
		func() {
			if g.AMIID.Absent() {
				g.findNewest()
			}
		},
		func() { g.planSubnets(o.SubnetIDs) },
	)
	g.planUserData(o.wholeUserData())
	g.planDisks(!o.wholeUserData().Absent())
	g.checkTemplate()

	own := input.First(input.IDOf(o.SecurityGroup), o.SecurityGroupID)
	rule := input.First(input.IDOf(o.ClusterIngressRule), o.ClusterIngressRuleID)
	switch {
	case rule.Absent() && !g.set.ShareSecurityGroup && input.Differ(own, g.cluster.PrimarySecurityGroupID):
		g.s.Warn(own, "its nodes join only if a rule lets them reach the control plane; give that rule as clusterIngressRule")
	case rule.Given && own.Absent():
		g.s.RefuseIfStrict(rule, "has no effect without nodeSecurityGroup; give both, or remove it")
	}
}
