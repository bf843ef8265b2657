package access

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
)

// CheckEdits compares the entries with those that the last complete update declared.
func (a Args) CheckEdits(before []Entry, leavesAWSAuth bool) (problems input.Problems) {
	for _, entry := range a.Entries.V {
		isSame := func(old Entry) bool { return input.Equal(old.PrincipalARN, entry.PrincipalARN) }
		if leavesAWSAuth && !slices.ContainsFunc(before, isSame) {
			problems.Warn(entry.PrincipalARN, "gets its entry only after the cluster has stopped reading aws-auth; "+
				"if it has a row there, add the entry in an update of its own first, or it is without access meanwhile")
		}
	}
	return append(problems, a.checkScopes(before)...)
}

// checkScopes announces the moment for which a policy is gone. The AWS provider changes a scope by replacing
// the association, and a policy attaches once, so the old one must go first.
func (a Args) checkScopes(before []Entry) (problems input.Problems) {
	scopes := map[[2]string]PolicyScope{}
	for _, entry := range before {
		for _, policy := range entry.Policies.V {
			scopes[[2]string{entry.PrincipalARN.V, policy.ARN.V}] = policy.Scope.V
		}
	}
	for _, entry := range a.Entries.V {
		for _, policy := range entry.Policies.V {
			old, had := scopes[[2]string{entry.PrincipalARN.V, policy.ARN.V}]
			if had && policy.Scope.Known() && !old.equals(policy.Scope.V) {
				problems.Warn(policy.Scope, "changes by taking the policy away and giving it back, so the principal "+
					"is without access through it for some seconds, "+
					"or until the next update if this one fails in between")
			}
		}
	}
	return problems
}

func (p PolicyScope) equals(other PolicyScope) bool {
	sorted := func(scope PolicyScope) []string { return slices.Sorted(slices.Values(scope.Namespaces.V)) }
	return p.Type.V == other.Type.V && slices.Equal(sorted(p), sorted(other))
}

// planType keeps the type of an entry that Linux and Windows groups share.
// Otherwise it would go to whichever came first in each update. A group whose own need has changed has its way.
func planType(needed, neededBefore, existing Type, set defaults.Set) Type {
	changed := neededBefore != "" && neededBefore != needed
	canDiffer := slices.Contains([]Type{Linux, Windows}, existing) && slices.Contains([]Type{Linux, Windows}, needed)
	if classic.Is(set) && canDiffer && !changed {
		return existing
	}
	return needed
}
