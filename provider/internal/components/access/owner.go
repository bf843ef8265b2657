package access

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// ownership says whose the entry of a node role is.
type ownership struct {
	field state.Outcome[state.EntryOf]
	key   input.Value[string]
	// names are the name of the entry's resource, and all that it may have had.
	names []string
	// found is absent if the entry is known to be ours, and was not looked up.
	found     existingEntry
	isForeign bool
	// state is the State that says whose the entry is, if it has one.
	state urn.URN
}

// resolveOwnership decides whether the stack made a role's entry, which no lookup can tell.
func resolveOwnership(
	s *component.Scope, cluster clusterinfo.Info, node Node, label input.Value[string], declared declaration,
) (n ownership) {
	name, other := component.NamesAfter("", label)
	_, digest := component.NamesAfter("role", input.Of(label.V))
	// `pulumi state move` takes a group to another stack, and leaves its entry behind.
	known := input.Of(way(cluster) + " in " + s.Ctx.Project() + "/" + s.Ctx.Stack())
	n.field, n.key = state.Entry.Of(digest), state.Purpose(cluster.Name, node.ARN, known)
	last := n.field.Last(s)
	isSame := input.Equal(last.Key, n.key)
	needsType := s.Type != clusterinfo.Token && classic.Is(cluster.Defaults())
	if !isSame || last.Foreign || needsType {
		n.found = findEntry(s, cluster, node.ARN)
	}
	// A saved plan fixes the aliases, so this must not change once the update knows the role's ARN.
	exists := n.found.Known() || last.Key.Given || cluster.Key() == ""
	n.names = cluster.SharedNames(exists, name, other)

	isOurs := !n.found.Known() || declared.adopted || isSame && !last.Foreign
	if !isOurs && (!isSame || state.AfterFailure(s)) {
		isOurs = resolveSaved(s, cluster, node, n.names)
	}
	// A role outlives a component that did not make it. The next to use it must learn whose its entry is, even if
	// that one leaves the program in the same update.
	if !s.HasMade(node.Origin) {
		names := cluster.SharedNames(exists, "-entry"+name, "-entry"+other)
		isOurs, n.state = resolveSharedOwner(s, cluster, node, isOurs, names)
	}
	n.isForeign = !isOurs && s.Err() == nil
	return n
}

// way says how a component knows its cluster. The entry's URN depends on it.
func way(cluster clusterinfo.Info) string {
	if cluster.EKSCluster.Absent() {
		return "name"
	}
	return "resource"
}

// resolveSaved reports whether the stack has the entry under one of its names.
func resolveSaved(s *component.Scope, cluster clusterinfo.Info, node Node, names []string) bool {
	for _, saved := range s.SavedWith(entryToken, "principalArn", node.ARN.V) {
		if slices.Contains(names, saved.URN.Name()) {
			return true
		}
		if input.Equal(input.Read[input.Value[string]](saved.Outputs.Get("clusterName")), cluster.Name) {
			s.Report(checkEntryStays(saved.URN, cluster))
		}
	}
	return false
}

var sharedByName = regexp.MustCompile(`^cluster-[0-9a-f]{16}-`)

// checkEntryStays stops a group from finding its cluster by name alone if it found it as a resource before,
// or the reverse. Its entry would get another URN, pass for someone else's there, and be deleted under the old one.
func checkEntryStays(saved urn.URN, cluster clusterinfo.Info) (problems input.Problems) {
	before := ""
	switch {
	case strings.Contains(string(saved.QualifiedType()), clusterinfo.ResourceType):
		before = "resource"
	case sharedByName.MatchString(saved.Name()),
		strings.HasPrefix(saved.Name(), cluster.Name.V+"-") && saved.QualifiedType() == entryToken:
		before = "name"
	}
	if before != "" && before != way(cluster) {
		problems.Refuse(input.Path("clusterName"), "the group has known this cluster as a %s and would now know it "+
			"as a %s, which deletes its access entry; change clusterName, cluster or dependsOn back, "+
			"or leave the entry in EKS with `pulumi state delete '%s'`", before, way(cluster), saved)
	}
	return problems
}

func resolveSharedOwner(
	s *component.Scope, cluster clusterinfo.Info, node Node, isOurs bool, names []string,
) (bool, urn.URN) {
	type key struct{ cluster, name string }
	type owner struct {
		isOurs bool
		state  urn.URN
	}
	shared := component.Once(s, key{cluster.SharedKey(), names[0]}, func() owner {
		entry := state.Purpose(cluster.Name, node.ARN)
		revise := func(last state.SharedIntent) state.SharedIntent {
			return state.SharedIntent{Ours: entry.If(isOurs || input.Equal(last.Ours, entry))}
		}
		now, stored := state.Shared(s, names, cluster.SharedOptions(), revise)
		return owner{!now.Ours.Absent(), stored}
	})
	return isOurs || shared.isOurs, shared.state
}
