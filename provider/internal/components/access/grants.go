package access

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kube/awsauth"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// defaultRoleKey stands for the default node role among the keys of accessEntries, as in pulumi-eks.
const defaultRoleKey = "defaultNodeGroupInstanceRole"

// Grants is all the access that a Cluster declares.
type Grants struct {
	Args
	// HasDefaultRole means that the first of Nodes is the default group's role.
	HasDefaultRole bool
	Nodes          []Node
	// Adopted means that pulumi-eks made the cluster. It made entries only if the program stated a mode that has them.
	Adopted    bool
	StatedMode input.Value[clusterinfo.Mode]
	// adoptedKeys are those of the entries that pulumi-eks made.
	adoptedKeys []string
	// These are principals: those that have ever had a username, and those whose last entry was of type STANDARD.
	named, wereStandard sets.Set[string]
}

// PlanMappings leaves out the people's roles that are mapped with a path, where such a row has matched nobody.
// A claim drops the path, so switching over would grant access unasked.
func (a Args) PlanMappings(set defaults.Set) (_ Args, problems input.Problems) {
	if !classic.Is(set) {
		return a, nil
	}
	a.RoleMappings.V = slices.DeleteFunc(slices.Clone(a.RoleMappings.V), func(mapping RoleMapping) bool {
		dead := strings.Count(mapping.ARN.V, "/") > 1 && mapping.Groups.Known() && !mapping.letsNodesIn()
		if dead {
			problems.Add(classic.MatchesNobody(mapping.ARN))
		}
		return dead
	})
	return a, problems
}

func (m RoleMapping) letsNodesIn() bool {
	return m.Groups.Unknown || slices.Contains(m.Groups.V, "system:nodes")
}

// FindMappedRoles says, for the name of each mapped role of the cluster's account, whether its row lets nodes in.
func (a Args) FindMappedRoles(s *component.Scope, clusterARN input.Value[string]) input.Value[map[string]bool] {
	if len(a.RoleMappings.V) > 0 && !clusterARN.Known() {
		return a.planMappedRoles(lookup.Caller(s))
	}
	return a.planMappedRoles(clusterARN)
}

// FindBarredRoles lets a first preview refuse a group whose role the update would refuse only after the cluster.
func (a Args) FindBarredRoles(s *component.Scope) input.Value[[]urn.URN] {
	var barred []urn.URN
	for _, mapping := range a.RoleMappings.V {
		if !mapping.ARN.Unknown || mapping.letsNodesIn() {
			continue
		}
		if origin := role.FindInStack(s, mapping.ARN).Origin; origin != "" {
			barred = append(barred, origin)
		}
	}
	return input.NonEmpty(input.Of(barred))
}

// planMappedRoles takes any ARN of the cluster's account, in which all node roles are.
func (a Args) planMappedRoles(inAccount input.Value[string]) input.Value[map[string]bool] {
	mapped := input.Of(map[string]bool{}, a.RoleMappings)
	for _, mapping := range a.RoleMappings.V {
		if mapping.ARN.Known() && (!inAccount.Known() || arn.SameAccount(mapping.ARN.V, inAccount.V)) {
			mapped.V[arn.Name(mapping.ARN.V)] = mapping.letsNodesIn()
		}
	}
	return mapped
}

// Build grants it all, and returns what must exist before anything uses the cluster.
func Build(s *component.Scope, cluster clusterinfo.Info, g Grants) []urn.URN {
	declared, nodes := planEntries(s.Name, cluster, g)

	// Declared entries go first, so that a role that is also a node role gets their tags and policies.
	granted := component.Each(s, declared, func(entry declaration) urn.URN { return buildDeclared(s, cluster, entry) })
	s.Report(g.checkMappings(cluster))
	granted = append(granted, component.Each(s, nodes, func(entry nodeEntry) urn.URN {
		return ensureEntry(s, cluster, entry.node, entry.declaration)
	})...)

	ensureSignerIsFresh(s, cluster)
	for _, node := range g.Nodes {
		admit(s, node)
	}
	for _, mapping := range g.RoleMappings.V {
		if mapping.letsNodesIn() {
			admit(s, Node{role.Role{Name: input.Map(mapping.ARN, arn.Name)}, Linux})
		}
	}
	// Rows come last, so that a move out of CONFIG_MAP drops a node's row only once it has its entry.
	if claimed, needed := planRows(cluster, g); needed {
		granted = append(granted, buildClaim(s, cluster, s.Name+"-awsAuth", claimed, output.DependsOn(granted...)))
	}
	return granted
}

// Resolve stores what later updates must know of the entries, given those that the last complete update declared.
// It has to come before the Cluster's last save, so that an update that fails midway can be undone.
func Resolve(s *component.Scope, g Grants, before []Entry) Grants {
	g.named, g.wereStandard = g.resolveNamed(s, before), sets.New[string]()
	for _, entry := range before {
		if !entry.isForNodes() {
			g.wereStandard.Insert(entry.PrincipalARN.V)
		}
	}
	return resolveAdopted(s, g)
}

// resolveAdopted lists the entries that the program declared when it switched from pulumi-eks, which made them.
// An entry that it declares later, and finds in place, is somebody else's.
func resolveAdopted(s *component.Scope, g Grants) Grants {
	if !g.Adopted {
		return g
	}
	keys := append([]string{}, input.Keys(g.Entries)...)
	if g.HasDefaultRole && g.StatedMode.Given && g.StatedMode.V != clusterinfo.ConfigMap {
		keys = append(keys, defaultRoleKey)
	}
	adopted := state.AdoptedEntries.Last(s).Or(keys)
	state.AdoptedEntries.Set(s, adopted)
	g.adoptedKeys = adopted.V
	return g
}

type nodeEntry struct {
	node Node
	declaration
}

// planEntries lists the items of accessEntries, and the cluster's node roles that need an entry.
func planEntries(parent string, cluster clusterinfo.Info, g Grants) (declared []declaration, nodes []nodeEntry) {
	if cluster.Mode.V == clusterinfo.ConfigMap {
		return nil, nil
	}
	named := func(key string, entry Entry) declaration {
		return declaration{Entry: entry, name: parent + "-" + key, adopted: slices.Contains(g.adoptedKeys, key)}
	}
	var siblings []string
	for _, key := range input.Keys(g.Entries) {
		item := named(key, g.Entries.V[key].withUsername(g.named))
		isItsNode := func(node Node) bool { return input.Equal(node.ARN, item.PrincipalARN) }
		item.isNodeRole = slices.ContainsFunc(g.Nodes, isItsNode)
		item.wasStandard = g.wereStandard.Has(item.PrincipalARN.V)
		declared, siblings = append(declared, item), append(siblings, item.name)
	}
	for i := range declared {
		declared[i].siblings = siblings
	}
	for i, node := range g.Nodes {
		entry := nodeEntry{node: node}
		if g.HasDefaultRole && i == 0 {
			entry.declaration = named(defaultRoleKey, Entry{})
		}
		if isMapped, _ := mappingOf(cluster, node); entry.adopted || !isMapped {
			nodes = append(nodes, entry)
		}
	}
	return declared, nodes
}

// checkMappings passes over a default role whose entry pulumi-eks made, since that entry overrides any row.
func (g Grants) checkMappings(cluster clusterinfo.Info) (problems input.Problems) {
	nodes := g.Nodes
	if g.HasDefaultRole && cluster.Mode.V != clusterinfo.ConfigMap && slices.Contains(g.adoptedKeys, defaultRoleKey) {
		nodes = nodes[1:]
	}
	for _, node := range nodes {
		problems.Add(checkMapping(cluster, node))
	}
	return problems
}

func planRows(cluster clusterinfo.Info, g Grants) (claimed awsauth.Inputs, needed bool) {
	var roles, users []awsauth.Mapping
	for _, mapping := range g.RoleMappings.V {
		roles = append(roles, mapping.row(mapping.ARN))
	}
	for _, mapping := range g.UserMappings.V {
		users = append(users, mapping.row(mapping.ARN))
	}
	for _, node := range g.Nodes {
		if _, hasRow := mappingOf(cluster, node); cluster.Mode.V == clusterinfo.ConfigMap && !hasRow {
			roles = append(roles, node.row())
		}
	}
	claimed.Roles, claimed.Users = rowsOr(g.RoleMappings, roles), rowsOr(g.UserMappings, users)
	claimed.TakeOver = input.Of(true)
	return claimed, cluster.Mode.V != clusterinfo.API && !input.First(claimed.Roles, claimed.Users).Absent()
}

// rowsOr is unknown while not even the number of mappings is known.
func rowsOr[T any](mappings input.Value[[]T], known []awsauth.Mapping) input.Value[[]awsauth.Mapping] {
	if mappings.Unknown && len(mappings.V) == 0 {
		return input.Unknown[[]awsauth.Mapping](mappings)
	}
	return input.NonEmpty(input.Of(known))
}
