package access

import (
	"cmp"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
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
		return ensureEntry(s, cluster, Node{Role: role.ResolveARN(s, principal), Type: declared.Type.V}, declared)
	}
	inStack := role.FindInStack(s, principal)
	if name := roleNameOf(principal, inStack, cluster); name.Known() {
		// A node group that uses this role then learns that its entry is taken.
		component.Once(s, keyOf(cluster, name.V), func() sharedEntry { return sharedEntry{entryType: Standard} })
	}
	s.Report(checkOnlyOne(principal, findRival(s, cluster, declared, inStack)))
	key, last := state.Purpose(cluster.Name, principal), state.Entry.Of(declared.name)
	isKnown := input.Equal(last.Last(s).Key, key)
	last.Set(s, state.EntryOf{Key: key})
	found := findUnless(s, isKnown, cluster, principal)
	isOurs := func() bool {
		saved := input.Read[savedEntry](property.New(s.SavedChild(entryToken, declared.name)))
		return declared.adopted || input.Equal(saved.Principal, principal)
	}
	s.Report(checkNoForeign(principal, found.If(found.Known() && !isOurs())))
	planned := planStandard(cluster, declared, inStack)
	deleteFirst := resolveOrder(s, principal, isKnown || found.Known(), inStack)
	order := pulumi.DeleteBeforeReplace(false)
	if deleteFirst {
		order = cluster.DeleteFirst(s)
	}
	// Nobody's access is costly to lose, and protecting the cluster must not make it impossible to revoke.
	entry := declareEntry(s, cluster, planned, order, pulumi.Protect(false))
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
	return component.TakenBy(s, key{cluster.Key(), principal}, declared.name)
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

const entryToken = "aws:eks/accessEntry:AccessEntry"

// savedEntry is an entry as the stack has it.
type savedEntry struct {
	Cluster   input.Value[string] `pulumi:"clusterName"`
	Principal input.Value[string] `pulumi:"principalArn"`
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
	planned.Groups = declared.Groups.OrIf(cluster.Defaults().ResetDropped, []string{})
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
