package state

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// openAdoption heeds the input adopt only on a component that is new, so it is safe to leave in a program. An adoption
// that has begun goes on without it, or the defaults of a new component would change what has been imported.
func openAdoption(s *component.Scope) {
	isAsked := input.Read[bool](s.Inputs.Get(component.AdoptInput.Path)) && IsNew(s)
	if Ever(s, adopted, isAsked) && !HasFinished(s) {
		s.BeginAdoption()
	}
}

// IsAdopted reports whether the component took over, or is taking over, what another tool made.
func IsAdopted(s *component.Scope) bool { return s.IsAdopting() || adopted.Last(s) }

// KeepAdopted reports whether one of several children came with the adoption, and stores that.
func KeepAdopted(s *component.Scope, child string) bool {
	return Ever(s, adopted.Of(child), s.IsAdopting())
}
