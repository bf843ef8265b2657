package component

import (
	"fmt"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
)

// Child is a registered resource. Its methods wait for the engine.
// The zero Child is one that was not registered: it has no URN, and its ID and reference are absent.
type Child struct {
	scope    *Scope
	resource pulumi.Resource
}

// New registers a child through its SDK's constructor.
func New[A any, R pulumi.Resource](
	s *Scope, constructor func(*pulumi.Context, string, A, ...pulumi.ResourceOption) (R, error),
	name string, args A, options ...pulumi.ResourceOption,
) Child {
	if s.Err() != nil {
		return Child{scope: s}
	}
	created, err := constructor(s.Ctx, name, args, pulumi.Parent(s.self.resource), output.Provider(s.AWSProvider), pulumi.Composite(options...))
	if err != nil {
		s.Fail(fmt.Errorf("registering %s: %w", name, err))
		return Child{scope: s}
	}
	return s.track(created)
}

// NewOwn registers one of this plugin's custom resources. It names our version, since
// a program written with pulumi-eks's SDK names one that lacks the resource.
func NewOwn(s *Scope, token, name string, inputs any, options ...pulumi.ResourceOption) Child {
	register := func(ctx *pulumi.Context, name string, inputs pulumi.Map, options ...pulumi.ResourceOption) (pulumi.Resource, error) {
		created := new(pulumi.CustomResourceState)
		return created, ctx.RegisterResource(token, name, inputs, created, options...)
	}
	return New(s, register, name, output.Encode(inputs), pulumi.Composite(options...), Removable(),
		output.Provider(s.OwnProvider), pulumi.Version(version.Version), pulumi.PluginDownloadURL(version.DownloadURL))
}

// Removable keeps a child from inheriting protect and retainOnDelete. It suits what only
// lives in state, and what must go when the last resource that needs it does.
func Removable() pulumi.ResourceOption {
	return pulumi.Composite(pulumi.Protect(false), pulumi.RetainOnDelete(false))
}

// AsParent makes the child the parent of another.
func (c Child) AsParent() pulumi.ResourceOption {
	if c.resource == nil {
		return pulumi.Composite()
	}
	return pulumi.Parent(c.resource)
}

// URN is empty if the child was not registered.
func (c Child) URN() urn.URN {
	if c.resource == nil {
		return ""
	}
	value, _ := Await[pulumi.URN](c.scope, c.resource.URN())
	return urn.URN(value)
}

// URNs waits for several children.
func URNs(children ...Child) []urn.URN {
	urns := make([]urn.URN, len(children))
	for i, child := range children {
		urns[i] = child.URN()
	}
	return urns
}

// ID is unknown while the resource is yet to be created or replaced.
func (c Child) ID() input.Value[string] {
	if c.scope == nil {
		return input.Value[string]{}
	}
	custom, ok := c.resource.(pulumi.CustomResource)
	if !ok {
		return input.Unknown[string]()
	}
	id, known := Await[pulumi.ID](c.scope, custom.ID())
	if !known && !c.scope.Preview() {
		c.checkSkipped()
	}
	return input.NonZero(input.Of(string(id))).Expected().After(c.URN())
}

// checkSkipped tells a creation that --target skipped from an update that --continue-on-error let fail.
// Both answer with unknowns, but planning around the second as if it were new would drop live children.
func (c Child) checkSkipped() {
	resourceURN := c.URN()
	if resourceURN == "" {
		return
	}
	if id, _ := Await[pulumi.ID](c.scope, fetch(c.scope, resourceURN).ID()); id != "" {
		c.scope.Fail(fmt.Errorf("%s could not be updated", resourceURN.Name()))
	}
}

// Ref refers to the child.
func (c Child) Ref() input.Value[input.Ref] {
	if c.scope == nil {
		return input.Value[input.Ref]{}
	}
	ref := input.Ref{URN: c.URN()}
	if ref.URN == "" {
		return input.Unknown[input.Ref]()
	}
	if _, custom := c.resource.(pulumi.CustomResource); custom {
		ref.ID = c.ID()
	}
	return input.Of(ref).After(ref.URN)
}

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

// Previous reads the outputs that the component's last update left. They are absent if it has had none.
// The engine does not promise this, so it may only make a refusal come earlier. Memory is a Hold's job.
func Previous[T any](s *Scope) T {
	self := s.Self().URN()
	if self == "" {
		return input.Read[T](property.Value{})
	}
	if left := outputs(s, fetch(s, self)); !left.IsComputed() {
		return input.Read[T](left)
	}
	return input.Read[T](property.Value{})
}

func fetch(s *Scope, resourceURN urn.URN) *pulumi.CustomResourceState {
	found := new(pulumi.CustomResourceState)
	s.Fail(s.Ctx.RegisterResource(string(resourceURN.Type()), resourceURN.Name(), nil, found, pulumi.URN_(string(resourceURN))))
	return found
}

type fetched struct {
	outputs property.Value
	err     error
}

// outputs returns a resource's outputs with each unknown in its place. The SDK's typed outputs
// would make a whole block unknown for one unknown field.
func outputs(s *Scope, registered pulumi.Resource) property.Value {
	embedded := reflect.ValueOf(registered).Elem().FieldByName("ResourceState").Addr().Interface().(*pulumi.ResourceState)
	raw, _ := Await[resource.PropertyMap](s, pulumi.InternalGetRawOutputs(embedded))
	all := resource.FromResourcePropertyMap(raw)
	if all.Delete("id", "urn").Len() == 0 {
		// A failure, a skipped step, or a provider whose configuration is unknown.
		return property.New(property.Computed)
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
