package access

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/running"
)

// An item of accessEntries gets another URN when its key changes, or its type to or from STANDARD. EKS allows a
// principal one entry, so the new URN must be an alias of the old.

// savedEntry is what the checkpoint has for one principal of a Cluster. It is zero if there is nothing to take over.
type savedEntry struct {
	urn       urn.URN
	entryType Type
	// policies are by ARN. A failed update can leave them under another key than their entry's.
	policies map[string]urn.URN
}

// findSavedEntry finds the entry of an item's principal, under whichever key and type it had.
func findSavedEntry(s *component.Scope, cluster clusterinfo.Info, declared declaration) savedEntry {
	principal := declared.PrincipalARN
	// The engine prefers a resource of the item's own name to any alias.
	if s.Type != clusterinfo.Token || !principal.Known() || input.Differ(findSavedPrincipal(s, declared), principal) {
		return savedEntry{}
	}
	entries := findOwn(s, cluster, entryToken, principal.V)
	if len(entries) != 1 {
		return savedEntry{}
	}
	if name := entries[0].URN.Name(); name != declared.name && slices.Contains(declared.siblings, name) {
		return savedEntry{}
	}
	saved := savedEntry{entries[0].URN, input.Read[Type](entries[0].Outputs.Get("type")), map[string]urn.URN{}}
	for _, policy := range findOwn(s, cluster, policyToken, principal.V) {
		saved.policies[input.Read[string](policy.Outputs.Get("policyArn"))] = policy.URN
	}
	return saved
}

// findOwn lists a principal's resources below this Cluster. The checkpoint does not give a resource's parent, so one of
// a Cluster with the same name in EKS, such as prod-eu beside prod, is told by the start of its name.
func findOwn(s *component.Scope, cluster clusterinfo.Info, token, principal string) (own []component.Saved) {
	below, prefix := string(s.Self().URN().QualifiedType())+urn.TypeDelimiter, s.Name+"-"
	for _, saved := range s.SavedWith(token, "principalArn", principal) {
		isOwner := func(other component.Saved) bool {
			theirs := strings.TrimSuffix(other.URN.Name(), clusterinfo.ResourceSuffix) + "-"
			return len(theirs) > len(prefix) && strings.HasPrefix(saved.URN.Name(), theirs)
		}
		isBelow := strings.HasPrefix(string(saved.URN.QualifiedType()), below)
		isInCluster := input.Equal(input.Read[input.Value[string]](saved.Outputs.Get("clusterName")), cluster.Name)
		if isBelow && isInCluster && strings.HasPrefix(saved.URN.Name(), prefix) &&
			!slices.ContainsFunc(s.SavedWith(clusterinfo.ResourceType, "name", cluster.Name.V), isOwner) {
			own = append(own, saved)
		}
	}
	return own
}

// aliasFrom leads from a saved resource, if there is one, to the child that takes it over.
func aliasFrom(saved urn.URN, child string) pulumi.ResourceOption {
	if saved == "" || saved.Name() == child {
		return pulumi.Composite()
	}
	return pulumi.Aliases([]pulumi.Alias{{URN: pulumi.URN(saved)}})
}

// reportNodesNeedEntry refuses to make a STANDARD entry of one that lets nodes in, or would once a group has any.
func reportNodesNeedEntry(s *component.Scope, cluster clusterinfo.Info, declared declaration) {
	if declared.saved.urn == "" || declared.saved.entryType == Standard {
		return
	}
	name := arn.Name(declared.PrincipalARN.V)
	isItsGroup := func(group component.Saved) bool { return nodeRoleOf(group) == name }
	isItsNodes := func(nodes running.Nodes) bool { return nodes.HasRole(name) }
	if declared.isNodeRole || slices.ContainsFunc(findSavedGroups(s), isItsGroup) ||
		slices.ContainsFunc(running.Find(s, cluster.Name), isItsNodes) {
		s.Report(input.Refusal.At(declared.PrincipalARN, "already has an access entry of type %s, which its nodes "+
			"need, and EKS allows only one; give this item that type, or use a separate role",
			declared.saved.entryType))
	}
}
