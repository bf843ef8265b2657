package observe

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// PeoplesGrants lists, in order, what each principal that is no node may do in each cluster.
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
	for _, association := range access.AssociationsOf(s, entry) {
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
