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
	child := component.NewOwn(s, Token, name, properties{Key: key, Value: offer}, options...)
	state := component.State[properties](child)
	if !state.Value.Given {
		// A targeted update skipped the Hold's creation, so nothing was kept.
		return offer.Or("")
	}
	state.Value.Path = offer.Path
	return state.Value
}

// EverAmong returns the conditions that hold now or held in an earlier update.
func EverAmong(s *component.Scope, name string, conditions map[string]bool) map[string]bool {
	now := []string{}
	for _, condition := range slices.Sorted(maps.Keys(conditions)) {
		if conditions[condition] {
			now = append(now, condition)
		}
	}
	ever := map[string]bool{}
	child := component.NewOwn(s, Token, name, properties{Seen: input.Of(now)})
	for _, condition := range append(component.State[properties](child).Seen.V, now...) {
		ever[condition] = true
	}
	return ever
}

// Ever is EverAmong for one condition.
func Ever(s *component.Scope, name string, condition bool) bool {
	return EverAmong(s, name, map[string]bool{"true": condition})["true"]
}
