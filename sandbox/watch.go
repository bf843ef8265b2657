package sandbox

import (
	"maps"
	"path"
	"slices"
	"strings"
)

// watch is what the sandbox keeps to tell of losses that later changes make good.
type watch struct {
	// hadAccess and hadPermissions are by the id of a group.
	hadAccess, hadPermissions                   map[string]bool
	granted                                     []string
	accessLosses, permissionLosses, revocations []string
	unsentSets                                  []string
}

// watchAccess runs after every change, and notes what nodes and people had before it and no longer have.
func (s *Sandbox) watchAccess() {
	hasAccess, hasPermissions := map[string]bool{}, map[string]bool{}
	type needs struct {
		cluster, role, entryType string
		kind                     GroupKind
	}
	type lacks struct{ access, permissions string }
	answers := map[needs]lacks{} // Groups often share a role.
	for _, g := range s.groups() {
		cluster := s.get(Cluster, g.Cluster)
		if cluster == nil || g.failed {
			continue
		}
		question := needs{g.Cluster, g.RoleARN, g.entryType, g.Kind}
		answer, asked := answers[question]
		if !asked {
			t := &trial{Sandbox: s, group: g, cluster: cluster}
			t.judgePermissions()
			answer = lacks{s.accessProblem(cluster, g.RoleARN, g.entryType), strings.Join(t.verdict.Problems, "; ")}
			answers[question] = answer
		}
		if hasAccess[g.id] = answer.access == ""; s.hadAccess[g.id] && !hasAccess[g.id] {
			s.accessLosses = append(s.accessLosses, g.Name+": "+answer.access)
		}
		if hasPermissions[g.id] = answer.permissions == ""; s.hadPermissions[g.id] && !hasPermissions[g.id] {
			s.permissionLosses = append(s.permissionLosses, g.Name+": "+answer.permissions)
		}
	}
	granted := s.peoplesGrants()
	for _, grant := range s.granted {
		if !slices.Contains(granted, grant) {
			s.revocations = append(s.revocations, grant)
		}
	}
	s.hadAccess, s.hadPermissions, s.granted = hasAccess, hasPermissions, granted
}

// AccessLosses tells of every moment at which a live group lost the access that it had, even if it got it back.
// Each loss is reported once. It leaves out the row that EKS takes with a managed group in CONFIG_MAP mode.
func (s *Sandbox) AccessLosses() []string { return s.drain(&s.accessLosses) }

// PermissionLosses is AccessLosses for IAM: the moments at which a live group's role, its CNI's role or its
// cluster's role lost a policy that it needs.
func (s *Sandbox) PermissionLosses() []string { return s.drain(&s.permissionLosses) }

// Revocations lists each of Grants that went away at any moment, even if it came back. Each is reported once.
func (s *Sandbox) Revocations() []string { return s.drain(&s.revocations) }

// UnsentSets names the sets that a failed update has left in the state, and not in AWS. Each is reported once.
func (s *Sandbox) UnsentSets() []string { return s.drain(&s.unsentSets) }

func (s *Sandbox) drain(findings *[]string) []string {
	defer s.lock()()
	drained := *findings
	*findings = nil
	return drained
}

// Grants lists what people may do in each cluster, such as "prod: ARN has group dev", "prod: ARN has
// AmazonEKSViewPolicy in apps", or "prod: ARN can sign in". An access entry hides an aws-auth row.
func (s *Sandbox) Grants() []string {
	defer s.lock()()
	return s.peoplesGrants()
}

func (s *Sandbox) peoplesGrants() []string {
	var grants []string
	for _, cluster := range s.all(Cluster) {
		for principal, rights := range s.rightsIn(cluster) {
			for _, right := range append(rights, "can sign in") {
				grants = append(grants, cluster.ID+": "+principal+" "+right)
			}
		}
	}
	slices.Sort(grants)
	return slices.Compact(grants)
}

// rightsIn returns the rights of each principal that is not a node, by its ARN without a path.
func (s *Sandbox) rightsIn(cluster *record) map[string][]string {
	rights := map[string][]string{}
	forget := func(principal string) {
		maps.DeleteFunc(rights, func(other string, _ []string) bool { return strings.EqualFold(other, principal) })
	}
	if cluster.State.Str(modePath) != apiMode {
		roles, _ := s.rows(cluster.ID, "mapRoles") // A table that cannot be parsed lets nobody in.
		users, _ := s.rows(cluster.ID, "mapUsers")
		for _, row := range append(roles, users...) {
			forget(row.RoleARN + row.UserARN)
			if !slices.Contains(row.Groups, "system:nodes") {
				rights[row.RoleARN+row.UserARN] = groupRights(row.Groups)
			}
		}
	}
	for _, entry := range s.where(AccessEntry, "clusterName", cluster.ID) {
		principal := withoutPath(entry.State.Str("principalArn"))
		if forget(principal); entry.State["type"] == standardEntry {
			rights[principal] = append(groupRights(entry.State.Strs("kubernetesGroups")), s.policyRights(entry)...)
		}
	}
	return rights
}

func groupRights(groups []string) []string {
	var rights []string
	for _, group := range groups {
		if group == "system:masters" { // No entry can have this group, and the policy gives the same.
			rights = append(rights, "has "+adminPolicy+" in the cluster")
		} else {
			rights = append(rights, "has group "+group)
		}
	}
	return rights
}

func (s *Sandbox) policyRights(entry *record) []string {
	var rights []string
	for _, association := range s.where(AccessPolicyAssociation, "principalArn", entry.State["principalArn"]) {
		if association.cluster != entry.cluster {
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
