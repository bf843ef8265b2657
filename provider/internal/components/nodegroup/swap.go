package nodegroup

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/running"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// followingTime is how long an instance may go on using a role that has left its profile. AWS shows the new role at
// once, so only the state can tell which instances may have the old one.
// https://docs.aws.amazon.com/IAM/latest/UserGuide/instance-profiles.html
const followingTime = time.Hour

// resolvePassing stores the role that a failed update left in the component's profile, before this one takes it out.
// Should this one fail too, nothing else would tell of it.
func resolvePassing(s *component.Scope) {
	if passing := findPassing(s); len(passing) > 0 {
		state.PassingRoles.Set(s, input.List(passing...))
	}
}

// findPassing names the roles that have been in the component's profile only since its last complete update.
func findPassing(s *component.Scope) []input.Value[string] {
	if !state.AfterFailure(s) {
		return nil
	}
	names := input.Items(state.PassingRoles.Last(s))
	saved := input.Read[savedProfile](property.New(s.SavedChild(profileToken, s.Name+profileSuffix)))
	// The checkpoint also has a role that AWS refused to put in.
	actual := lookup.ForCheck(s, input.Path(s.Name), func(s *component.Scope) input.Value[string] {
		found := lookup.InstanceProfile(s, saved.Name)
		return input.NonZero(input.Part(found, found.V.RoleName))
	})
	name := input.First(actual.IfKnown(), saved.Role)
	if input.Differ(name, state.Profile.Settled(s).Name) && !hasName(names, name) {
		names = append(names, name)
	}
	return names
}

func hasName(names []input.Value[string], name input.Value[string]) bool {
	return slices.ContainsFunc(names, func(other input.Value[string]) bool { return input.Equal(other, name) })
}

type swapFacts struct {
	now time.Time
	// profiles are those that the component goes on using, each with every role that it has had since the last complete
	// update.
	profiles []state.RoleInProfile
	// left is one that the program gave then, and gives no more.
	left    state.RoleInProfile
	earlier []state.Swap
	nodes   nodeList
}

// findSwapFacts leaves out the nodes, which cost lookups.
func findSwapFacts(s *component.Scope, givenProfile input.Value[string]) swapFacts {
	f := swapFacts{now: time.Now(), earlier: state.Swaps.Settled(s)}
	if last := state.GivenProfile.Settled(s); input.Equal(last.Profile, givenProfile) {
		f.profiles = append(f.profiles, last)
	} else {
		f.left = last
	}
	if child := s.Name + profileSuffix; s.HasChild(child) {
		// Reading the stack's state would slow every preview, so resolveSwaps fills in the profile's name.
		for _, name := range append(findPassing(s), state.Profile.Settled(s).Name) {
			f.profiles = append(f.profiles, state.RoleInProfile{Role: name})
		}
	}
	return f
}

// findLeavers names the roles that have left a profile, though the component has not let them in. The Cluster may stop
// doing so within the hour, and a role of the component's own must outlast it whoever lets it in.
func (f swapFacts) findLeavers(
	s *component.Scope, cluster clusterinfo.Info, own ownGroups,
) (names []input.Value[string]) {
	for _, swap := range f.earlier {
		names = append(names, swap.Role)
	}
	passing := findPassing(s)
	for _, last := range f.profiles {
		hasLeft := last.Role.Known() && own.role.Given && !input.Equal(last.Role, own.role)
		if hasLeft && (hasName(passing, last.Role) || access.HasLetIn(s, cluster, last.Role.V) ||
			findIsOwnRole(s, last.Role)) {
			names = append(names, last.Role)
		}
	}
	return slices.DeleteFunc(names, func(name input.Value[string]) bool { return input.Equal(name, own.role) })
}

// resolveSwaps names those of some roles that have left a profile, and that instances may still hold.
func resolveSwaps(s *component.Scope, before swapFacts, names []input.Value[string], all nodeList) sets.Set[string] {
	before.nodes = all
	for i, last := range before.profiles {
		saved := s.SavedChild(profileToken, s.Name+profileSuffix).Get("name")
		before.profiles[i].Profile = input.First(last.Profile, input.Read[input.Value[string]](saved))
	}
	// The update that takes a group off a profile may also give that profile another role.
	left := before.left
	if left.Role.Known() && all.mayHave(func(n running.Nodes) bool {
		return n.Profile == left.Profile.V && !n.HasRole(left.Role.V)
	}) {
		before.profiles = append(before.profiles, left)
	}
	var swaps []state.Swap
	roles := sets.New[string]()
	for _, name := range names {
		if swap, isHeld := before.planSwap(name); isHeld && !roles.Has(name.V) {
			swaps = append(swaps, swap)
			roles.Insert(name.V)
		}
	}
	state.Swaps.Set(s, swaps)
	return roles
}

// planSwap starts the hour of a role that this update takes out of a profile, or carries on an earlier one.
func (f swapFacts) planSwap(name input.Value[string]) (swap state.Swap, isHeld bool) {
	if at := slices.IndexFunc(f.earlier, func(one state.Swap) bool { return input.Equal(one.Role, name) }); at >= 0 {
		swap = f.earlier[at]
	}
	for _, last := range f.profiles {
		// An update that failed may have put in a role that the state does not list.
		showsIt := func(nodes running.Nodes) bool { return nodes.Profile == last.Profile.V && nodes.HasRole(name.V) }
		if input.Equal(last.Role, name) || slices.ContainsFunc(f.nodes.V, showsIt) {
			until := f.now.Add(followingTime).UTC().Format(time.RFC3339)
			swap = state.Swap{Role: name, Profile: last.Profile, Until: input.Of(until)}
		}
	}
	if until, err := time.Parse(time.RFC3339, swap.Until.V); err != nil || f.now.After(until) {
		return swap, false
	}
	if f.nodes.Unknown {
		return swap, true
	}
	holders := sets.New[string]()
	for _, nodes := range f.nodes.V {
		if nodes.Profile == swap.Profile.V {
			holders.Insert(nodes.Instances...)
		}
	}
	if !swap.Instances.Absent() {
		holders = holders.Intersection(sets.New(swap.Instances.V...))
	}
	swap.Instances = input.Of(sets.List(holders))
	return swap, holders.Len() > 0
}
