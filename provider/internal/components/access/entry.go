package access

import (
	"cmp"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/adoption"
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
	// adopted means that pulumi-eks made the entry, or that this update imports it, so it is ours although it exists.
	adopted bool
	// wasStandard means that the last complete update gave the principal an entry of that type.
	wasStandard bool
	// siblings are the names of all the Cluster's items, and isNodeRole means that its other inputs list the principal.
	siblings   []string
	isNodeRole bool
	saved      savedEntry
}

// existingEntry is an access entry as EKS describes it.
type existingEntry = input.Value[eks.LookupAccessEntryResult]

const reviseItem = "to rename an Access, give it an alias; to move a principal to another component, " +
	"or to a key that was another principal's, remove it in one update and add it in the next"

// buildDeclared makes the entry for an item of accessEntries.
func buildDeclared(s *component.Scope, cluster clusterinfo.Info, declared declaration) urn.URN {
	principal := declared.PrincipalARN
	declared.adopted = declared.adopted || s.IsAdopting()
	if declared.isForNodes() {
		if state.AfterFailure(s) || declared.wasStandard {
			declared.saved = findSavedEntry(s, cluster, declared)
			declared.adopted = declared.adopted || declared.saved.urn != ""
		}
		return ensureEntry(s, cluster, Node{Role: role.ResolveARN(s, principal), Type: declared.Type.V}, declared)
	}
	inStack := role.FindInStack(s, principal)
	name := inStack.Name
	if arn.IsRoleIn(principal.V, cluster.ARN.V) {
		name = input.Map(principal, arn.Name)
	}
	if name.Known() {
		// A node group that uses this role then learns that its entry is taken.
		component.Once(s, keyOf(cluster, name.V), func() sharedEntry { return sharedEntry{entryType: Standard} })
	}
	reportSecondEntry(s, cluster, declared, inStack)
	key, last := state.Purpose(cluster.Name, principal), state.Entry.Of(declared.name)
	isKnown := input.Equal(last.Last(s).Key, key)
	roleID := inStack.UniqueID
	if inStack.Origin == "" && arn.IsRoleIn(principal.V, cluster.ARN.V) {
		roleID = resolveRoleID(s, principal, last.Last(s).RoleID.If(isKnown))
	}
	last.Set(s, state.EntryOf{Key: key, RoleID: roleID})
	isFound := !isKnown && findEntry(s, cluster, principal).Known()
	if isFound || state.AfterFailure(s) {
		declared.saved = findSavedEntry(s, cluster, declared)
		reportNodesNeedEntry(s, cluster, declared)
	}
	isOurs := declared.adopted || declared.saved.urn != ""
	if isFound && !isOurs && !input.Equal(findSavedPrincipal(s, declared), principal) {
		s.Report(input.Refusal.At(principal, "already has an access entry, and EKS allows only one. "+
			"The cluster's creator gets one from EKS. Remove this item, or delete that entry first; "+reviseItem))
	}
	planned := planStandard(cluster, declared, roleID)
	order := pulumi.DeleteBeforeReplace(false)
	if resolveOrder(s, principal, isKnown || isFound, inStack) {
		order = cluster.DeleteFirst(s)
	}
	alias := aliasFrom(declared.saved.urn, planned.name)
	// An entry is cheap to make again, and protecting the cluster must not make access impossible to revoke.
	entry := declareEntry(s, cluster, planned, order, alias, pulumi.Protect(false))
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
	inIAM := input.Unknown[iam.LookupRoleResult](principal)
	if !hasEntry && inStack.Origin == "" && principal.Known() && arn.IsRoleIn(principal.V, lookup.Caller(s).V) {
		inIAM = lookup.ForCheck(s, principal, func(s *component.Scope) input.Value[iam.LookupRoleResult] {
			return lookup.Role(s, input.Map(principal, arn.Name))
		})
	}
	deleteFirst, problems := planOrder(principal, hasEntry, inStack.Origin != "", inIAM)
	s.Report(problems)
	return deleteFirst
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

// reportSecondEntry refuses a principal that another component of this deployment has already given an entry.
func reportSecondEntry(s *component.Scope, cluster clusterinfo.Info, declared declaration, inStack role.Role) {
	type key struct{ cluster, principal string }
	principal := cmp.Or(string(inStack.Origin), declared.PrincipalARN.V)
	if principal == "" || cluster.Key() == "" {
		return
	}
	if other := component.TakenBy(s, key{cluster.Key(), principal}, declared.name); other != "" {
		s.Report(input.Refusal.At(declared.PrincipalARN, "is also the principal of %s, and EKS allows it one entry; "+
			"give all its policies in one place", other))
	}
}

const entryToken = "aws:eks/accessEntry:AccessEntry"

func findSavedPrincipal(s *component.Scope, declared declaration) input.Value[string] {
	return input.Read[input.Value[string]](s.SavedChild(entryToken, declared.name).Get("principalArn"))
}

// findEntry looks for a principal's entry. A preview also counts one that EKS is about to make:
// when a cluster leaves CONFIG_MAP, the roles of its managed groups get theirs.
func findEntry(s *component.Scope, cluster clusterinfo.Info, principal input.Value[string]) existingEntry {
	found := lookup.AccessEntry(s, cluster.Name, principal)
	if !s.Preview() || !found.Absent() || clusterinfo.FindRunning(s, cluster.Name).Mode.V != clusterinfo.ConfigMap {
		return found
	}
	foreseen := lookup.ForCheck(s, principal, func(s *component.Scope) existingEntry {
		for _, name := range input.Items(lookup.NodeGroups(s, cluster.Name)) {
			if group := lookup.NodeGroup(s, cluster.Name, name).V; group.NodeRoleArn == principal.V {
				entryType := NodeOf(role.Role{}, nodeos.OfAMIType(group.AmiType)).Type
				return input.Of(eks.LookupAccessEntryResult{Type: string(entryType)}, principal)
			}
		}
		return found
	})
	return input.First(found, foreseen.IfKnown())
}

type entryPlan struct {
	Entry
	name string
	// roleID replaces the entry, which authenticates nobody once its role has been recreated under the same ARN.
	roleID input.Value[string]
}

func planStandard(cluster clusterinfo.Info, declared declaration, roleID input.Value[string]) entryPlan {
	planned := entryPlan{Entry: declared.Entry, name: declared.name, roleID: roleID}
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
	id := cluster.Name.V + ":" + planned.PrincipalARN.V
	options = append(options, adoption.Import(s, cluster.Name, entryToken, planned.name, id))
	return component.New(s, eks.NewAccessEntry, planned.name, &eks.AccessEntryArgs{
		ClusterName:      output.String(cluster.Name),
		PrincipalArn:     output.String(planned.PrincipalARN),
		Type:             output.String(planned.Type),
		UserName:         output.String(planned.Username),
		KubernetesGroups: output.Strings(planned.Groups),
		Tags:             output.StringMap(planned.Tags),
	}, options...)
}
