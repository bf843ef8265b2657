// Package component is the ground that every component stands on: the scope of one construct,
// its children, and what the constructs of one deployment share.
//
// A scope's first failure is sticky. After it, and after any refused input, nothing more is registered
// and whatever is read comes back unknown. That keeps the components' code free of error plumbing,
// and still never registers a child from a half-known plan.
package component

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
)

// Scope is a component under construction. Children that name no parent get it as theirs.
type Scope struct {
	Name string
	*construct
	self Child
	// former are the URNs that this scope's component may have had.
	former []urn.URN
}

// construct is what a component shares with the components nested in it.
type construct struct {
	collector
	Request
	mutex   sync.Mutex
	failure error
	// children are all that were sent to the engine.
	children []Child
	// root is the scope of the component that the program declared.
	root *Scope
	// previous reads the outputs that its last update left.
	previous func() property.Map
	// beforeChildren runs before each child is registered, and beforeSteps before the engine changes one in AWS.
	beforeChildren, beforeSteps func()
	renames                     []rename
	// guardHook is nil unless the component is, or is in, a cluster with deletion protection.
	guardHook  *pulumi.ResourceHook
	background sync.WaitGroup
	// adoptionHooks stop any step while the construct is adopting. They are registered once.
	isAdopting    bool
	adoptionHooks []*pulumi.ResourceHook
	guarded       sync.Once
}

// Request is one call from the engine.
type Request struct {
	Ctx *pulumi.Context
	// Monitor is the address at which the engine takes registrations.
	Monitor string
	Run     *Run
	Type    string
	Options pulumi.ResourceOption
	// Inputs are as the program gave them.
	Inputs property.Map
	// Disruptive is a digest of those whose change rolls or replaces something.
	Disruptive input.Value[string]
	// DependsOn is what the program makes the component wait for.
	DependsOn []urn.URN
	// Former are the component's aliases.
	Former []urn.URN
	// Timeouts, Protected and Retained are those options, as the program gave them to the component.
	Timeouts            pulumi.CustomTimeouts
	Protected, Retained bool
	AWS
	// EKSProvider is absent when the default provider is in use. OwnProvider is this process, in any case.
	EKSProvider, OwnProvider input.Value[input.Ref]
	// SDKVersion is the version of this plugin that the program asked for, if it named one.
	SDKVersion string
	// HookName tells this process's hook from another's.
	HookName string
}

// NewScope starts a construct. The component is not registered until Register is called.
func NewScope(name string, request Request) *Scope {
	s := &Scope{Name: name, former: request.Former, construct: &construct{Request: request}}
	s.root, s.previous = s, sync.OnceValue(s.findPrevious)
	s.beforeChildren, s.beforeSteps = func() {}, func() {}
	return s
}

// Register registers the component itself, with no inputs, as pulumi-eks does.
func (s *Scope) Register(options ...pulumi.ResourceOption) {
	s.register(s.Type, append([]pulumi.ResourceOption{s.Options}, options...))
}

// Nest registers a component inside this one.
func (s *Scope) Nest(token, name string, options ...pulumi.ResourceOption) *Scope {
	nested := &Scope{Name: name, construct: s.construct, former: s.formerURNs(token, name)}
	nested.self = Child{scope: nested}
	if s.Err() == nil {
		nested.register(token, append(options, pulumi.Parent(s.self.resource), s.aliases(name)))
	}
	return nested
}

func (s *Scope) register(token string, options []pulumi.ResourceOption) {
	resource := new(pulumi.ResourceState)
	err := onFreshStack(func() error { return s.Ctx.RegisterComponentResource(token, s.Name, resource, options...) })
	if err != nil {
		s.Fail(err)
		s.self = Child{scope: s}
		return
	}
	s.self = s.track(Child{scope: s, resource: resource})
}

func (s *Scope) track(child Child) Child {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.children = append(s.children, child)
	return child
}

// Children lists all that the construct has registered so far.
func (s *Scope) Children() []Child {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.children)
}

// HasMade reports whether the construct has registered a resource.
func (s *Scope) HasMade(resource urn.URN) bool {
	isIt := func(c Child) bool { return c.watched && c.URN() == resource }
	return resource != "" && slices.ContainsFunc(s.Children(), isIt)
}

// HasChild reports whether the construct has registered an AWS resource of some name. It waits for none.
func (s *Scope) HasChild(name string) bool {
	_, found := s.Run.ownersOf(name).Load(s.construct)
	return found
}

// Root is the scope of the component that the program declared, in which this one may be nested.
func (s *Scope) Root() *Scope { return s.root }

// BeforeChildren has a step run before each child that is registered from now on.
func (s *Scope) BeforeChildren(step func()) { s.beforeChildren = step }

// BeforeSteps has a step run before the engine creates or updates a child in AWS, which it does only in an update.
func (s *Scope) BeforeSteps(step func()) { s.beforeSteps = step }

// Finish waits until the engine has answered for every child and lookup, and then returns Err.
// On an error the SDK would return at once, with registrations still on their way.
func (s *Scope) Finish() error {
	s.background.Wait()
	for _, child := range s.children {
		child.URN()
	}
	return s.Err()
}

// Self is the component as a resource.
func (s *Scope) Self() Child { return s.self }

// Complete stores the component's outputs, a struct of Values, and returns them as properties.
// Hidden ones are stored with them, and are not handed to the program.
func (s *Scope) Complete(outputs any, hidden ...pulumi.Map) pulumi.Map {
	properties := output.Encode(outputs)
	stored := maps.Clone(properties)
	if s.Preview() {
		stored = output.EncodeForPlan(outputs)
		stored[previewOutput] = properties
	}
	for _, more := range hidden {
		maps.Copy(stored, more)
	}
	if s == s.root && s.Finish() == nil {
		s.declareGuard()
	}
	if s.Err() == nil {
		s.Fail(s.Ctx.RegisterResourceOutputs(s.self.resource, stored))
	}
	return properties
}

// Slow passes the component's customTimeouts on to a child that AWS takes long over.
// The update's is the given one, unless that is zero, where the program has none.
func (s *Scope) Slow(update time.Duration) pulumi.ResourceOption {
	timeouts := s.Timeouts
	if timeouts.Update == "" && update > 0 {
		timeouts.Update = update.String()
	}
	if timeouts == (pulumi.CustomTimeouts{}) {
		return pulumi.Composite()
	}
	return pulumi.Timeouts(&timeouts)
}

// Config reads a key of the stack's configuration.
func (s *Scope) Config(key string) input.Value[string] {
	text, _ := s.Ctx.GetConfig(key)
	return input.NonZero(input.Of(text, input.Meta{Secret: s.Ctx.IsConfigSecret(key)}))
}

// Preview reports whether this deployment only plans.
func (s *Scope) Preview() bool { return s.Ctx.DryRun() }

// Fail stops the construct, unless err is nil.
func (s *Scope) Fail(err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.failure == nil || errors.Is(err, ErrBug) {
		s.failure = err
	}
}

// Err is what stops the construct: a bug, or else the refused inputs, or else the first failure.
func (s *Scope) Err() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if errors.Is(s.failure, ErrBug) {
		return s.failure
	}
	return cmp.Or(s.refusals(), s.failure)
}

// Note shows one line under the component.
func (s *Scope) Note(format string, args ...any) {
	s.Fail(s.Ctx.Log.Info(fmt.Sprintf(format, args...), &pulumi.LogArgs{Resource: s.self.resource}))
}

// Status shows progress beside the component, until the next status replaces it.
func (s *Scope) Status(text string) {
	s.Fail(s.Ctx.Log.Info(text, &pulumi.LogArgs{Resource: s.self.resource, Ephemeral: true}))
}

// Wait shows a status for some time, and reports whether the update goes on.
func (s *Scope) Wait(pause time.Duration, status string) bool {
	s.Status(status)
	select {
	case <-time.After(pause):
		return s.Err() == nil
	case <-s.Ctx.Context().Done():
		return false
	}
}

// ShowWarnings shows the warnings collected so far under the component.
func (s *Scope) ShowWarnings() {
	for _, warning := range s.Warnings() {
		s.Warn(strings.TrimPrefix(warning.Path+": "+warning.Reason, ": "))
	}
}

// Warn shows a warning at once, where a reported one waits for the construct's end.
func (s *Scope) Warn(text string) {
	s.Fail(s.Ctx.Log.Warn(text, &pulumi.LogArgs{Resource: s.self.resource}))
}
