package sandbox

import (
	"fmt"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
)

// Resources returns every live resource of a kind, whoever made it.
func (s *Sandbox) Resources(kind Kind) []Resource {
	defer s.store.Lock()()
	var found []Resource
	for _, r := range s.store.All(kind) {
		found = append(found, r.Snapshot())
	}
	return found
}

// Named returns the resource of a kind with this name in the Pulumi program.
func (s *Sandbox) Named(kind Kind, name string) (Resource, bool) {
	for _, r := range s.Resources(kind) {
		if r.Name() == name {
			return r, true
		}
	}
	return Resource{}, false
}

// Leftovers names the live resources that a deployment made.
func (s *Sandbox) Leftovers() []string {
	var names []string
	for _, kind := range Kinds() {
		for _, r := range s.Resources(kind) {
			if r.URN != "" {
				names = append(names, kind.Short()+" "+r.Name())
			}
		}
	}
	return names
}

// Edit changes a resource's state with no check at all, to delete a tag or to scale a group.
func (s *Sandbox) Edit(kind Kind, id string, edit func(state Object)) error {
	defer s.store.Lock()()
	r := s.store.Get(kind, id)
	if r == nil {
		return fmt.Errorf("there is no %s %s", kind.Short(), id)
	}
	edit(r.State)
	r.State = r.State.Clone()
	if r.State["tagsAll"] != nil {
		r.State.Set("tagsAll", r.State.Obj("tags"))
	}
	network.Rewire(s.store)
	observe.Watch(s.store)
	return nil
}

// Remove deletes a resource as another tool would. Of Kubernetes objects with one id, it takes the first cluster's.
func (s *Sandbox) Remove(kind Kind, id string) error {
	defer s.store.Lock()()
	for _, r := range s.store.All(kind) {
		if r.ID == id {
			return provider.Delete(s.store, kind, r.Key)
		}
	}
	return fmt.Errorf("there is no %s %s", kind.Short(), id)
}

// Add creates an AWS resource as another tool would: from Pulumi inputs, under the same rules, without waiting
// for it to become ready.
func (s *Sandbox) Add(kind Kind, inputs Object) (Resource, error) {
	return provider.Add(s.store, kind, inputs)
}

// Kinds lists every kind.
func Kinds() []Kind { return provider.Kinds() }
