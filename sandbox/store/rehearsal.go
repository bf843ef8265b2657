package store

import (
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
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

// Rehearsing is one under way. Its methods take nil for a sandbox that has none.
type Rehearsing struct {
	Rehearsal
	// Made is all that a deployment has ever created, or planned to. None of it comes back by assumption.
	Made    map[Identity]bool
	Assumed map[Identity]string
	// Unmodelled holds such resources by URN, and MadeUp the arguments of such lookups.
	Unmodelled map[string]*Record
	MadeUp     map[Identity]bool
	// Resumed is nil if the rehearsal starts from nothing.
	Resumed *Resumed
	// Heard has the inputs that the program has given each resource, while somebody listens.
	Heard map[string]props.Object
}

type Identity struct {
	Kind kinds.Kind
	ID   string
}

func (r *Rehearsing) Hurries() bool { return r != nil && r.Hurry }

func (r *Rehearsing) Assume(kind kinds.Kind, id, that string) {
	r.Assumed[Identity{kind, id}] = id + " " + that
}

// Disown notes that a deployment makes something, and reports whether that had only been assumed to exist.
// A preview may ask for a role that the update then creates.
func (r *Rehearsing) Disown(kind kinds.Kind, id string) (wasAssumed bool) {
	if r == nil {
		return false
	}
	it := Identity{kind, id}
	_, wasAssumed = r.Assumed[it]
	delete(r.Assumed, it)
	r.Made[it] = true
	return wasAssumed
}

// InClusters lists the Kubernetes objects that are not modelled, and whose cluster is.
func (r *Rehearsing) InClusters() (objects []*Record) {
	if r == nil {
		return nil
	}
	for _, urn := range props.SortedKeys(r.Unmodelled) {
		if object := r.Unmodelled[urn]; object.Cluster != "" {
			objects = append(objects, object)
		}
	}
	return objects
}
