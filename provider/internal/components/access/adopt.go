package access

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/adoption"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

const policyToken = "aws:eks/accessPolicyAssociation:AccessPolicyAssociation"

// Tokens are the types of the resources that an item of accessEntries makes.
func Tokens() []string { return []string{entryToken, policyToken} }

// CheckAdopted compares the access that a Cluster grants with the cluster that it adopts.
func (a Args) CheckAdopted(live inventory.Cluster, inherited tags.Tags) input.Problems {
	problems := adoption.Later(input.NonEmpty(a.RoleMappings), input.NonEmpty(a.UserMappings))
	for _, key := range input.Keys(a.Entries) {
		entry := a.Entries.V[key]
		entry.Tags = tags.Merge(inherited, entry.Tags).Or(nil)
		entry.Tags.Path = a.Entries.V[key].Tags.Path
		problems.Add(entry.checkAdopted(live))
	}
	return problems
}

func (e Entry) checkAdopted(cluster inventory.Cluster) input.Problems {
	isIt := func(live inventory.Entry) bool { return live.PrincipalARN == e.PrincipalARN.V }
	found, problems := adoption.Pick(cluster.Entries, isIt, e.PrincipalARN, "access entry for")
	if found.Absent() {
		return problems
	}
	live := found.V
	problems.Add(
		adoption.SameText(e.Type.Or(Standard), live.Type),
		adoption.SameText(e.Username, live.Username),
		adoption.SameSet(e.Groups.OrIf(!e.isForNodes(), nil).If(!e.isForNodes()), live.Groups),
		adoption.SameMap(e.Tags, live.Tags),
	)
	asked, has := input.Value[[]string]{Meta: e.Policies.Meta}.Or(nil), []string{}
	for _, policy := range live.Policies {
		has = append(has, policy.ARN)
	}
	for _, policy := range e.Policies.V {
		asked.V = append(asked.V, policy.ARN.V)
		if i := slices.Index(has, policy.ARN.V); i >= 0 {
			scope := policy.Scope.V
			problems.Add(adoption.SameText(scope.Type, live.Policies[i].Scope))
			problems.Add(adoption.SameSet(scope.Namespaces.Or(nil), live.Policies[i].Namespaces))
		}
	}
	problems.Add(adoption.SameSet(asked, has))
	return problems
}
