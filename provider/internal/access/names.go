package access

import (
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kubename"
)

// accessPolicies are those that EKS had at this release. No lookup lists them.
var accessPolicies = strings.Fields(`
	AmazonEKSClusterAdminPolicy AmazonEKSAdminPolicy AmazonEKSAdminViewPolicy AmazonEKSEditPolicy AmazonEKSViewPolicy
	AmazonEKSSecretAdminPolicy AmazonEKSSecretReaderPolicy AmazonEKSEventPolicy AmazonEKSPodIdentityPolicy
	AmazonEKSAutoNodePolicy AmazonEKSHybridPolicy AmazonEKSACKPolicy AmazonEKSKROPolicy
	AmazonEKSArgoCDPolicy AmazonEKSArgoCDClusterPolicy AmazonEKSComputePolicy AmazonEKSComputeClusterPolicy
	AmazonEKSBlockStoragePolicy AmazonEKSBlockStorageClusterPolicy
	AmazonEKSLoadBalancingPolicy AmazonEKSLoadBalancingClusterPolicy
	AmazonEKSNetworkingPolicy AmazonEKSNetworkingClusterPolicy
	AmazonEMRJobPolicy AmazonAIOpsAssistantPolicy AmazonARCRegionSwitchScalingPolicy AIDevOpsAgentAccessPolicy
	AmazonSagemakerHyperpodClusterPolicy AmazonSagemakerHyperpodControllerPolicy AmazonSagemakerHyperpodSpacePolicy
	AmazonSagemakerHyperpodSpaceTemplatePolicy AmazonSagemakerHyperpodSystemNamespacePolicy
	AmazonSagemakerHyperpodUserClusterPolicy`)

// checkNames finds a policy that EKS does not have, and a namespace that Kubernetes cannot.
func (p Policy) checkNames() (problems input.Problems) {
	name := arn.Name(p.ARN.V)
	switch meant := input.Misspelt(name, accessPolicies); {
	case !accessPolicyARN.MatchString(p.ARN.V) || slices.Contains(accessPolicies, name):
	case meant != "":
		problems.RefuseIfNew(p.ARN, "names no access policy; write it as %v", input.Of(meant, p.ARN))
	default:
		problems.Warn(p.ARN, "is not an access policy that this release knows; "+
			"check that `aws eks list-access-policies` has it")
	}
	for _, namespace := range input.Items(p.Scope.V.Namespaces) {
		problems.Add(kubename.CheckNamespacePattern(namespace))
	}
	return problems
}

// checkSSOPath is for the ARN that aws-auth needs, which is often carried over to an entry.
func checkSSOPath(principal input.Value[string]) (problems input.Problems) {
	if strings.Contains(principal.V, ":role/AWSReservedSSO_") {
		problems.RefuseIfNew(principal, "lacks the path that an IAM Identity Center role has and an entry needs, "+
			"/aws-reserved/sso.amazonaws.com/ and often a region; give the ARN that `aws iam get-role` shows")
	}
	return problems
}
