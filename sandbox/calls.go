package sandbox

import "slices"

// Calls returns the matching calls since the last ForgetCalls, in the order in which they arrived.
func (s *Sandbox) Calls(match Match) []Call {
	defer s.store.Lock()()
	return slices.DeleteFunc(slices.Clone(s.store.Calls), func(c Call) bool { return !match.Matches(c) })
}

// Lookups returns the calls of one lookup, such as "getAmi", or of all for an empty name.
func (s *Sandbox) Lookups(name string) []Call { return s.Calls(Match{Op: Lookup, Name: name}) }

// KubernetesCalls counts the attempts since the last ForgetCalls to reach any cluster's API, whether over HTTPS
// or for a resource of the kubernetes provider.
func (s *Sandbox) KubernetesCalls() int {
	defer s.store.Lock()()
	return s.store.APICalls
}

// ForgetCalls starts Calls, Lookups and KubernetesCalls afresh.
func (s *Sandbox) ForgetCalls() {
	defer s.store.Lock()()
	s.store.Calls, s.store.APICalls = nil, 0
}
