package access

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// association is one access policy of an entry.
type association struct {
	Policy
	// prefix and label make up its name.
	prefix string
	label  input.Value[string]
	// upstreamName is what pulumi-eks calls it.
	upstreamName string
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
		planned = append(planned, association{policy, entryName, label, declared.name + "-" + key})
	}
	return planned
}

func declarePolicies(s *component.Scope, cluster clusterinfo.Info, entry component.Child, planned []association) {
	type entryState struct {
		Principal input.Value[string] `pulumi:"principalArn"`
	}
	for _, policy := range planned {
		// Taking the principal from the entry has the engine replace the association with it, as EKS deletes both.
		principal := component.State[entryState](entry).Principal.Expected()
		name, alias := component.NameAfter(policy.prefix, policy.label)
		upstreamAlias := pulumi.Aliases([]pulumi.Alias{{Name: pulumi.String(policy.upstreamName)}})
		component.New(s, eks.NewAccessPolicyAssociation, name, &eks.AccessPolicyAssociationArgs{
			ClusterName:  output.String(cluster.Name),
			PrincipalArn: output.String(principal),
			PolicyArn:    output.String(policy.ARN),
			AccessScope: eks.AccessPolicyAssociationAccessScopeArgs{
				Type:       output.String(policy.Scope.V.Type),
				Namespaces: output.Strings(policy.Scope.V.Namespaces),
			},
		}, entry.AsParent(), alias, upstreamAlias, cluster.DeleteFirst(s))
	}
}
