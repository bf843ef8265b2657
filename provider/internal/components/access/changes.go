package access

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// findPrincipal asks IAM for a role that the program names by ARN. It is unknown for any other principal.
func findPrincipal(s *component.Scope, principal, deployer input.Value[string]) input.Value[iam.LookupRoleResult] {
	isOurRole := strings.Contains(principal.V, ":role/") && arn.SameAccount(principal.V, deployer.V)
	if !principal.Known() || !isOurRole {
		return input.Unknown[iam.LookupRoleResult](principal)
	}
	return lookup.ForCheck(s, principal, func(s *component.Scope) input.Value[iam.LookupRoleResult] {
		return lookup.Role(s, input.Map(principal, arn.Name))
	})
}

// planOrder deletes an item's old entry first only if the new one is sure to be accepted, or has the same principal.
// Creating first would be safe always, but undoing it after a denied deletion could never succeed.
func planOrder(
	principal input.Value[string], hasEntry, inStack bool, found input.Value[iam.LookupRoleResult],
) (deleteFirst bool, problems input.Problems) {
	if found.Absent() && len(principal.Deps) == 0 {
		problems.Warn(principal, "is no role of this account, and EKS refuses an entry for one that does not exist; "+
			"correct it, or create the role first")
	}
	return hasEntry || inStack || found.Known() && found.V.Arn == principal.V, problems
}

// CheckEdits compares the entries with those that the last complete update declared.
func (a Args) CheckEdits(before []Entry, leavesAWSAuth bool) (problems input.Problems) {
	for _, entry := range a.Entries.V {
		isSame := func(old Entry) bool { return input.Equal(old.PrincipalARN, entry.PrincipalARN) }
		switch at := slices.IndexFunc(before, isSame); {
		case at < 0 && leavesAWSAuth:
			problems.Warn(entry.PrincipalARN, "gets its entry only after the cluster has stopped reading aws-auth; "+
				"if it has a row there, add the entry in an update of its own first, or it is without access meanwhile")
		case at >= 0 && before[at].Username.Given && entry.Username.Absent():
			problems.RefuseUnlessRunning(entry.Username, "cannot be removed, since the AWS provider keeps the old one; "+
				"give one, or remove this item in one update and add it in the next")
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
