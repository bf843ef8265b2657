package state

import (
	"context"
	"fmt"
	"sync"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/migrate"
)

const (
	// Token is the type of a State.
	Token = "eks:index:State"
	// Format numbers the layout of all that is stored. Package migrate reads the earlier ones.
	Format = 3
	// contentOutput begins with __, so that a saved plan does not hold it.
	contentOutput = "__state"
)

// version is the intent as it was saved at one time.
type version struct {
	revision int
	intent   property.Map
}

func readVersion(stored property.Map) version {
	return version{input.Read[int](stored.Get("revision")), input.Object(stored, "intent")}
}

func (v version) properties() property.Map {
	return property.NewMap(map[string]property.Value{
		"revision": property.New(float64(v.revision)), "intent": property.New(v.intent),
	})
}

// Resource is a State that the engine has answered for.
//
// The engine shows no resource's state before that is registered, and fixes its inputs when it is. So a State is
// registered with nothing but its format, which reads it, and is written through its outputs.
type Resource struct {
	version
	child component.Child
	// isUpdating means that the engine has checked it, which it does only in an update that includes it.
	isUpdating, isWritten bool
}

// checked holds the URNs that the engine has just checked. A State's provider is the process that registers it.
var checked sync.Map

type header struct {
	Format int `pulumi:"format"`
}

// Register reads a State. One that is no component's own holds what several of them share.
func Register(s *component.Scope, name string, options ...pulumi.ResourceOption) *Resource {
	child := component.NewLocal(s, Token, name, header{Format}, options...)
	stored := input.Object(child.Outputs(), contentOutput)
	s.Fail(checkFormat(stored))
	_, isUpdating := checked.LoadAndDelete(child.URN())
	return &Resource{version: readVersion(stored), child: child, isUpdating: isUpdating}
}

func checkFormat(stored property.Map) error {
	if format := input.Read[header](property.New(stored)).Format; format > Format {
		return fmt.Errorf("a later release of the plugin stored this component in format %d, and this one reads "+
			"formats up to %d; use the release that last deployed the stack, or a later one", format, Format)
	}
	return nil
}

func (r *Resource) canWrite() bool { return !r.isWritten && r.child.ID().Known() }

func (r *Resource) write(next version) error {
	r.isWritten = true
	return r.child.SetOutputs(outputsOf(next))
}

func outputsOf(v version) property.Map {
	return property.Map{}.Set(contentOutput, property.New(v.properties().Set("format", input.Write(Format))))
}

// Shared lets a plan revise the intent in a State that several components share, given its name and its former names.
// What that intent is about must depend on the URN that this returns, so that a failed destroy cannot take the
// State and leave the thing.
func Shared(
	s *component.Scope, names []string, placed pulumi.ResourceOption, plan func(last SharedIntent) SharedIntent,
) (SharedIntent, urn.URN) {
	r := Register(s, names[0], placed, component.Aliases(names[1:]...), migrate.AsHold(s, names))
	last := r.intent
	if r.revision == 0 {
		last = migrate.SavedShared(s, names)
	}
	now := plan(input.Read[SharedIntent](property.New(last)))
	// A preview writes too, since a saved plan must show that the outputs of a Hold go.
	if next := input.Write(now).AsMap(); s.Err() == nil && r.isUpdating && (r.revision == 0 || !next.Equals(r.intent)) {
		s.Fail(r.write(version{r.revision + 1, next}))
	}
	return now, r.child.URN()
}

// Provider serves States to the engine.
type Provider struct{}

// Check refuses a later format before anything is touched.
func (Provider) Check(_ context.Context, req p.CheckRequest) (p.CheckResponse, error) {
	checked.Store(req.Urn, true)
	return p.CheckResponse{Inputs: req.Inputs}, checkFormat(req.State)
}

// Diff reports a change only for a resource of an earlier format, which an alias has made a State.
func (Provider) Diff(_ context.Context, req p.DiffRequest) (p.DiffResponse, error) {
	return p.DiffResponse{HasChanges: req.State.Get(contentOutput).IsNull()}, nil
}

// Update migrates such a resource.
func (Provider) Update(_ context.Context, req p.UpdateRequest) (p.UpdateResponse, error) {
	return p.UpdateResponse{Properties: outputsOf(version{1, migrate.Shared(req.Urn.Name(), req.State)})}, nil
}

// Create makes an empty State.
func (Provider) Create(_ context.Context, req p.CreateRequest) (p.CreateResponse, error) {
	created := p.CreateResponse{Properties: outputsOf(version{})}
	if !req.DryRun {
		created.ID = "state"
	}
	return created, nil
}

// Read returns the State as it is, since there is nothing to compare it with.
func (Provider) Read(_ context.Context, req p.ReadRequest) (p.ReadResponse, error) {
	return p.ReadResponse{ID: req.ID, Properties: req.Properties, Inputs: req.Inputs}, nil
}

// Delete has nothing to remove outside the stack.
func (Provider) Delete(context.Context, p.DeleteRequest) error { return nil }
