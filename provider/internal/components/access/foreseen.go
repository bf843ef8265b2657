package access

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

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
