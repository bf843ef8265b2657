// Package access lets roles and people talk to a cluster, through access entries or aws-auth as its mode requires.
package access

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/hold"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
)

// Node is a role that nodes run as.
type Node struct {
	role.Role
	Type Type
}

// Ensure lets a node group's role join the cluster, and returns what the group must depend on.
func Ensure(s *component.Scope, cluster clusterinfo.Info, node Node) urn.URN {
	// A mapped role gets a claim too, which keeps its row until it has an entry if the mapping is removed.
	isMapped := mapped(s, cluster, node)
	switch {
	case isMapped && (!cluster.MappedRoles.V[node.Name.V] || cluster.Mode.V == clusterinfo.API):
		return ""
	case !isMapped && cluster.Mode.V != clusterinfo.ConfigMap:
		refuseMovingEntry(s, cluster)
		return shareEntry(s, cluster, node, declaration{})
	}
	// The claim is named after the role, so that a new role is let in before the old one is revoked.
	name, alias := component.NameAfter(s.Name, node.Label())
	return claim(s, cluster, name, rows{Roles: listOf(node.row())}, alias).URN()
}

// refuseMovingEntry stops a group from finding its cluster by name alone if it found it as a resource before,
// or the reverse. Its entry would get another URN, pass for someone else's there, and be deleted under the old one.
func refuseMovingEntry(s *component.Scope, cluster clusterinfo.Info) {
	way := "resource"
	if cluster.EKSCluster.Absent() {
		way = "name"
	}
	if before := hold.Keep(s, s.Name+"-clusterKnownAs", cluster.Name, input.Of(way)); before.Known() && before.V != way {
		s.Refuse(input.Path("clusterName"), "the group has known this cluster as a %s and would now know it as a %s, which deletes its access entry; "+
			"change clusterName, cluster or dependsOn back, or set manageNodeAccess to false for one update, during which the nodes have no access", before.V, way)
	}
}

// mapped reports whether roleMappings decides the role's access. An entry would override that row.
func mapped(s *component.Scope, cluster clusterinfo.Info, node Node) bool {
	letsNodesIn, listed := cluster.MappedRoles.V[node.Name.V]
	switch {
	case !listed || !node.Name.Known():
		return false
	case !letsNodesIn:
		s.RefuseIfStrict(node.Name, "the role %q is in the cluster's roleMappings without the group system:nodes, so its nodes cannot join; "+
			"remove that mapping or use another role", node.Name)
	case cluster.Mode.V != clusterinfo.ConfigMap:
		s.Warn(node.Name, "the role %q gets no access entry, which would override its row in the cluster's roleMappings; "+
			"remove that mapping, in an update of its own, before moving to authenticationMode API", node.Name)
	}
	return true
}
