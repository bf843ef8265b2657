package access

import (
	"cmp"
	"strings"
	"time"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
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
}

// ensureEntry gives a node role its entry. EKS allows one for each principal, so all who need it
// compute the same URN: the first registers it, and the engine keeps it until the last has gone.
func ensureEntry(s *component.Scope, cluster clusterinfo.Info, node Node, declared declaration) urn.URN {
	key, label := planIdentity(s.Name, cluster, node)
	placed := cluster.ResolvePlace(s)
	own := resolveOwnership(s, cluster, node, label, declared)
	if own.isForeign && !component.IsShared(s.Run, key) {
		s.Report(checkForeign(node, declared, own.found.V))
		own.field.Set(s, state.EntryOf{Key: own.key, Foreign: true})
		return ""
	}
	entry := component.Once(s, key, func() sharedEntry { return buildShared(s, cluster, node, declared, own, placed) })
	if s.Err() == nil {
		s.Report(checkOneType(node, entry.entryType))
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

func checkOneType(node Node, elsewhere Type) (problems input.Problems) {
	if name := node.ExpectedName(); name.Known() && elsewhere != node.Type {
		problems.RefuseUnlessRunning(node.Name, "the role %q needs an access entry of type %s here "+
			"and of type %s elsewhere in this stack, and EKS allows it only one; use a separate role",
			input.Of(name.V, node.Name), node.Type, elsewhere)
	}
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
	options := []pulumi.ResourceOption{
		placed, component.Aliases(own.names[1:]...), output.DependsOn(own.state), cluster.DeleteFirst(s),
	}
	if declared.name != "" {
		upstream := pulumi.Alias{Name: pulumi.String(declared.name), ParentURN: pulumi.URN(cluster.Component)}
		options = append(options, pulumi.Aliases([]pulumi.Alias{upstream}))
	}
	entry := declareEntry(s, cluster, planShared(own.names[0], cluster, node, declared), options...)
	declarePolicies(s, cluster, entry, planPolicies(own.names[0], declared))
	return sharedEntry{entry.URN(), node.Type}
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
