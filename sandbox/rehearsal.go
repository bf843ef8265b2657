package sandbox

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Rehearsal has the sandbox take a program that was written for a real account. What it does not model is accepted
// and counted, and what the program takes from that account is assumed to be healthy.
type Rehearsal struct {
	// Text is the program's source and configuration. It shows which account, VPC and permission sets it expects.
	Text string
	// Account and PermissionSets are for a program whose text does not show them.
	Account        string
	PermissionSets []string
	// Clusters are those that exist already.
	Clusters []string
	// Images has the real names of some images, by id.
	Images map[string]string
	// Hurry makes nothing wait for nodes, so that every group gets as far as its verdict.
	Hurry bool
}

// rehearsal is one under way. Its methods take nil for a sandbox that has none.
type rehearsal struct {
	Rehearsal
	// made is all that a deployment has ever created. None of it comes back by assumption.
	made    map[identity]bool
	assumed map[identity]string
	// unmodelled holds such resources by URN, and madeUp the arguments of such lookups.
	unmodelled map[string]*record
	madeUp     map[identity]bool
}

type identity struct {
	kind Kind
	id   string
}

var (
	accountInARN       = regexp.MustCompile(`:iam::(\d{12}):`)
	permissionSetInput = regexp.MustCompile(`(?i)permission_?set["']?\s*[:=(]\s*(?:pulumi\.String\()?["']?([\w+=.@-]+)`)
)

func (s *Sandbox) prepareRehearsal(given *Rehearsal) {
	if given == nil {
		return
	}
	s.rehearsal = &rehearsal{
		Rehearsal: *given, made: map[identity]bool{}, assumed: map[identity]string{},
		unmodelled: map[string]*record{}, madeUp: map[identity]bool{},
	}
	s.account = cmp.Or(given.Account, commonest(s.rehearsal.mentions(accountInARN)), Account)
}

// mentions lists what a pattern's last group matches in the program's text, in order.
func (r *rehearsal) mentions(pattern *regexp.Regexp) (found []string) {
	for _, match := range pattern.FindAllStringSubmatch(r.Text, -1) {
		found = append(found, match[len(match)-1])
	}
	return found
}

func commonest(items []string) (most string) {
	counts := map[string]int{}
	for _, item := range items {
		if counts[item]++; counts[item] > counts[most] {
			most = item
		}
	}
	return most
}

func (s *Sandbox) permissionSets() []string {
	if s.rehearsal == nil {
		return PermissionSets
	}
	sets := slices.Concat(s.rehearsal.PermissionSets, s.rehearsal.mentions(permissionSetInput), PermissionSets)
	// Identity Center tells no two sets apart by letter case.
	slices.SortStableFunc(sets, func(a, b string) int { return cmp.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return slices.CompactFunc(sets, strings.EqualFold)
}

func (r *rehearsal) hurries() bool { return r != nil && r.Hurry }

func (r *rehearsal) assume(kind Kind, id, that string) {
	r.assumed[identity{kind, id}] = id + " " + that
}

// disown notes that a deployment makes something, and reports whether that had only been assumed to exist.
// A preview may ask for a role that the update then creates.
func (r *rehearsal) disown(kind Kind, id string) (wasAssumed bool) {
	if r == nil {
		return false
	}
	it := identity{kind, id}
	_, wasAssumed = r.assumed[it]
	delete(r.assumed, it)
	r.made[it] = true
	return wasAssumed
}

// inClusters lists the Kubernetes objects that are not modelled, and whose cluster is.
func (r *rehearsal) inClusters() (objects []*record) {
	if r == nil {
		return nil
	}
	for _, urn := range sortedKeys(r.unmodelled) {
		if object := r.unmodelled[urn]; object.cluster != "" {
			objects = append(objects, object)
		}
	}
	return objects
}

// Assumptions says what a rehearsal has taken on trust.
func (s *Sandbox) Assumptions() []string {
	defer s.lock()()
	return slices.Sorted(maps.Values(s.rehearsal.assumed))
}

// NotModelled counts, by type, the live resources of a rehearsal that nothing judges, and its made-up lookups.
func (s *Sandbox) NotModelled() map[string]int {
	defer s.lock()()
	counts := map[string]int{}
	for lookup := range s.rehearsal.madeUp {
		counts[string(lookup.kind)]++
	}
	for _, r := range slices.Concat(slices.Collect(maps.Values(s.rehearsal.unmodelled)), s.all(HelmRelease)) {
		counts[string(r.Kind)]++
	}
	return counts
}
