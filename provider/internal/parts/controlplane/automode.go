package controlplane

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/policy"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// autoMode is what EKS is told of Auto Mode.
type autoMode struct {
	enabled bool
	roleARN input.Value[string]
	pools   input.Value[[]string]
	// roleInDoubt means that the cluster may have another role, and that only its resource can tell.
	roleInDoubt bool
}

func (a Args) checkAutoMode() (problems input.Problems) {
	auto := a.AutoMode.V
	if !auto.Enabled.V {
		for _, option := range []input.Meta{auto.Compute.Meta, input.IfTrue(auto.AllowCustomTags).Meta} {
			if option.Given && !auto.Enabled.Unknown {
				problems.Warn(option, "has no effect while autoMode.enabled is false")
			}
		}
		return problems
	}
	problems.Exclusive(a.ServiceRole, input.IfTrue(auto.AllowCustomTags))
	roleARN := auto.Compute.V.NodeRoleARN
	problems.Add(role.CheckARN(roleARN))
	pools := auto.Compute.V.NodePools
	switch noPools := pools.Known() && len(pools.V) == 0; {
	case noPools && roleARN.Given:
		problems.RefuseUnlessRunning(roleARN, "EKS takes a node role only with built-in node pools; "+
			"remove it, and give the role an access entry of type EC2")
	case !noPools && roleARN.Absent() && input.IsFalse(auto.CreateNodeRole):
		problems.Refuse(roleARN, "is required by the built-in node pools when createNodeRole is false; "+
			"give a role, or set nodePools to []")
	}
	if a.SelfManagedAddons.V {
		problems.RefuseUnlessRunning(a.SelfManagedAddons, "cannot be true in Auto Mode; remove it")
	}
	return problems
}

// checkOwnPools speaks when Auto Mode is turned on. The entry is left to the program, which may declare it already:
// EKS allows a role only one.
func (spec Spec) checkOwnPools() (problems input.Problems) {
	auto := spec.AutoMode.V
	pools := auto.Compute.V.NodePools
	hasNone := auto.Enabled.V && pools.Known() && len(pools.V) == 0
	if hasNone && !input.IsFalse(auto.CreateNodeRole) && !spec.Last.Facts.AutoMode.V {
		problems.Warn(pools, "is empty, so EKS gives the role in autoModeNodeRoleName no access entry, and no node "+
			"of your NodeClass joins until it has one. Declare an aws.eks.AccessEntry of type EC2 for it, with the "+
			"access policy AmazonEKSAutoNodePolicy; or set createNodeRole to false, and give a role of your own both "+
			"in accessEntries. A NodeClass with tags also needs autoMode.allowCustomTags")
	}
	return problems
}

// customTagsPolicy allows the creations that AWS's managed policies do, whatever other tags they carry.
// https://docs.aws.amazon.com/eks/latest/userguide/auto-learn-iam.html#tag-prop
var customTagsPolicy = func() string {
	const tag = "aws:RequestTag/eks:"
	allow := func(service, actions string) policy.Statement {
		return policy.Allow(service, actions).
			If("StringEquals", tag+"eks-cluster-name", "${aws:PrincipalTag/eks:eks-cluster-name}")
	}
	return policy.Document(
		allow("ec2", "CreateFleet CreateLaunchTemplate RunInstances").
			If("StringLike", tag+"kubernetes-node-class-name", "*").
			If("StringLike", tag+"kubernetes-node-pool-name", "*"),
		allow("ec2", "CreateNetworkInterface").If("StringLike", tag+"kubernetes-cni-node-name", "*"),
		allow("ec2", "CreateSecurityGroup CreateSnapshot CreateVolume"),
		allow("elasticloadbalancing", "CreateListener CreateLoadBalancer CreateRule CreateTargetGroup"),
		allow("shield", "CreateProtection TagResource"),
	)
}()

// resolveAutoMode guards the node role before the cluster is declared.
// The first role is an update and any other a replacement, which ignoreChanges could not tell apart.
func resolveAutoMode(s *component.Scope, spec Spec, ever state.ClusterFeatures, created role.Role) autoMode {
	auto := planAutoMode(spec.Args, created)
	if !ever.AutoMode {
		return auto
	}
	// Where the cluster may be replaced, the role follows the program.
	purpose := input.First(auto.roleARN.If(spec.mayReplace()), state.AutoModeRole.Last(s).For).Or("")
	remembered := state.Choose(s, state.AutoModeRole, purpose, auto.roleARN).Or("")
	if spec.mayReplace() || !auto.enabled {
		return auto
	}
	if spec.Last.EKSCluster.Absent() {
		auto.roleInDoubt = spec.checkAutoModeRole(remembered, auto) != nil
		return auto
	}
	happened := state.Features.Settled(s).AutoMode
	running := clusterinfo.FindRunning(s, spec.Last.name())
	s.Report(spec.checkAutoModeRole(planFirstRole(auto, remembered, running, happened), auto))
	return auto
}

// planFirstRole believes the cluster before the state, which may remember an attempt that failed.
func planFirstRole(
	auto autoMode, remembered input.Value[string], running clusterinfo.Described, happened bool,
) input.Value[string] {
	switch {
	case running.AutoModeRoleARN.Known() && !auto.roleARN.Absent():
		return running.AutoModeRoleARN
	case input.IsFalse(running.AutoMode) && !happened:
		return input.Of("")
	}
	return remembered
}

func planAutoMode(a Args, created role.Role) autoMode {
	if !a.InAutoMode() {
		return autoMode{}
	}
	compute := a.AutoMode.V.Compute.V
	pools := compute.NodePools.Or([]string{"general-purpose", "system"})
	needsRole := !input.NonEmpty(pools).Absent()
	return autoMode{enabled: true, pools: pools, roleARN: input.First(compute.NodeRoleARN, created.ARN.If(needsRole))}
}

func (a Spec) checkAutoModeRole(first input.Value[string], auto autoMode) (problems input.Problems) {
	if auto.enabled && first.V != "" && input.Differ(first, auto.roleARN.Or("")) {
		problems.Refuse(a.AutoMode.V.Compute, "Auto Mode's node role is %v, and dropping or %s",
			first, a.whyNotReplaced())
	}
	return problems
}
