package sandbox

import (
	"maps"
	"net/http"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/resume"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/server"
)

// Recorded is a resource in a stack's state.
type Recorded = resume.Recorded

// ProviderConfig is the Provider of a Recorded, from the inputs of that provider's resource.
func ProviderConfig(inputs Object) Object { return server.DecodeConfig(inputs) }

// Models tells whether the sandbox knows what a kind of resource does.
func Models(kind Kind) bool { return provider.Behaviours[kind] != nil }

// Resume fills the account with the resources of some states, under their real IDs, and a rehearsal's also with what a
// saved file adds. It returns what undoes that. No deployment may have changed the account.
//
// The clusters keep their real endpoints, so a client must send its requests to Kubernetes in their place.
func (s *Sandbox) Resume(resources []Recorded, saved account.Saved) (undo func()) {
	empty := s.Snapshot()
	defer s.store.Lock()()
	undo = func() { s.Restore(empty) }
	if r := s.store.Rehearsal; r != nil {
		was := *r
		r.Made, r.Assumed, r.Unmodelled = maps.Clone(r.Made), maps.Clone(r.Assumed), maps.Clone(r.Unmodelled)
		r.MadeUp = maps.Clone(r.MadeUp)
		undo = func() {
			s.Restore(empty)
			defer s.store.Lock()()
			*r = was
		}
	}
	resume.Fill(s.store, resources, saved)
	observe.Watch(s.store)
	return undo
}

// Listen has a rehearsal note the inputs of each resource and provider, until stop returns them by URN.
func (s *Sandbox) Listen() (stop func() map[string]Object) {
	defer s.store.Lock()()
	heard := map[string]Object{}
	s.store.Rehearsal.Heard = heard
	return func() map[string]Object {
		defer s.store.Lock()()
		s.store.Rehearsal.Heard = nil
		return heard
	}
}

// Kubernetes serves the API of whichever cluster a request's Host header names.
func (s *Sandbox) Kubernetes() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		unlock := s.store.Lock()
		for _, plane := range s.store.Planes {
			if strings.EqualFold(strings.TrimPrefix(plane.Endpoint, "https://"), r.Host) {
				unlock()
				s.store.KubernetesAPI(plane, w, r)
				return
			}
		}
		unlock()
		http.Error(w, `{"message": "the sandbox has no cluster at that endpoint"}`, http.StatusBadRequest)
	})
}
