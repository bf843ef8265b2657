package nodegroup

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/running"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// followingTime is how long an instance may go on using a role that has left its profile. AWS shows the new role at
// once, so only the state can tell which instances may have the old one.
// https://docs.aws.amazon.com/IAM/latest/UserGuide/instance-profiles.html
const followingTime = time.Hour

// resolveSwaps names those of a component's former roles that have left a profile, and that instances may still hold.
func resolveSwaps(
	s *component.Scope, givenProfile input.Value[string], former []input.Value[string], all nodeList,
) sets.Set[string] {
	before := swapFacts{now: time.Now(), earlier: state.Swaps.Settled(s), nodes: all}
	if last := state.GivenProfile.Settled(s); input.Equal(last.Profile, givenProfile) {
		before.profiles = append(before.profiles, last)
	}
	if child := s.Name + profileSuffix; s.HasChild(child) {
		name := input.Read[input.Value[string]](s.SavedChild(profileToken, child).Get("name"))
		before.profiles = append(before.profiles, state.RoleInProfile{Profile: name, Role: state.Profile.Settled(s).Name})
	}
	var swaps []state.Swap
	roles := sets.New[string]()
	for _, name := range former {
		if swap, isHeld := before.planSwap(name); isHeld && !roles.Has(name.V) {
			swaps = append(swaps, swap)
			roles.Insert(name.V)
		}
	}
	state.Swaps.Set(s, swaps)
	return roles
}

type swapFacts struct {
	now time.Time
	// profiles are those that the component goes on using, each with its role after the last complete update.
	profiles []state.RoleInProfile
	earlier  []state.Swap
	nodes    nodeList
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
