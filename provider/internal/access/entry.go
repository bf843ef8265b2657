package access

import (
	"cmp"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// declaration is what a Cluster says of an entry.
type declaration struct {
	Entry
	// name is what pulumi-eks calls the entry, under the Cluster.
	name string
	// adopted means that pulumi-eks made the entry, so it is ours although it exists.
	adopted bool
}

// existingEntry is an access entry as EKS describes it.
type existingEntry = input.Value[eks.LookupAccessEntryResult]

const reviseItem = "to rename an Access, give it an alias; to rename an item of accessEntries, change its type " +
	"or turn it into an Access, remove it in one update and add it in the next"

// buildDeclared makes the entry for an item of accessEntries.
func buildDeclared(s *component.Scope, cluster clusterinfo.Info, declared declaration) urn.URN {
	principal := declared.PrincipalARN
	if declared.isForNodes() {
		return ensureEntry(s, cluster, Node{role.ResolveARN(s, principal), declared.Type.V}, declared)
	}
	inStack := role.FindInStack(s, principal)
	if name := roleNameOf(principal, inStack, cluster); name.Known() {
		// A node group that uses this role then learns that its entry is taken.
		component.Once(s, keyOf(cluster, name.V), func() sharedEntry { return sharedEntry{entryType: Standard} })
	}
	s.Report(checkOnlyOne(principal, findRival(s, cluster, declared, inStack)))
	holdName := declared.name + memory.EntrySuffix
	isKnown := isKnownOurs(s, cluster, holdName, principal)
	found := findUnless(s, isKnown, cluster, principal)
	owner := recallOwner(s, cluster, holdName, principal, declared.adopted || !found.Known())
	s.Report(checkNoForeign(principal, found.If(owner.Foreign)))
	planned := planStandard(cluster, declared, inStack)
	deleteFirst := resolveOrder(s, principal, isKnown || found.Known(), inStack)
	order := pulumi.DeleteBeforeReplace(false)
	if deleteFirst {
		order = cluster.DeleteFirst(s)
	}
	// Nobody's access is costly to lose, and protecting the cluster must not make it impossible to revoke.
	entry := declareEntry(s, cluster, planned, output.DependsOn(owner.Deps...), order, pulumi.Protect(false))
	declarePolicies(s, cluster, entry, planPolicies(planned.name, declared))
	if isKnown && s.Preview() && entry.ID().Unknown {
		// A refresh has found the entry gone, perhaps with its role.
		resolveOrder(s, principal, false, inStack)
	}
	return entry.URN()
}

// resolveOrder asks IAM for a principal that nothing else shows to exist.
func resolveOrder(
	s *component.Scope, principal input.Value[string], hasEntry bool, inStack role.Role,
) (deleteFirst bool) {
	unproven := principal.If(!hasEntry && inStack.Origin == "")
	inIAM := findPrincipal(s, unproven, findDeployer(s, unproven.Known()))
	deleteFirst, problems := planOrder(principal, hasEntry, inStack.Origin != "", inIAM)
	s.Report(problems)
	return deleteFirst
}

// findRival names the entry of another component of this deployment that came first for the same principal, if any.
func findRival(s *component.Scope, cluster clusterinfo.Info, declared declaration, inStack role.Role) string {
	type key struct{ cluster, principal string }
	principal := cmp.Or(string(inStack.Origin), declared.PrincipalARN.V)
	if principal == "" || cluster.Key() == "" {
		return ""
	}
	return component.Rival(s, key{cluster.Key(), principal}, declared.name)
}

func checkOnlyOne(principal input.Value[string], rival string) (problems input.Problems) {
	if rival != "" {
		problems.Refuse(principal, "is also the principal of %s, and EKS allows it one entry; "+
			"give all its policies in one place", rival)
	}
	return problems
}

// roleNameOf is absent for a user, and for a role of another account.
func roleNameOf(principal input.Value[string], inStack role.Role, cluster clusterinfo.Info) input.Value[string] {
	if principal.Known() && strings.Contains(principal.V, ":role/") && arn.SameAccount(principal.V, cluster.ARN.V) {
		return input.Map(principal, arn.Name)
	}
	return inStack.Name
}

// isKnownOurs reports whether the component's last update ended with an entry of ours for the principal.
func isKnownOurs(s *component.Scope, cluster clusterinfo.Info, holdName string, principal input.Value[string]) bool {
	return memory.IsConfirmed(s, memory.EntryOwner(holdName, cluster.Name, principal, true))
}

// findUnless looks for a principal's entry, unless that is known to be ours.
func findUnless(
	s *component.Scope, isKnown bool, cluster clusterinfo.Info, principal input.Value[string],
) existingEntry {
	if isKnown {
		return existingEntry{}
	}
	return findEntry(s, cluster, principal)
}

// recallOwner decides whether a principal's entry is ours: it is if it once was.
func recallOwner(
	s *component.Scope, cluster clusterinfo.Info, holdName string, principal input.Value[string], ours bool,
	options ...pulumi.ResourceOption,
) memory.Ownership {
	owner := memory.Recall(s, memory.EntryOwner(holdName, cluster.Name, principal, ours), options...)
	// After a failure the Hold is not asked, and so cannot say that the entry is ours.
	owner.Foreign = owner.Foreign && s.Err() == nil
	return owner
}

func checkNoForeign(principal input.Value[string], foreign existingEntry) (problems input.Problems) {
	if foreign.Known() {
		problems.Refuse(principal, "already has an access entry, and EKS allows only one. "+
			"The cluster's creator gets one from EKS. Remove this item, or delete that entry first; "+reviseItem)
	}
	return problems
}

type entryPlan struct {
	Entry
	name string
	// roleID replaces the entry, which authenticates nobody once its role has been recreated under the same ARN.
	roleID input.Value[string]
}

func planStandard(cluster clusterinfo.Info, declared declaration, inStack role.Role) entryPlan {
	planned := entryPlan{Entry: declared.Entry, name: declared.name, roleID: inStack.UniqueID}
	planned.Groups = declared.Groups.OrIf(!cluster.Defaults().Has(defaults.KeepsDroppedOptions), []string{})
	planned.Tags = tags.Merge(cluster.InheritedTags(), declared.Tags)
	return planned
}

func declareEntry(
	s *component.Scope, cluster clusterinfo.Info, planned entryPlan, options ...pulumi.ResourceOption,
) component.Child {
	if planned.roleID.Known() {
		options = append(options, pulumi.ReplacementTrigger(pulumi.String(planned.roleID.V)))
	}
	return component.New(s, eks.NewAccessEntry, planned.name, &eks.AccessEntryArgs{
		ClusterName:      output.String(cluster.Name),
		PrincipalArn:     output.String(planned.PrincipalARN),
		Type:             output.String(planned.Type),
		UserName:         output.String(planned.Username),
		KubernetesGroups: output.Strings(planned.Groups),
		Tags:             output.StringMap(planned.Tags),
	}, options...)
}
