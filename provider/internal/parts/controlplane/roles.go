package controlplane

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

const serviceRoleDescription = "Lets EKS run the cluster's control plane"

var autoModeRole = role.Spec{
	Purpose:  "nodeRole",
	Service:  role.EC2,
	Policies: input.Of([]string{"AmazonEKSWorkerNodeMinimalPolicy", "AmazonEC2ContainerRegistryPullOnly"}),
}

func buildServiceRole(s *component.Scope, a Spec, ever state.ClusterFeatures) role.Role {
	if a.ServiceRole.Absent() {
		return buildKeptRole(s, a, planServiceRole(ever))
	}
	given := role.ResolveRef(s, a.ServiceRole)
	s.Report(a.checkServiceRole(given))
	return given
}

func planServiceRole(ever state.ClusterFeatures) role.Spec {
	policies := []string{"AmazonEKSClusterPolicy"}
	if ever.AutoMode {
		policies = append(policies,
			"AmazonEKSComputePolicy", "AmazonEKSBlockStoragePolicy",
			"AmazonEKSLoadBalancingPolicy", "AmazonEKSNetworkingPolicy")
	}
	return role.Spec{
		Purpose:     "eksRole",
		Service:     role.EKS,
		Policies:    input.Of(policies),
		Description: input.Of(serviceRoleDescription),
	}
}

func (a Args) checkServiceRole(given role.Role) (problems input.Problems) {
	if given.Distrusts(role.EKS) {
		problems.Warn(a.ServiceRole, "its trust policy does not name EKS, which then cannot create the cluster; "+
			"allow sts:AssumeRole for eks.amazonaws.com")
	}
	return problems
}

// buildKeptRole creates a role whose replacement would replace the cluster.
func buildKeptRole(s *component.Scope, a Spec, spec role.Spec) role.Role {
	spec.Governance, spec.Tags = a.Governance, a.Tags
	spec.KeepPath = !a.mayReplace()
	kept := role.Build(s, spec)
	s.Report(a.checkRolePath(kept.Path))
	return kept
}

// checkRolePath passes over a path that the program has never given in rolePath, which comes from a transform.
func (a Spec) checkRolePath(kept input.Value[string]) (problems input.Problems) {
	stated := !a.RolePath.Absent() || a.Last.Facts.RolePath.Given
	if stated && !a.mayReplace() && input.Differ(a.RolePath.Or("/"), kept) {
		problems.Refuse(a.RolePath, "the cluster's role has the path %v, and %s", kept, a.whyNotReplaced())
	}
	return problems
}
