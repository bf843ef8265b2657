package access

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/running"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// principalKey identifies a role of a cluster within a deployment.
type principalKey struct{ cluster, role string }

// keyOf ignores letter case, as IAM does.
func keyOf(cluster clusterinfo.Info, roleName string) principalKey {
	return principalKey{cluster.SharedKey(), strings.ToLower(roleName)}
}

// sharedEntry is the one entry of a principal.
type sharedEntry struct {
	urn       urn.URN
	entryType Type
	// group is the node group that registered it, if one did, and isRetained that group's retainOnDelete.
	group      string
	isRetained bool
	// listedAt is the Cluster's input that names the role, if one does.
	listedAt string
}

// ensureEntry gives a node role its entry. EKS allows one for each principal, so all who need it
// compute the same URN: the first registers it, and the engine keeps it until the last has gone.
func ensureEntry(s *component.Scope, cluster clusterinfo.Info, node Node, declared declaration) urn.URN {
	key, label := planIdentity(s.Name, cluster, node)
	placed := cluster.ResolvePlace(s)
	own := resolveOwnership(s, cluster, node, label, declared)
	defer admit(s, node)
	if own.isForeign && !component.IsShared(s.Run, key) {
		s.Report(checkForeign(node, declared, own.found.V))
		if last := own.field.Last(s); isNewRole(s, node) || last.Key.Given && !last.Foreign {
			s.Report(checkBorrowed(node))
		}
		own.field.Set(s, state.EntryOf{Key: own.key, Foreign: true})
		return ""
	}
	entry := component.Once(s, key, func() sharedEntry { return buildShared(s, cluster, node, declared, own, placed) })
	if s.Err() == nil {
		s.Report(entry.checkOneType(node), entry.checkRetention(node, s.Retained))
	}
	own.field.Set(s, state.EntryOf{Key: own.key, Type: input.Of(string(node.Type)).If(entry.entryType == node.Type)})
	return entry.urn
}

// planIdentity tells a role from others, and labels its entry, even before the role has a name.
func planIdentity(parent string, cluster clusterinfo.Info, node Node) (key principalKey, label input.Value[string]) {
	key = principalKey{cluster.SharedKey(), cmp.Or(string(node.Origin), parent+node.Name.Path)}
	if name := node.ExpectedName(); name.Known() {
		key = keyOf(cluster, name.V)
	}
	if !node.ExpectedName().Known() && node.Origin == "" {
		return key, input.Of(parent + "-" + cmp.Or(node.Name.Path, "role"))
	}
	return key, node.Label()
}

// isNewRole reports whether this update sets the component up with a role.
func isNewRole(s *component.Scope, node Node) bool {
	return state.IsNew(s) || state.HasFinished(s) && !slices.Contains(state.NodeRoles.Settled(s).V, node.Name.V)
}

// checkBorrowed is said at set-up, since the entry's owner cannot tell that these nodes need it when it deletes it.
func checkBorrowed(node Node) input.Problems {
	return input.Warning.At(node.Name, "the access entry of %q belongs to another stack or tool, and these nodes are "+
		"cut off if that deletes it; use a role of their own, or have the Cluster list the role in instanceRoles",
		node.Name)
}

// checkRetention is needed because whichever group registers an entry first decides whether it is retained.
func (e sharedEntry) checkRetention(node Node, isRetained bool) (problems input.Problems) {
	if e.group != "" && e.isRetained != isRetained {
		problems.RefuseUnlessRunning(node.Name, "the role %q is also that of %s, and only one of the two groups has "+
			"retainOnDelete, so the other could delete the entry that they share; give it to both, "+
			"or use a separate role", node.ExpectedName(), e.group)
	}
	return problems
}

// reportNewType refuses to replace an entry under the nodes that need it. EKS allows a role no second one meanwhile.
func reportNewType(s *component.Scope, cluster clusterinfo.Info, node Node, own ownership) {
	last := own.field.Last(s)
	if !input.Equal(last.Key, own.key) || !input.Differ(last.Type, input.Of(string(node.Type))) {
		return
	}
	hasRole := func(nodes running.Nodes) bool { return nodes.HasRole(node.Name.V) }
	if slices.ContainsFunc(running.Find(s, cluster.Name), hasRole) {
		s.Report(input.Refusal.At(node.Name, "the access entry of %q would change from %v to %s, which cuts off the "+
			"nodes that have the role; declare a new group, or give this one another role",
			node.Name, last.Type, node.Type))
	}
}

func (e sharedEntry) checkOneType(node Node) (problems input.Problems) {
	name := node.ExpectedName()
	if !name.Known() || e.entryType == node.Type {
		return nil
	}
	where, fix := "elsewhere in this stack", "use a separate role"
	switch {
	case strings.HasPrefix(e.listedAt, "instanceRoles"):
		where = "as the Cluster's " + e.listedAt
		fix = "remove it from instanceRoles, which is for Linux nodes, since a node group gets access for its own role"
	case e.group != "":
		where = "for " + e.group
	}
	problems.RefuseUnlessRunning(node.Name, "the role %q needs an access entry of type %s here and of type %s %s, "+
		"and EKS allows it only one; %s", input.Of(name.V, node.Name), node.Type, e.entryType, where, fix)
	return problems
}

func buildShared(
	s *component.Scope, cluster clusterinfo.Info, node Node, declared declaration,
	own ownership, placed pulumi.ResourceOption,
) sharedEntry {
	reportOtherWay(s, cluster, node)
	// A Cluster's own entries come before any group's, so only groups can race.
	if s.Type != clusterinfo.Token {
		node.Type = planType(node.Type, Type(own.field.Last(s).Type.V), Type(own.found.V.Type), cluster.Defaults())
	}
	reportNewType(s, cluster, node, own)
	options := []pulumi.ResourceOption{
		placed, component.Aliases(own.names[1:]...), output.DependsOn(own.state), cluster.DeleteFirst(s),
		// Nodes that outlive the stack need their entry to.
		pulumi.RetainOnDelete(s.Retained),
	}
	if declared.name != "" {
		upstream := pulumi.Alias{Name: pulumi.String(declared.name), ParentURN: pulumi.URN(cluster.Component)}
		options = append(options, pulumi.Aliases([]pulumi.Alias{upstream}), aliasFrom(declared.saved.urn, own.names[0]))
	}
	entry := declareEntry(s, cluster, planShared(own.names[0], cluster, node, declared), options...)
	declarePolicies(s, cluster, entry, planPolicies(own.names[0], declared))
	if s.Type == clusterinfo.Token {
		return sharedEntry{urn: entry.URN(), entryType: node.Type, listedAt: node.Name.Path}
	}
	if s.Preview() && entry.ID().Unknown && node.Origin == "" && node.Name.Known() {
		s.Note("this stack will own the access entry of %q, and delete it with its last group that has the role, "+
			"so another stack's groups need a role of their own", node.Name)
	}
	return sharedEntry{urn: entry.URN(), entryType: node.Type, group: s.Name, isRetained: s.Retained}
}

// reportOtherWay refuses an entry that another component makes under another URN.
// That happens when one knows the cluster as a resource, and the other only by its name.
func reportOtherWay(s *component.Scope, cluster clusterinfo.Info, node Node) {
	type key principalKey
	if cluster.Key() == "" || !node.ARN.Known() {
		return
	}
	if other := component.TakenBy(s, key{cluster.Key(), node.ARN.V}, s.Name); other != "" {
		s.Report(input.Refusal.At(node.Name, "the role %q also gets its access entry from %s, which is given the same "+
			"cluster in another way; give both the Cluster as cluster, or use a separate role", node.Name, other))
	}
}

func planShared(name string, cluster clusterinfo.Info, node Node, declared declaration) entryPlan {
	entry := Entry{
		PrincipalARN: node.ARN,
		Type:         input.Of(node.Type),
		Tags:         tags.Merge(cluster.InheritedTags(), declared.Tags),
	}
	return entryPlan{Entry: entry, name: name, roleID: node.UniqueID}
}

// checkForeign refuses an entry, made by EKS or by someone else, that would not let the nodes in.
func checkForeign(node Node, declared declaration, entry eks.LookupAccessEntryResult) (problems input.Problems) {
	remove := "delete it with `aws eks delete-access-entry`, and the next update makes a new one"
	if declared.name != "" {
		remove += "; " + reviseItem
	}
	actual := Type(entry.Type)
	// An entry for Windows lets Linux nodes in too.
	fits := actual == node.Type || actual == Windows && node.Type == Linux
	switch {
	case !fits:
		problems.RefuseUnlessRunning(node.Name, "the role %q already has an access entry of type %s, but needs %s; "+
			"use a separate role, or %s", node.Name, actual, node.Type, remove)
	case before(entry.CreatedAt, node.Created.V):
		problems.RefuseUnlessRunning(node.Name, "the access entry of %q is older than the role, "+
			"so it belongs to a deleted role of that name and lets nobody in; %s", node.Name, remove)
	case declared.Tags.Given || declared.Policies.Given:
		problems.Refuse(node.Name, "the role %q already has an access entry that this stack did not make, "+
			"so its tags and policies cannot be set; leave them out, or %s", node.Name, remove)
	}
	return problems
}

func before(earlier, later string) bool {
	first, err := time.Parse(time.RFC3339, earlier)
	second, otherErr := time.Parse(time.RFC3339, later)
	return err == nil && otherErr == nil && first.Before(second)
}
