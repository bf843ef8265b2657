package access

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/hold"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// defaultRoleKey stands for the default node role among the keys of accessEntries, as in pulumi-eks.
const defaultRoleKey = "defaultNodeGroupInstanceRole"

// Grants is all the access that a Cluster declares.
type Grants struct {
	Entries      input.Value[map[string]Entry]
	RoleMappings input.Value[[]RoleMapping]
	UserMappings input.Value[[]UserMapping]
	// HasDefaultRole means that the first of Nodes is the default group's role.
	HasDefaultRole bool
	Nodes          []Node
	// Adopted means that pulumi-eks made the cluster. It made entries only if the program stated a mode that has them.
	Adopted    bool
	StatedMode input.Value[clusterinfo.Mode]
}

// DropDeadMappings leaves out the people's roles that are mapped with a path. pulumi-eks wrote those rows as they are,
// where they match nobody. A claim drops the path, so switching over would grant access unasked.
func (g *Grants) DropDeadMappings(problems *input.Collector) {
	g.RoleMappings.V = slices.DeleteFunc(slices.Clone(g.RoleMappings.V), func(mapping RoleMapping) bool {
		dead := strings.Count(mapping.ARN.V, "/") > 1 && mapping.Groups.Known() && !slices.Contains(mapping.Groups.V, "system:nodes")
		if dead {
			problems.Warn(mapping.ARN, "grants nothing, as in pulumi-eks, because aws-auth matches no role with a path; "+
				"write it as role/name, or set defaults: secure on the cluster")
		}
		return dead
	})
}

// MappedRoles says, for the name of each mapped role, whether its row lets nodes in.
func (g Grants) MappedRoles() input.Value[map[string]bool] {
	mapped := input.Of(map[string]bool{}, g.RoleMappings)
	for _, mapping := range g.RoleMappings.V {
		if mapping.ARN.Known() {
			mapped.V[role.NameOf(mapping.ARN.V)] = mapping.Groups.Unknown || slices.Contains(mapping.Groups.V, "system:nodes")
		}
	}
	return mapped
}

// Declare grants it all, and returns what must exist before anything uses the cluster.
func (g Grants) Declare(s *component.Scope, cluster clusterinfo.Info) []urn.URN {
	// Entries come first, so that a move out of CONFIG_MAP drops a node's row only once it has its entry.
	entries := g.declareEntries(s, cluster)
	return append(entries, g.declareRows(s, cluster, entries))
}

func (g Grants) declareRows(s *component.Scope, cluster clusterinfo.Info, entries []urn.URN) urn.URN {
	var roles, users []row
	for _, mapping := range g.RoleMappings.V {
		roles = append(roles, row(mapping))
	}
	for _, mapping := range g.UserMappings.V {
		users = append(users, row(mapping))
	}
	for _, node := range g.Nodes {
		if cluster.Mode.V == clusterinfo.ConfigMap && (!mapped(s, cluster, node) || !cluster.MappedRoles.V[node.Name.V]) {
			roles = append(roles, node.row())
		}
	}
	claimed := rows{rowsOr(g.RoleMappings, roles), rowsOr(g.UserMappings, users), input.Of(true)}
	if cluster.Mode.V == clusterinfo.API || claimed.Roles.Absent() && claimed.Users.Absent() {
		return ""
	}
	return claim(s, cluster, s.Name+"-awsAuth", claimed, output.DependsOn(entries...)).URN()
}

// rowsOr is unknown while not even the number of mappings is known.
func rowsOr[T any](mappings input.Value[[]T], known []row) input.Value[[]row] {
	if mappings.Unknown && len(mappings.V) == 0 {
		return input.Unknown[[]row](mappings)
	}
	return listOf(known...)
}

func (g Grants) declareEntries(s *component.Scope, cluster clusterinfo.Info) []urn.URN {
	keys := input.Keys(g.Entries)
	adopted := g.adoptedKeys(s, cluster)
	if cluster.Mode.V == clusterinfo.ConfigMap {
		return nil
	}
	// Declared entries go first, so that a role that is also a node role gets their tags and policies.
	declared := component.Each(s, keys, func(key string) urn.URN {
		entry := declaration{g.Entries.V[key], s.Name + "-" + key, slices.Contains(adopted, key)}
		if entry.Type.Or(Standard).V == Standard || entry.Type.Unknown {
			return declareStandard(s, cluster, entry)
		}
		return shareEntry(s, cluster, Node{role.FromARN(s, entry.PrincipalARN), entry.Type.V}, entry)
	})
	steps := make([]func() urn.URN, len(g.Nodes))
	for i, node := range g.Nodes {
		steps[i] = func() urn.URN {
			if g.HasDefaultRole && i == 0 && (slices.Contains(adopted, defaultRoleKey) || !mapped(s, cluster, node)) {
				return shareEntry(s, cluster, node, declaration{name: s.Name + "-" + defaultRoleKey, adopted: slices.Contains(adopted, defaultRoleKey)})
			}
			if mapped(s, cluster, node) {
				return ""
			}
			return shareEntry(s, cluster, node, declaration{})
		}
	}
	return append(declared, component.Each(s, steps, func(step func() urn.URN) urn.URN { return step() })...)
}

// adoptedKeys lists the entries that the program declared when it switched from pulumi-eks, which made them.
// An entry that it declares later, and finds in place, is somebody else's.
func (g Grants) adoptedKeys(s *component.Scope, cluster clusterinfo.Info) []string {
	if !g.Adopted {
		return nil
	}
	keys := input.Keys(g.Entries)
	if g.HasDefaultRole && g.StatedMode.Given && g.StatedMode.V != clusterinfo.ConfigMap {
		keys = append(keys, defaultRoleKey)
	}
	const separator = "\n"
	kept := hold.Keep(s, s.Name+"-adoptedEntries", cluster.Name, input.Of(strings.Join(keys, separator)+separator))
	return strings.Split(kept.V, separator)
}

func declareStandard(s *component.Scope, cluster clusterinfo.Info, entry declaration) urn.URN {
	principal := entry.PrincipalARN
	inStack := role.InStack(s, principal)
	roleName := inStack.Name
	if principal.Known() && strings.Contains(principal.V, ":role/") && role.SameAccount(principal.V, cluster.ARN.V) {
		roleName = input.Map(principal, role.NameOf)
	}
	if roleName.Known() {
		// A node group that uses this role then learns that its entry is taken.
		component.Once(s, principalKey{cluster.Key(), strings.ToLower(roleName.V)}, func() granted { return granted{entryType: Standard} })
	}
	owner, foreign := ownEntry(s, cluster, entry.name+"-entry", principal, entry.adopted)
	if foreign.Known() {
		s.Refuse(principal, "already has an access entry, and EKS allows only one. The cluster's creator gets one from EKS. "+
			"Remove this item, or delete that entry first; "+reviseItem)
	}
	groups := entry.Groups
	if cluster.Defaults().HonourEveryInput {
		// The AWS provider keeps the old groups when none are sent.
		groups = groups.Or([]string{})
	}
	options := []pulumi.ResourceOption{pulumi.DeleteBeforeReplace(true), output.DependsOn(owner.Deps...)}
	if id := inStack.UniqueID; id.Known() {
		options = append(options, pulumi.ReplacementTrigger(pulumi.String(id.V)))
	}
	created := component.New(s, eks.NewAccessEntry, entry.name, &eks.AccessEntryArgs{
		ClusterName:      output.String(cluster.Name),
		PrincipalArn:     output.String(principal),
		Type:             output.String(entry.Type),
		UserName:         output.String(entry.Username),
		KubernetesGroups: output.Strings(groups),
		Tags:             output.StringMap(tags.Merge(cluster.InheritedTags(), entry.Tags)),
	}, options...)
	associate(s, cluster, entry.name, entry.name, created, entry.Policies)
	return created.URN()
}

// associate attaches an entry's policies. upstreamName is what pulumi-eks calls the entry.
func associate(s *component.Scope, cluster clusterinfo.Info, entryName, upstreamName string, entry component.Child, policies input.Value[map[string]Policy]) {
	if len(policies.V) == 0 {
		return
	}
	// Taking the principal from the entry has the engine replace the associations with it, as EKS deletes them with it.
	principal := component.State[struct {
		ARN input.Value[string] `pulumi:"principalArn"`
	}](entry).ARN.Expected()
	named := map[string]bool{}
	for _, key := range input.Keys(policies) {
		policy := policies.V[key]
		// A policy attaches once, so deleting an old association after creating its successor would remove both.
		// It is therefore named after the policy, not after its key as in pulumi-eks, and a replacement deletes first.
		label := input.Map(policy.ARN, role.NameOf)
		if !label.Known() || named[label.V] {
			label = input.Of(key)
		}
		named[label.V] = true
		name, alias := component.NameAfter(entryName, label)
		component.New(s, eks.NewAccessPolicyAssociation, name, &eks.AccessPolicyAssociationArgs{
			ClusterName:  output.String(cluster.Name),
			PrincipalArn: output.String(principal),
			PolicyArn:    output.String(policy.ARN),
			AccessScope: eks.AccessPolicyAssociationAccessScopeArgs{
				Type:       output.String(policy.Scope.V.Type),
				Namespaces: output.Strings(policy.Scope.V.Namespaces),
			},
		}, entry.AsParent(), alias, pulumi.Aliases([]pulumi.Alias{{Name: pulumi.String(upstreamName + "-" + key)}}), pulumi.DeleteBeforeReplace(true))
	}
}
