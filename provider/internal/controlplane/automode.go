package controlplane

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
)

// autoMode is what EKS is told of Auto Mode.
type autoMode struct {
	enabled bool
	roleARN input.Value[string]
	pools   input.Value[[]string]
}

func (a Args) checkAutoMode() (problems input.Problems) {
	auto := a.AutoMode.V
	if !auto.Enabled.V {
		if auto.Compute.Given && !auto.Enabled.Unknown {
			problems.Warn(auto.Compute, "has no effect while autoMode.enabled is false")
		}
		return problems
	}
	roleARN := auto.Compute.V.NodeRoleARN
	problems.Add(role.CheckARN(roleARN))
	pools := auto.Compute.V.NodePools
	switch noPools := pools.Known() && len(pools.V) == 0; {
	case noPools && roleARN.Given:
		problems.RefuseIfStrict(roleARN, "EKS takes a node role only with built-in node pools; "+
			"remove it, and give the role an access entry of type EC2")
	case !noPools && roleARN.Absent() && input.IsFalse(auto.CreateNodeRole):
		problems.Refuse(roleARN, "is required by the built-in node pools when createNodeRole is false; "+
			"give a role, or set nodePools to []")
	}
	if a.SelfManagedAddons.V {
		problems.Refuse(a.SelfManagedAddons, "cannot be true in Auto Mode; remove it")
	}
	return problems
}

func resolveAutoMode(s *component.Scope, a Args, ever memory.Features, created role.Role) autoMode {
	auto := planAutoMode(a, created)
	if ever.AutoMode {
		// The first role is an update and any other a replacement, which ignoreChanges could not tell apart.
		first := memory.Recall(s, memory.AutoModeRole(s.Name, auto.roleARN.Or(""), a.AllowReplacement.V))
		s.Report(a.checkAutoModeRole(first, auto))
	}
	return auto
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

func (a Args) checkAutoModeRole(first input.Value[string], auto autoMode) (problems input.Problems) {
	if auto.enabled && first.V != "" && input.Differ(first, auto.roleARN.Or("")) {
		problems.Refuse(a.AutoMode.V.Compute, "Auto Mode's node role is %v, and dropping or "+replacesCluster, first)
	}
	return problems
}
