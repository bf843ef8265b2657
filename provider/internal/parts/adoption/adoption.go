// Package adoption has what components share in taking over resources that another tool made: whether an update does
// that, what AWS has, and the comparison of inputs with it.
package adoption

import (
	"errors"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// Live is a cluster as AWS has it. It is absent unless the component is adopting.
type Live = input.Value[inventory.Cluster]

// Resolve reads the cluster in which a component adopts something, and refuses one that cannot be read.
func Resolve(s *component.Scope, name input.Value[string]) Live {
	if !s.IsAdopting() || s.Err() != nil {
		return Live{}
	}
	if !name.Known() {
		s.Report(input.Refusal.At(component.AdoptInput, "needs the name of a cluster that exists; give that, "+
			"or remove adopt to create this"))
		return Live{}
	}
	live, err := lookup.Inventory(s, name.V)
	s.Report(checkRead(name, live, err))
	return input.Of(live).If(s.Err() == nil)
}

func checkRead(name input.Value[string], live inventory.Cluster, err error) (problems input.Problems) {
	switch at := component.AdoptInput; {
	case errors.Is(err, awsread.ErrNotFound):
		problems.Refuse(at, "there is no cluster named %q in the provider's account and region; "+
			"check those and the name, or remove adopt to create it", name)
	case err != nil:
		problems.Refuse(at, "must compare the program with AWS first: %v; mend that, and run it again", err)
	case live.IsElsewhere:
		problems.Refuse(at, "the cluster %q is on an Outpost or only registered with EKS, which no input states", name)
	}
	return problems
}

// Pick finds the item that an input names, and refuses one that is missing. What says what kind of thing it is.
func Pick[T any](all []T, is func(T) bool, name input.Value[string], what string) (input.Value[T], input.Problems) {
	if i := slices.IndexFunc(all, is); i >= 0 && name.Known() {
		return input.Of(all[i]), nil
	}
	return input.Value[T]{}, input.Refusal.At(name, "the cluster has no %s %q to adopt; correct that, "+
		"or create it with no adopt, or after the adoption", what, name)
}

// CheckSettled refuses what has failed, or is changing under the comparison.
func CheckSettled(name input.Value[string], status string) (problems input.Problems) {
	if !inventory.IsSettled(status) {
		problems.Refuse(name, "%q is %s; adopt it once it is ACTIVE", name, awsread.Clean(status))
	}
	return problems
}
