package access

import (
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kube/awsauth"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// GroupTokens are the types of the components that are node groups.
var GroupTokens = []string{"eks:index:ManagedNodeGroup", "eks:index:NodeGroupV2"}

// admitted are the node roles that one component has let into its cluster in this deployment.
type admitted struct {
	mutex sync.Mutex
	names []input.Value[string]
}

func admittedBy(s *component.Scope, owner urn.URN) *admitted {
	type key urn.URN
	return component.Shared(s.Run, key(owner), func() *admitted { return new(admitted) })
}

func (a *admitted) has(name string) bool {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	isIt := func(other input.Value[string]) bool { return strings.EqualFold(other.V, name) }
	return slices.ContainsFunc(a.names, isIt)
}

// admit stores that the component lets a role's instances in, so that a later update can tell when it stops.
func admit(s *component.Scope, node Node) {
	a, name := admittedBy(s, s.Root().Self().URN()), node.ExpectedName()
	if !name.Known() || node.Type != Linux && node.Type != Windows || a.has(name.V) {
		return
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.names = append(a.names, name)
	slices.SortFunc(a.names, func(x, y input.Value[string]) int { return strings.Compare(x.V, y.V) })
	state.NodeRoles.Set(s, input.List(a.names...))
}

// Expect stores a role that Ensure is about to let in. The State is saved with the first child, which may come sooner.
func Expect(s *component.Scope, node Node) { admit(s, node) }

// HasLetIn reports whether the component, or its Cluster, has given a role access in this deployment.
func HasLetIn(s *component.Scope, cluster clusterinfo.Info, roleName string) bool {
	return admittedBy(s, s.Root().Self().URN()).has(roleName) || admittedBy(s, cluster.Component).has(roleName)
}

// FindFormer names the node roles whose access would go with this update.
func FindFormer(s *component.Scope, cluster clusterinfo.Info) []input.Value[string] {
	names := input.Items(state.NodeRoles.Settled(s))
	// Reading the stack's state would slow every preview, so only an update looks.
	if s.Type == clusterinfo.Token && !s.Preview() && !s.IsNew() {
		names = append(names, findAbandoned(s, cluster)...)
	}
	return slices.DeleteFunc(names, func(name input.Value[string]) bool { return HasLetIn(s, cluster, name.V) })
}

// findAbandoned names the roles of entries whose group has left the stack's state and not AWS, as with
// `pulumi state move`. An entry is a child of the cluster, and so stays behind.
func findAbandoned(s *component.Scope, cluster clusterinfo.Info) (names []input.Value[string]) {
	claimed := sets.New[string]()
	for _, group := range findSavedGroups(s) {
		claimed.Insert(nodeRoleOf(group))
		claimed.Insert(state.FormerRoles.In(group.Outputs).V...)
	}
	for _, saved := range s.SavedWith(entryToken, "clusterName", cluster.Name.V) {
		entry := input.Read[Entry](property.New(saved.Outputs))
		name := input.Map(entry.PrincipalARN, arn.Name)
		isShared := strings.HasPrefix(saved.URN.Name(), cluster.SharedPrefix()+"-") &&
			strings.Contains(string(saved.URN.QualifiedType()), clusterinfo.ResourceType)
		if isShared && !claimed.Has(name.V) && (entry.Type.V == Linux || entry.Type.V == Windows) {
			names = append(names, name)
		}
	}
	return names
}

// findSavedGroups lists the checkpoint's components that have a node role.
func findSavedGroups(s *component.Scope) (groups []component.Saved) {
	for _, token := range append([]string{"eks:index:Karpenter"}, GroupTokens...) {
		groups = append(groups, s.SavedOfType(token)...)
	}
	return groups
}

func nodeRoleOf(group component.Saved) string {
	return input.Read[string](group.Outputs.Get("nodeRoleName"))
}

// Parting is how a component stops using a node role.
type Parting int

const (
	// Dropped is a role that stays in the profile of the nodes that have it.
	Dropped Parting = iota
	// Swapped is one that leaves their profile. AWS does not show which of them still hold its credentials.
	Swapped
	// Unmanaged is one that stays in use, and whose access the program leaves to others.
	Unmanaged
)

// Keep goes on letting in a role that running nodes have. If the program has left its access to others, that is only
// for as long as the stack still holds it.
func Keep(s *component.Scope, cluster clusterinfo.Info, nodeRole role.Role, how Parting) []urn.URN {
	claim, _ := component.NamesAfter(s.Name, nodeRole.Label())
	isHeld := len(s.SavedWith(entryToken, "principalArn", nodeRole.ARN.V)) > 0 ||
		s.SavedChild(awsauth.Token, claim).Len() > 0
	if !nodeRole.ARN.Known() || how == Unmanaged && !isHeld {
		return nil
	}
	node := Node{nodeRole, Linux}
	if cluster.Mode.V != clusterinfo.ConfigMap && Type(findEntry(s, cluster, nodeRole.ARN).V.Type) == Windows {
		node.Type = Windows
	}
	s.Report(checkKept(nodeRole.Name, how))
	return append([]urn.URN{Ensure(s, cluster, node)}, nodeRole.ARN.Deps...)
}

func checkKept(name input.Value[string], how Parting) input.Problems {
	const kept = "the role %q keeps its access until the next update after the nodes that use it have gone"
	if how == Swapped {
		return input.Warning.At(input.Path("nodeRole"), kept+", or have had an hour to follow their instance "+
			"profile to its new role", name)
	}
	if how == Unmanaged {
		return input.Warning.At(input.Path("manageNodeAccess"), kept+"; to hand that over, list the role in the "+
			"Cluster's instanceRoles, or take its entry out of the stack with `pulumi state delete`", name)
	}
	return input.Warning.At(input.Path("nodeRole"), kept, name)
}
