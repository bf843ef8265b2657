// Package access lets roles and people talk to a cluster, through access entries or aws-auth as its mode requires.
package access

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kube/awsauth"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

// Node is a role that nodes run as.
type Node struct {
	role.Role
	Type Type
}

// NodeOf is a role whose nodes run a system.
func NodeOf(nodeRole role.Role, system nodeos.OS) Node {
	if system.Traits().WindowsKernel {
		return Node{nodeRole, Windows}
	}
	return Node{nodeRole, Linux}
}

// route is the way in which a node's role is let in.
type route int

const (
	byNothing route = iota
	byEntry
	byRow
)

// Ensure lets a node group's role join the cluster, and returns what the group must depend on.
func Ensure(s *component.Scope, cluster clusterinfo.Info, node Node) urn.URN {
	s.Report(checkMapping(cluster, node))
	ensureSignerIsFresh(s, cluster)
	defer admit(s, node)
	switch planRoute(cluster, node) {
	case byEntry:
		return ensureEntry(s, cluster, node, declaration{})
	case byRow:
		// The claim is named after the role, so that a new role is let in before the old one is revoked.
		name, alias := component.NameAfter(s.Name, node.Label())
		claimed := awsauth.Inputs{Roles: input.Of([]awsauth.Mapping{node.row()})}
		return buildClaim(s, cluster, name, claimed, alias, pulumi.RetainOnDelete(s.Retained))
	default:
		return ""
	}
}

func planRoute(cluster clusterinfo.Info, node Node) route {
	switch isMapped, letsNodesIn := mappingOf(cluster, node); {
	case !isMapped && cluster.Mode.V != clusterinfo.ConfigMap:
		return byEntry
	case !isMapped, letsNodesIn && cluster.Mode.V != clusterinfo.API:
		// If a mapping is removed, the claim keeps the role's row until it has an entry.
		return byRow
	}
	return byNothing
}

// mappingOf reports whether roleMappings decides the role's access. An entry would override that row.
func mappingOf(cluster clusterinfo.Info, node Node) (isMapped, letsNodesIn bool) {
	// The authenticator compares ARNs in lower case.
	for name, letsNodesIn := range cluster.MappedRoles.V {
		if node.Name.Known() && strings.EqualFold(name, node.Name.V) {
			return true, letsNodesIn
		}
	}
	return false, false
}

func checkMapping(cluster clusterinfo.Info, node Node) (problems input.Problems) {
	isBarred := node.Name.Unknown && slices.Contains(cluster.BarredRoles.V, node.Origin)
	switch isMapped, letsNodesIn := mappingOf(cluster, node); {
	case !isMapped && !isBarred:
	case !letsNodesIn:
		problems.RefuseUnlessRunning(node.Name, "the role %q is in the cluster's roleMappings without the group "+
			"system:nodes, so its nodes cannot join; remove that mapping or use another role", node.ExpectedName())
	case cluster.Mode.V != clusterinfo.ConfigMap:
		problems.Warn(node.Name, "the role %q gets no access entry, which would override its row in the cluster's "+
			"roleMappings; remove that mapping, in an update of its own, "+
			"before moving to authenticationMode API", node.Name)
	}
	return problems
}
