package cluster

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/ordering"
)

func (args Args) hasDefaultGroup(set defaults.Set) bool {
	countsAsOn, _ := classic.CountsAsSet(set, args.Fargate.V.Simple)
	return !args.SkipDefaultNodeGroup.V && !args.fargateOn() && !countsAsOn && !args.InAutoMode()
}

func (args Args) checkDefaultGroup() (problems input.Problems) {
	if args.NodeGroupOptions.Given {
		for _, given := range input.GivenIn(args.withoutZeros()) {
			problems.Refuse(given, "cannot be combined with nodeGroupOptions; move it there")
		}
	}
	onFargate := args.Fargate.V.Simple.V || args.Fargate.V.Object.Given
	switch {
	case args.SkipDefaultNodeGroup.V || onFargate || args.AutoMode.V.Enabled.V:
		problems.Add(args.checkNoGroupInputs())
	case args.NodeGroupOptions.Absent():
		problems.Add(args.withShorthand().Check())
	default:
		problems.Add(args.NodeGroupOptions.V.Check())
	}
	return problems
}

// withoutZeros drops false, 0 and "", which pulumi-eks lets through beside nodeGroupOptions.
func (h DefaultGroupShorthand) withoutZeros() DefaultGroupShorthand {
	h.PublicIPAddress, h.GPU = input.NonZero(h.PublicIPAddress), input.NonZero(h.GPU)
	h.MinSize, h.MaxSize = input.NonZero(h.MinSize), input.NonZero(h.MaxSize)
	h.DesiredCapacity, h.RootVolumeSize = input.NonZero(h.DesiredCapacity), input.NonZero(h.RootVolumeSize)
	h.PublicKey, h.NodeUserData = input.NonZero(h.PublicKey), input.NonZero(h.NodeUserData)
	return h
}

// checkNoGroupInputs is for a cluster with no default group.
func (args Args) checkNoGroupInputs() (problems input.Problems) {
	for _, given := range append(args.givenShorthand(), input.GivenIn(args.NodeGroupOptions.V)...) {
		inherited := given.Path == args.PublicIPAddress.Path || strings.Contains(given.Path, "instanceProfile")
		if !inherited {
			problems.RefuseUnlessRunning(given, "has no effect, since the cluster has no default node group; "+
				"set it on a node group, or remove it")
		}
	}
	return problems
}

func (args Args) givenShorthand() []input.Meta {
	given := input.GivenIn(args.DefaultGroupShorthand)
	if args.RootVolumeEncrypted.Given {
		given = append(given, args.RootVolumeEncrypted.Meta)
	}
	return given
}

// withShorthand fills nodeGroupOptions from the inputs that stand for parts of it.
func (args Args) withShorthand() nodegroup.SelfManagedOptions {
	o := args.NodeGroupOptions.V
	o.SubnetIDs = input.First(o.SubnetIDs, args.NodeSubnetIDs)
	o.PublicIPAddress = input.First(o.PublicIPAddress, args.PublicIPAddress)
	o.InstanceType = input.First(o.InstanceType, args.InstanceType)
	o.InstanceProfileName = input.First(o.InstanceProfileName, args.InstanceProfileName)
	o.PublicKey = input.First(o.PublicKey, args.PublicKey)
	o.NodeUserData = input.First(o.NodeUserData, args.NodeUserData)
	o.VolumeSize = input.First(o.VolumeSize, args.RootVolumeSize)
	o.VolumeEncrypted = input.First(o.VolumeEncrypted, args.RootVolumeEncrypted)
	o.MinSize = input.First(o.MinSize, args.MinSize)
	o.MaxSize = input.First(o.MaxSize, args.MaxSize)
	o.DesiredCapacity = input.First(o.DesiredCapacity, args.DesiredCapacity)
	o.AMIID = input.First(o.AMIID, args.AMIID)
	o.GPU = input.First(o.GPU, args.GPU)
	return o
}

// nodeSecurity refers to the Cluster's node security group, and to its rule for the control plane.
type nodeSecurity struct{ group, clusterIngress input.Value[input.Ref] }

func findSecurity(b base) nodeSecurity {
	made := b.nodeSecurity
	return nodeSecurity{made.Group.Ref().After(made.ID.Deps...), made.ClusterIngress.Ref()}
}

// planDefaultGroup gives the default group's options the Cluster's profile and security group.
func planDefaultGroup(
	args Args, set defaults.Set, hasRole bool, profile clusterinfo.Profile, security nodeSecurity,
) (o nodegroup.SelfManagedOptions, problems input.Problems) {
	// In pulumi-eks, nodeGroupOptions hides the shorthand, and the group always gets the Cluster's security group.
	hidesShorthand := !args.NodeGroupOptions.Absent() && classic.Is(set)
	o = args.withShorthand()
	if hidesShorthand {
		o = args.NodeGroupOptions.V
	}
	o.InstanceProfile, o.InstanceProfileName = profile.Ref, profile.Name

	given := o.GivenSecurityGroup()
	if !security.group.Absent() && (given.Absent() || classic.Is(set)) {
		problems.Add(classic.Ignored(given.Meta))
		o.SecurityGroup, o.SecurityGroupID = security.group, input.Value[string]{}
		o.ClusterIngressRule, o.ClusterIngressRuleID = security.clusterIngress, input.Value[string]{}
	}

	_, ofFargate := classic.CountsAsSet(set, args.Fargate.V.Simple.If(!args.SkipDefaultNodeGroup.V))
	problems.Add(ofFargate)
	if !args.hasDefaultGroup(set) {
		return o, problems
	}
	if hidesShorthand {
		problems.Add(classic.Ignored(args.givenShorthand()...))
	}
	bringsRole := o.NamesProfile() || !o.NodeRole.Absent() || !o.NodeRoleARN.Absent()
	if input.IsFalse(args.CreateInstanceRole) && !hasRole && !bringsRole {
		problems.Refuse(args.CreateInstanceRole, "leaves the default node group with no role; "+
			"give instanceRole, or set skipDefaultNodeGroup")
	}
	return o, problems
}

// compute is what the cluster has of its own to run pods on.
type compute struct {
	// options are the default group's, which other groups inherit even if there is no such group.
	options   nodegroup.SelfManagedOptions
	group     input.Value[nodegroup.Data]
	fargate   []component.Child
	resources []urn.URN
	// kept is what only running nodes still need.
	kept             []urn.URN
	runsSystemPods   bool
	runsDNSOnFargate bool
}

func (c spec) buildCompute(s *component.Scope, b base, ready forNodes, admitted admission) (own compute) {
	set, cluster := c.plane.Defaults, c.info
	cluster.NodesNeed = ready.needed
	var nodes ordering.Nodes
	s.Parallel(
		func() {
			var problems input.Problems
			own.options, problems = planDefaultGroup(c.Args, set, b.nodeRoles.isDefault, ready.profile, findSecurity(b))
			s.Report(problems)
			if c.hasDefaultGroup(set) {
				// The Cluster has put them on the role that it made.
				own.options.ExtraPolicies = own.options.ExtraPolicies.If(!b.nodeRoles.create)
				var outputs nodegroup.SelfManagedOutputs
				outputs, nodes = nodegroup.BuildSelfManaged(s, cluster, own.options)
				own.group = input.Of(outputs.Data)
			} else {
				nodegroup.SayDefaultGroupGoes(s)
				own.kept = nodegroup.KeepFormer(s, cluster)
			}
		},
		func() { own.fargate = declareFargate(s, c.info, b.fargate, slices.Concat(admitted.all, b.endpoints)) },
	)
	own.resources = append(component.URNs(own.fargate...), nodes.Group)
	own.runsSystemPods = nodes.RunSystemPods()
	own.runsDNSOnFargate = planDNSOnFargate(c.Args, set, b.fargate, nodes)
	if s.Report(checkDNSOnFargate(b.fargate, set, own)); !s.IsAdopting() {
		s.Report(c.checkDNSHasCompute(b.fargate, own, c.plane.Last))
	}
	return own
}

func planDNSOnFargate(args Args, set defaults.Set, profiles []fargateProfile, nodes ordering.Nodes) bool {
	if !set.TrackCoreAddons {
		return args.fargateOn()
	}
	return !nodes.RunSystemPods() && runsCoreDNS(profiles, set)
}
