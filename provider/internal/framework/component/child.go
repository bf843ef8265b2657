package component

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
)

// Child is a registered resource. Its methods wait for the engine.
// The zero Child is one that was not registered: it has no URN, and its ID and reference are absent.
type Child struct {
	scope    *Scope
	resource pulumi.Resource
	// watched means that the engine tells us of its creation and its updates.
	watched bool
}

type constructor[A, R any] = func(*pulumi.Context, string, A, ...pulumi.ResourceOption) (R, error)

func newChild[A any, R pulumi.Resource](
	s *Scope, watched bool, create constructor[A, R], name string, args A, options ...pulumi.ResourceOption,
) Child {
	if s.beforeChildren(); s.Err() != nil {
		s.skippedChild.Store(true)
		return Child{scope: s}
	}
	placed := pulumi.Composite(pulumi.Parent(s.self.resource), output.Provider(s.AWSProvider), s.aliases(name))
	if watched {
		placed = pulumi.Composite(placed, s.watchSteps(name))
	}
	var created R
	err := onFreshStack(func() (err error) {
		created, err = create(s.Ctx, name, args, placed, pulumi.Composite(options...))
		return err
	})
	if err != nil {
		s.Fail(fmt.Errorf("registering %s: %w", name, err))
		return Child{scope: s}
	}
	return s.track(Child{s, created, watched})
}

// onFreshStack makes a registration from a goroutine of its own. The SDK sends the caller's stack trace with it, and
// the engine keeps that in the state, where ours would be two fifths of every checkpoint.
func onFreshStack(register func() error) error {
	done := make(chan error)
	go func() {
		var err error
		defer func() { done <- cmp.Or(Recovered(recover()), err) }()
		err = register()
	}()
	return <-done
}

// NewEKS registers one of this plugin's custom resources. It names our version, since
// a program written with pulumi-eks's SDK names one that lacks the resource.
func NewEKS(s *Scope, token, name string, inputs any, options ...pulumi.ResourceOption) Child {
	return newChild(s, false, byToken(token), name, output.Encode(inputs), output.Provider(s.EKSProvider),
		Removable(), s.holdUnchanged(name), pulumi.Composite(options...),
		pulumi.Version(version.Version), pulumi.PluginDownloadURL(version.DownloadURL))
}

// NewLocal registers a custom resource that this very process serves, and that has nothing outside the stack.
// It is retained, since by the time that it goes the provider may be pulumi-eks's again.
func NewLocal(s *Scope, token, name string, inputs any, options ...pulumi.ResourceOption) Child {
	return newChild(s, true, byToken(token), name, output.Encode(inputs), pulumi.Composite(options...),
		pulumi.Protect(false), pulumi.RetainOnDelete(true), output.Provider(s.OwnProvider))
}

// byToken stands in for an SDK's constructor.
func byToken(token string) constructor[pulumi.Map, pulumi.Resource] {
	return func(
		ctx *pulumi.Context, name string, inputs pulumi.Map, options ...pulumi.ResourceOption,
	) (pulumi.Resource, error) {
		created := new(pulumi.CustomResourceState)
		return created, ctx.RegisterResource(token, name, inputs, created, options...)
	}
}

// Removable keeps a child from inheriting protect and retainOnDelete. It suits what must go when
// the last resource that needs it does.
func Removable() pulumi.ResourceOption {
	return pulumi.Composite(pulumi.Protect(false), pulumi.RetainOnDelete(false))
}

// RemakeIfFailed has the engine replace a child that AWS accepted and then failed. That goes for a failed update too.
func RemakeIfFailed() pulumi.ResourceOption { return pulumi.ReplaceOnChanges([]string{"#initerror"}) }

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

// IsInAWS reports whether the child is a resource of the AWS provider's.
func (c Child) IsInAWS() bool { return c.URN().IsValid() && c.URN().Type().Package() == "aws" }

// IsBelow reports whether the child belongs to the component alone, and is not shared with others.
func (c Child) IsBelow(s *Scope) bool {
	below := string(s.Self().URN().QualifiedType()) + urn.TypeDelimiter
	return c.URN().IsValid() && strings.HasPrefix(string(c.URN().QualifiedType()), below)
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

// NameAfter names a child after some text. Secret text is replaced by a digest, and the alias
// keeps the child when the text starts or stops being secret.
func NameAfter(prefix string, text input.Value[string]) (string, pulumi.ResourceOption) {
	name, other := NamesAfter(prefix, text)
	return name, Aliases(other)
}

// NamesAfter gives that name, and the alias as text.
func NamesAfter(prefix string, text input.Value[string]) (name, other string) {
	digest := sha256.Sum256([]byte(text.V))
	plain, digested := prefix+"-"+text.V, fmt.Sprintf("%s-%x", prefix, digest[:6])
	if text.Secret {
		return digested, plain
	}
	return plain, digested
}
