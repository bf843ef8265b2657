// Package hold gives components a memory. A Hold is a resource that lives only in state:
// it keeps the first non-empty value that it is given, until its key changes.
package hold

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// Token is the Hold's Pulumi type.
const Token = "eks:index:Hold"

type properties struct {
	Key   input.Value[string] `pulumi:"key,verbatim"`
	Value input.Value[string] `pulumi:"value,verbatim"`
}

// Keep offers a value to the Hold of that name, and returns the one that it keeps.
// An absent key means "the same key as before".
func Keep(s *component.Scope, name string, key, offer input.Value[string], options ...pulumi.ResourceOption) input.Value[string] {
	child := component.NewOwn(s, Token, name, properties{key, offer}, options...)
	state := component.State[properties](child)
	if !state.Value.Given {
		// A targeted update skipped the Hold's creation, so nothing was kept.
		return offer.Or("")
	}
	state.Value.Path = offer.Path
	return state.Value
}

// Ever reports whether a condition holds now or held in an earlier update.
func Ever(s *component.Scope, name string, condition bool) bool {
	return Keep(s, name, input.Of(""), input.Of("yes").If(condition)).V != ""
}
