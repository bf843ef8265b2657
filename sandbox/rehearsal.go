package sandbox

import (
	"maps"
	"slices"
)

// Assumptions says what a rehearsal has taken on trust.
func (s *Sandbox) Assumptions() []string {
	defer s.store.Lock()()
	return slices.Sorted(maps.Values(s.store.Rehearsal.Assumed))
}

// NotModelled counts, by type, the live resources of a rehearsal that nothing judges, and its made-up lookups.
func (s *Sandbox) NotModelled() map[string]int {
	defer s.store.Lock()()
	counts := map[string]int{}
	for lookup := range s.store.Rehearsal.MadeUp {
		counts[string(lookup.Kind)]++
	}
	for _, r := range slices.Concat(slices.Collect(maps.Values(s.store.Rehearsal.Unmodelled)),
		s.store.All(HelmRelease)) {
		counts[string(r.Kind)]++
	}
	return counts
}
