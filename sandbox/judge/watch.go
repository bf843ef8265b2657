package judge

import (
	"cmp"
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
	watchNodes(s)
	granted := PeoplesGrants(s)
	for _, grant := range s.Granted {
		if !slices.Contains(granted, grant) {
			s.Revocations = append(s.Revocations, grant)
		}
	}
	s.Granted = granted
}

// needs is all that decides whether a node has its access and its permissions.
type needs struct {
	cluster, role, entryType string
	kind                     nodes.GroupKind
}

type lacks struct{ access, permissions string }

// ledger follows one of those two through one change.
type ledger struct {
	had, has map[string]bool
	losses   *[]string
	// told keeps the instances of a group from repeating its loss, or each other's.
	told map[[2]string]bool
}

func (l ledger) note(id, group, name, problem string) {
	if l.has[id] = problem == ""; l.had[id] && !l.has[id] && !l.told[[2]string{group, problem}] {
		*l.losses, l.told[[2]string{group, problem}] = append(*l.losses, name+": "+problem), true
	}
}

func watchNodes(s *store.Store) {
	signIn := ledger{s.HadAccess, map[string]bool{}, &s.AccessLosses, map[[2]string]bool{}}
	permissions := ledger{s.HadPermissions, map[string]bool{}, &s.PermissionLosses, map[[2]string]bool{}}
	answers := map[needs]lacks{} // Groups often share a role, and their instances nearly always do.
	ask := func(g nodes.Pool) lacks {
		question := needs{g.Cluster, g.RoleARN, g.EntryType, g.Kind}
		if _, asked := answers[question]; !asked {
			t := &trial{Store: s, group: g, cluster: s.Get(kinds.Cluster, g.Cluster)}
			t.judgePermissions()
			answers[question] = lacks{
				access.AccessProblem(s, t.cluster, g.RoleARN, g.EntryType), strings.Join(t.verdict.Problems, "; "),
			}
		}
		return answers[question]
	}
	for _, g := range nodes.Groups(s) {
		if s.Get(kinds.Cluster, g.Cluster) != nil && !g.Failed {
			signIn.note(g.ID, g.ID, g.Name, ask(g).access)
			permissions.note(g.ID, g.ID, g.Name, ask(g).permissions)
		}
	}
	for _, one := range nodes.SelfManagedInstances(s) {
		if s.Get(kinds.Cluster, one.Cluster) == nil {
			continue
		}
		answer, name := ask(one.Pool), one.Name
		if one.GroupID != "" {
			name += ", on " + one.ID
		}
		if nodes.ProfileOf(s, one.Machine) == nil {
			answer.access = "its instance profile " + one.Machine.Profile.Name + " is gone"
		}
		signIn.note(one.ID, cmp.Or(one.GroupID, one.ID), name, answer.access)
		permissions.note(one.ID, cmp.Or(one.GroupID, one.ID), name, answer.permissions)
	}
	s.HadAccess, s.HadPermissions = signIn.has, permissions.has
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
