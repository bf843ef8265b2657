package component

import (
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
)

// AWS says through which provider a component's resources and lookups go.
type AWS struct {
	// AWSProvider is absent when a default provider is in use.
	AWSProvider input.Value[input.Ref]
	// AWSRelease is the version of pulumi-aws: the one to ask for as the default, or the one that the program's
	// own provider has. It is empty until it is settled, and for a provider that does not say.
	AWSRelease string
	// Offline makes every lookup unknown.
	Offline bool
}

// New registers an AWS resource through its SDK's constructor. Unless the options say otherwise, its replacement is
// made before it goes. The AWS provider would delete first whatever has been given a name, even a new one.
func New[A any, R pulumi.Resource](
	s *Scope, create constructor[A, R], name string, args A, options ...pulumi.ResourceOption,
) Child {
	usual := pulumi.Composite(s.release(), pulumi.DeleteBeforeReplace(false), s.holdUnchanged(name, options...))
	return newChild(s, true, create, name, args, usual, pulumi.Composite(options...))
}

// NewWith is New with further inputs, which the SDK of pulumi-aws v6 that we link has no fields for.
func NewWith(
	s *Scope, token, name string, args pulumi.Input, newer pulumi.Map, options ...pulumi.ResourceOption,
) Child {
	inputs := output.Present(newer)
	for field := range args.ElementType().Fields() {
		if value := reflect.Indirect(reflect.ValueOf(args)).FieldByName(field.Name); !value.IsZero() {
			inputs[field.Tag.Get("pulumi")] = value.Interface().(pulumi.Input)
		}
	}
	return New(s, byToken(token), name, inputs, options...)
}

// NewByToken is New for a type that only pulumi-aws v7 has.
func NewByToken(s *Scope, token, name string, inputs pulumi.Map, options ...pulumi.ResourceOption) Child {
	return New(s, byToken(token), name, inputs, options...)
}

// release picks among the default providers. The engine ignores it for any other.
func (s *Scope) release() pulumi.ResourceOption {
	if s.AWSRelease == "" {
		return pulumi.Composite()
	}
	return pulumi.Version(s.AWSRelease)
}

// InvokeOption makes a lookup use the component's AWS provider.
func (s *Scope) InvokeOption() pulumi.InvokeOption {
	if s.AWSProvider.Absent() {
		return pulumi.Version(s.AWSRelease)
	}
	// A lookup needs a provider that knows its package, which a stand-in does not.
	provider, ref := new(pulumi.ProviderResourceState), s.AWSProvider.V.URN
	s.Fail(s.Ctx.RegisterResource(string(ref.Type()), ref.Name(), nil, provider, pulumi.URN_(string(ref))))
	return pulumi.Provider(provider)
}
