// Package hold gives components a memory. A Hold is a resource that lives only in state:
// it keeps the first non-empty value that it is given, until its key changes.
package hold

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// Token is the Hold's Pulumi type.
const Token = "eks:index:Hold"

type properties struct {
	Key   input.Value[string] `pulumi:"key,verbatim"`
	Value input.Value[string] `pulumi:"value,verbatim"`
	// Seen only grows: a Hold also keeps every word that it has been shown.
	Seen input.Value[[]string] `pulumi:"seen"`
}

// Keep offers a value to the Hold of that name, and returns the one that it keeps.
// An absent key means "the same key as before".
func Keep(s *component.Scope, name string, key, offer input.Value[string], options ...pulumi.ResourceOption) input.Value[string] {
	child := component.NewEKS(s, Token, name, properties{Key: key, Value: offer}, options...)
	state := component.State[properties](child)
	if !state.Value.Given {
		// A targeted update skipped the Hold's creation, so nothing was kept.
		return offer.Or("")
	}
	state.Value.Path = offer.Path
	return state.Value
}

// Memory is what a Hold knows of this update and of all earlier ones.
type Memory struct {
	// First is the first value that it was offered.
	First input.Value[string]
	// Ever has the conditions that hold now or held before.
	Ever map[string]bool
}

// Remember offers a value and some conditions to the Hold of that name.
func Remember(s *component.Scope, name string, offer input.Value[string], conditions map[string]bool) Memory {
	now := []string{}
	for _, condition := range slices.Sorted(maps.Keys(conditions)) {
		if conditions[condition] {
			now = append(now, condition)
		}
	}
	state := component.State[properties](component.NewEKS(s, Token, name, properties{Value: offer, Seen: input.Of(now)}))
	memory := Memory{First: input.First(state.Value.If(state.Value.Given), offer), Ever: map[string]bool{}}
	for _, condition := range append(state.Seen.V, now...) {
		memory.Ever[condition] = true
	}
	return memory
}

// Ever reports whether a condition holds now or held in an earlier update.
func Ever(s *component.Scope, name string, condition bool) bool {
	return Remember(s, name, input.Value[string]{}, map[string]bool{"true": condition}).Ever["true"]
}
