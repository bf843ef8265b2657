package judge

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Watch runs after every change, and notes what nodes and people had before it and no longer have.
func Watch(s *store.Store) {
	hasAccess, hasPermissions := map[string]bool{}, map[string]bool{}
	type needs struct {
		cluster, role, entryType string
		kind                     nodes.GroupKind
	}
	type lacks struct{ access, permissions string }
	answers := map[needs]lacks{} // Groups often share a role.
	for _, g := range nodes.Groups(s) {
		cluster := s.Get(kinds.Cluster, g.Cluster)
		if cluster == nil || g.Failed {
			continue
		}
		question := needs{g.Cluster, g.RoleARN, g.EntryType, g.Kind}
		answer, asked := answers[question]
		if !asked {
			t := &trial{Store: s, group: g, cluster: cluster}
			t.judgePermissions()
			answer = lacks{
				access.AccessProblem(s, cluster, g.RoleARN, g.EntryType), strings.Join(t.verdict.Problems, "; "),
			}
			answers[question] = answer
		}
		if hasAccess[g.ID] = answer.access == ""; s.HadAccess[g.ID] && !hasAccess[g.ID] {
			s.AccessLosses = append(s.AccessLosses, g.Name+": "+answer.access)
		}
		if hasPermissions[g.ID] = answer.permissions == ""; s.HadPermissions[g.ID] && !hasPermissions[g.ID] {
			s.PermissionLosses = append(s.PermissionLosses, g.Name+": "+answer.permissions)
		}
	}
	granted := PeoplesGrants(s)
	for _, grant := range s.Granted {
		if !slices.Contains(granted, grant) {
			s.Revocations = append(s.Revocations, grant)
		}
	}
	s.HadAccess, s.HadPermissions, s.Granted = hasAccess, hasPermissions, granted
}

func PeoplesGrants(s *store.Store) []string {
	var grants []string
	for _, cluster := range s.All(kinds.Cluster) {
		for principal, rights := range rightsIn(s, cluster) {
			for _, right := range append(rights, "can sign in") {
				grants = append(grants, cluster.ID+": "+principal+" "+right)
			}
		}
	}
	slices.Sort(grants)
	return slices.Compact(grants)
}

// rightsIn returns the rights of each principal that is not a node, by its ARN without a path.
func rightsIn(s *store.Store, cluster *store.Record) map[string][]string {
	rights := map[string][]string{}
	forget := func(principal string) {
		maps.DeleteFunc(rights, func(other string, _ []string) bool { return strings.EqualFold(other, principal) })
	}
	if cluster.State.Str(clusters.ModePath) != clusters.APIMode {
		roles, _ := access.Rows(s, cluster.ID, "mapRoles") // A table that cannot be parsed lets nobody in.
		users, _ := access.Rows(s, cluster.ID, "mapUsers")
		for _, row := range append(roles, users...) {
			forget(row.RoleARN + row.UserARN)
			if !slices.Contains(row.Groups, "system:nodes") {
				rights[row.RoleARN+row.UserARN] = groupRights(row.Groups)
			}
		}
	}
	for _, entry := range s.Where(kinds.AccessEntry, "clusterName", cluster.ID) {
		principal := access.WithoutPath(entry.State.Str("principalArn"))
		if forget(principal); entry.State["type"] == access.StandardEntry {
			rights[principal] = append(groupRights(entry.State.Strs("kubernetesGroups")), policyRights(s, entry)...)
		}
	}
	return rights
}

func groupRights(groups []string) []string {
	var rights []string
	for _, group := range groups {
		if group == "system:masters" { // No entry can have this group, and the policy gives the same.
			rights = append(rights, "has "+access.AdminPolicy+" in the cluster")
		} else {
			rights = append(rights, "has group "+group)
		}
	}
	return rights
}

func policyRights(s *store.Store, entry *store.Record) []string {
	var rights []string
	for _, association := range s.Where(kinds.AccessPolicyAssociation, "principalArn", entry.State["principalArn"]) {
		if association.Cluster != entry.Cluster {
			continue
		}
		places := association.State.Strs("accessScope.namespaces")
		if len(places) == 0 {
			places = []string{"the cluster"}
		}
		for _, place := range places {
			rights = append(rights, "has "+path.Base(association.State.Str("policyArn"))+" in "+place)
		}
	}
	return rights
}
