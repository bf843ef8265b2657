package component

import (
	"context"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// previewOutput holds all of a preview's outputs. Beside it, a reference to what does not exist yet is unknown,
// since a saved plan would otherwise demand that its ID stay unknown. A plan holds no key that begins with __.
const previewOutput = "__preview"

// Previous reads the outputs that the component's last complete update left. They are absent if it has had none.
func Previous[T any](s *Scope) T { return input.Read[T](property.New(s.previous())) }

// PreviousOutputs are those outputs as they are stored.
func (s *Scope) PreviousOutputs() property.Map { return s.previous() }

// IsNew reports whether no update of the component has got to its end.
func (s *Scope) IsNew() bool { return s.previous().Len() == 0 }

func (s *Scope) findPrevious() property.Map {
	if self := s.Self().URN(); self != "" {
		return Child{scope: s, resource: fetch(s, self)}.Outputs()
	}
	return property.Map{}
}

// Outputs are a child's as they are stored. They are empty if they are unknown.
func (c Child) Outputs() property.Map {
	if c.resource != nil {
		if all := outputs(c.scope, c.resource); all.IsMap() {
			return all.AsMap()
		}
	}
	return property.Map{}
}

// SetOutputs replaces a child's outputs, and returns once the engine has saved them. The SDK would not wait.
// The engine takes one such write for a resource in an update.
func (c Child) SetOutputs(all property.Map) error {
	options := plugin.MarshalOptions{KeepSecrets: true, KeepUnknowns: c.scope.Preview()}
	encoded, err := plugin.MarshalProperties(resource.ToResourcePropertyMap(all), options)
	if err != nil {
		return err
	}
	request := &rpc.RegisterResourceOutputsRequest{Urn: string(c.URN()), Outputs: encoded}
	return c.scope.CallMonitor(func(ctx context.Context, monitor rpc.ResourceMonitorClient) error {
		_, err := monitor.RegisterResourceOutputs(ctx, request)
		return err
	})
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
