package component

import (
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// State reads a child's outputs into a struct of Values, each of which depends on the child.
func State[T any](c Child) T {
	if c.scope == nil {
		return input.Read[T](property.Value{})
	}
	if c.resource == nil {
		return input.Read[T](property.New(property.Computed))
	}
	return input.Read[T](outputs(c.scope, c.resource), c.ID())
}

// Output reads one text that a child always has. It is absent for the zero Child.
func (c Child) Output(name string) input.Value[string] {
	type text struct {
		Text input.Value[string] `pulumi:"text"`
	}
	if c.resource == nil {
		return input.Unknown[string]().If(c.scope != nil)
	}
	all := outputs(c.scope, c.resource)
	if all.IsMap() {
		all = property.New(map[string]property.Value{"text": all.AsMap().Get(name)})
	}
	return input.Read[text](all, c.ID()).Text.Expected()
}

// Read is State for a resource that the program, or another construct, has registered.
// The outputs stay untyped on the way, so a resource of any major version of its provider can be read.
func Read[T any](s *Scope, resourceURN urn.URN, sources ...input.Source) T {
	type key urn.URN
	state := Shared(s.Run, key(resourceURN), func() fetched {
		reader := NewScope(s.Name, s.Request)
		return fetched{outputs(reader, fetch(reader, resourceURN)), reader.Err()}
	})
	s.Fail(state.err)
	return input.Read[T](state.outputs, append(sources, input.Meta{Deps: []urn.URN{resourceURN}})...)
}

func fetch(s *Scope, resourceURN urn.URN) *pulumi.CustomResourceState {
	found := new(pulumi.CustomResourceState)
	existing := pulumi.URN_(string(resourceURN))
	s.Fail(s.Ctx.RegisterResource(string(resourceURN.Type()), resourceURN.Name(), nil, found, existing))
	return found
}

type fetched struct {
	outputs property.Value
	err     error
}

// outputs returns a resource's outputs with each unknown in its place. The SDK's typed outputs
// would make a whole block unknown for one unknown field.
func outputs(s *Scope, registered pulumi.Resource) property.Value {
	field := reflect.ValueOf(registered).Elem().FieldByName("ResourceState")
	embedded := field.Addr().Interface().(*pulumi.ResourceState)
	raw, _ := Await[resource.PropertyMap](s, pulumi.InternalGetRawOutputs(embedded))
	all := resource.FromResourcePropertyMap(raw)
	if all.Delete("id", "urn").Len() == 0 {
		// A failure, a skipped step, or a provider whose configuration is unknown.
		return property.New(property.Computed)
	}
	if previewed, ok := all.GetOk(previewOutput); ok {
		return previewed
	}
	return property.New(all)
}

// Await waits for an output, and reports whether it is known.
func Await[T any](s *Scope, pending pulumi.Output) (T, bool) {
	result, err := internals.UnsafeAwaitOutput(s.Ctx.Context(), pending)
	s.Fail(err)
	value, _ := result.Value.(T)
	return value, err == nil && result.Known
}

// InStack reports whether a URN belongs to the stack being deployed, and so can be read.
func (s *Scope) InStack(resource urn.URN) bool {
	return resource.IsValid() && string(resource.Stack()) == s.Ctx.Stack() &&
		string(resource.Project()) == s.Ctx.Project()
}

// DependenciesOfType lists the resources of one type, in this stack, that a value was computed from.
func (s *Scope) DependenciesOfType(v input.Meta, token string) []urn.URN {
	var matching []urn.URN
	for _, dependency := range v.Deps {
		if s.InStack(dependency) && string(dependency.Type()) == token {
			matching = append(matching, dependency)
		}
	}
	return matching
}
