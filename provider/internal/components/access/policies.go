package access

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/kubename"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/adoption"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

// association is one access policy of an entry.
type association struct {
	Policy
	name    string
	aliases []string
	saved   urn.URN
}

// planPolicies names each association after its policy, not after its key as pulumi-eks does.
// A policy attaches once, so deleting an old association after creating its successor would remove both.
func planPolicies(entryName string, declared declaration) (planned []association) {
	taken := map[string]bool{}
	for _, key := range input.Keys(declared.Policies) {
		policy := declared.Policies.V[key]
		label := input.Map(policy.ARN, arn.Name)
		if !label.Known() || taken[label.V] {
			label = input.Of(key, declared.Policies.At(key))
		}
		taken[label.V] = true
		name, other := component.NamesAfter(entryName, label)
		aliases := []string{other, declared.name + "-" + key}
		planned = append(planned, association{policy, name, aliases, declared.saved.policies[policy.ARN.V]})
	}
	return planned
}

func declarePolicies(s *component.Scope, cluster clusterinfo.Info, entry component.Child, planned []association) {
	for _, policy := range planned {
		// Taking the principal from the entry has the engine replace the association with it, as EKS deletes both.
		principal := entry.Output("principalArn")
		component.New(s, eks.NewAccessPolicyAssociation, policy.name, &eks.AccessPolicyAssociationArgs{
			ClusterName:  output.String(cluster.Name),
			PrincipalArn: output.String(principal),
			PolicyArn:    output.String(policy.ARN),
			AccessScope: eks.AccessPolicyAssociationAccessScopeArgs{
				Type:       output.String(policy.Scope.V.Type),
				Namespaces: output.Strings(policy.Scope.V.Namespaces),
			},
		}, entry.AsParent(), component.Aliases(policy.aliases...), aliasFrom(policy.saved, policy.name),
			cluster.DeleteFirst(s),
			adoption.Import(s, cluster.Name, policyToken, policy.name, cluster.Name.V+"#"+principal.V+"#"+policy.ARN.V))
	}
}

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
		problems.RefuseUnlessRunning(p.ARN, "names no access policy; write it as %v", input.Of(meant, p.ARN))
	default:
		problems.Warn(p.ARN, "is not an access policy that this release knows; "+
			"check that `aws eks list-access-policies` has it")
	}
	for _, namespace := range input.Items(p.Scope.V.Namespaces) {
		problems.Add(kubename.CheckNamespacePattern(namespace))
	}
	return problems
}

// planPolicyARNs takes each policy by its ARN, its name, or that without AmazonEKS and Policy, in any letter case.
func planPolicyARNs(
	given input.Value[[]string], partition role.Partition,
) (arns input.Value[[]string], problems input.Problems) {
	arns = input.Value[[]string]{Meta: given.Meta}
	for _, item := range input.Items(given) {
		policy := item
		if !strings.HasPrefix(item.V, "arn:") {
			policy = input.Derive(func() string {
				return "arn:" + partition.V.Partition + ":eks::aws:cluster-access-policy/" + fullName(item.V)
			}, item, partition)
		}
		if item.Known() && !strings.Contains(item.V, "Policy") && !slices.Contains(accessPolicies, fullName(item.V)) {
			problems.Refuse(item, "names no access policy; use ClusterAdmin, Admin, AdminView, Edit or View, "+
				"or the whole name of another")
		} else {
			problems.Add(Policy{ARN: policy}.check())
		}
		arns.V, arns.Unknown = append(arns.V, policy.V), arns.Unknown || policy.Unknown
	}
	return arns, problems
}

func fullName(short string) string {
	plain := strings.NewReplacer("-", "", "_", "", " ", "").Replace(short)
	for _, name := range accessPolicies {
		if strings.EqualFold(name, plain) || strings.EqualFold(name, "AmazonEKS"+plain+"Policy") {
			return name
		}
	}
	return short
}
