package access

import (
	"cmp"
	"strings"
	"time"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/hold"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// declaration is what the Cluster adds when it is the one that asks for a node's entry.
type declaration struct {
	Entry
	// name is what pulumi-eks calls the entry, under the Cluster.
	name string
	// adopted means that pulumi-eks made the entry, so it is ours although it exists.
	adopted bool
}

type principalKey struct{ cluster, role string }

// granted is the one entry of a principal. Its URN is empty if the entry is somebody else's.
type granted struct {
	urn       urn.URN
	entryType Type
}

// shareEntry gives a node role its entry. EKS allows one for each principal, so all who need it
// compute the same URN: the first registers it, and the engine keeps it until the last has gone.
func shareEntry(s *component.Scope, cluster clusterinfo.Info, node Node, declared declaration) urn.URN {
	name := node.ExpectedName()
	key := principalKey{cluster.Key(), strings.ToLower(name.V)}
	if !name.Known() {
		key.role = cmp.Or(string(node.Origin), s.Name+node.Name.Path)
	}
	entry := component.Once(s, key, func() granted {
		return granted{registerShared(s, cluster, node, declared), node.Type}
	})
	if entry.entryType != node.Type && s.Err() == nil && name.Known() {
		s.RefuseIfStrict(node.Name, "the role %q needs an access entry of type %s here and of type %s elsewhere in this stack, "+
			"and EKS allows it only one; use a separate role", input.Of(name.V, node.Name), node.Type, entry.entryType)
	}
	return entry.urn
}

func registerShared(s *component.Scope, cluster clusterinfo.Info, node Node, declared declaration) urn.URN {
	prefix, placed := cluster.Shared()
	label := node.Label()
	if !node.Name.Known() && node.Origin == "" {
		label = input.Of(s.Name + "-" + cmp.Or(node.Name.Path, "role"))
	}
	name, alias := component.NameAfter(prefix, label)
	holdName, holdAlias := component.NameAfter(prefix+"-entry", label)

	owner, foreign := ownEntry(s, cluster, holdName, node.ARN, declared.adopted, placed, holdAlias)
	if foreign.Known() {
		checkForeign(s, node, declared, foreign.V)
		return ""
	}
	options := []pulumi.ResourceOption{placed, alias, pulumi.DeleteBeforeReplace(true), output.DependsOn(owner.Deps...)}
	if declared.name != "" {
		options = append(options, pulumi.Aliases([]pulumi.Alias{{Name: pulumi.String(declared.name), ParentURN: pulumi.URN(cluster.Component)}}))
	}
	if node.UniqueID.Known() {
		// An entry authenticates nobody once its role has been recreated, though the ARN is the same.
		options = append(options, pulumi.ReplacementTrigger(pulumi.String(node.UniqueID.V)))
	}
	entry := component.New(s, eks.NewAccessEntry, name, &eks.AccessEntryArgs{
		ClusterName:  output.String(cluster.Name),
		PrincipalArn: output.String(node.ARN),
		Type:         pulumi.String(node.Type),
		Tags:         output.StringMap(tags.Merge(cluster.InheritedTags(), declared.Tags)),
	}, options...)
	associate(s, cluster, name, declared.name, entry, declared.Policies)
	return entry.URN()
}

// ownEntry decides whether a principal's entry is ours, and returns it if it is not.
// A lookup cannot say whose entry it found, so a Hold remembers that there was none when we first looked.
func ownEntry(
	s *component.Scope, cluster clusterinfo.Info, holdName string, principal input.Value[string], adopted bool, options ...pulumi.ResourceOption,
) (owner input.Value[string], foreign input.Value[eks.LookupAccessEntryResult]) {
	found := lookup.AccessEntry(s, cluster.Name, principal)
	key := input.Derive(func() string { return cluster.Name.V + " " + principal.V }, cluster.Name, principal)
	owner = hold.Keep(s, holdName, key, input.Of("ours").If(adopted || !found.Known()), options...)
	return owner, found.If(owner.Known() && owner.V == "")
}

const reviseItem = "to rename an item of accessEntries or change its type, remove it in one update and add it in the next"

// checkForeign refuses an entry, made by EKS or by someone else, that would not let the nodes in.
func checkForeign(s *component.Scope, node Node, declared declaration, entry eks.LookupAccessEntryResult) {
	remove := "delete it with `aws eks delete-access-entry`, and the next update makes a new one"
	if declared.name != "" {
		remove += "; " + reviseItem
	}
	switch actual := Type(entry.Type); {
	case actual != node.Type && (actual != Windows || node.Type != Linux):
		s.RefuseIfStrict(node.Name, "the role %q already has an access entry of type %s, but needs %s; use a separate role, or %s",
			node.Name, actual, node.Type, remove)
	case before(entry.CreatedAt, node.Created.V):
		s.RefuseIfStrict(node.Name, "the access entry of %q is older than the role, so it belongs to a deleted role of that name "+
			"and lets nobody in; %s", node.Name, remove)
	case declared.Tags.Given || declared.Policies.Given:
		s.Refuse(node.Name, "the role %q already has an access entry that this stack did not make, so its tags and policies "+
			"cannot be set; leave them out, or %s", node.Name, remove)
	}
}

func before(earlier, later string) bool {
	first, err := time.Parse(time.RFC3339, earlier)
	second, otherErr := time.Parse(time.RFC3339, later)
	return err == nil && otherErr == nil && first.Before(second)
}
