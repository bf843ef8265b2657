package switching

import (
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

type (
	object = sandbox.Object
	list   = []any
)

// record is one resource in a stack's state.
type record struct{ apitype.ResourceV3 }

// output returns a string among the resource's outputs.
func (r *record) output(path string) string { return object(r.Outputs).Str(path) }

// reference is how another resource's outputs refer to this one.
func (r *record) reference() object {
	reference := object{sig.Key: sig.ResourceReference, "urn": string(r.URN), "packageVersion": ""}
	if r.Custom {
		reference["id"] = string(r.ID)
	}
	return reference
}

// stateBuilder creates resources through the sandbox's providers, and records them as the engine would.
type stateBuilder struct {
	*harness.T
	t       *testing.T
	root    *record
	records []*record
	// providers holds the one provider of each package.
	providers map[string]provider
}

type provider struct {
	*record
	client rpc.ResourceProviderClient
}

func newStateBuilder(t *testing.T, world sandbox.Options) *stateBuilder {
	h := harness.New(t, harness.Options{Sandbox: world})
	b := &stateBuilder{T: h, t: t, providers: map[string]provider{}}
	b.root = b.component(nil, string(resource.RootStackType), b.Project+"-"+harness.StackName)
	return b
}

// component records a resource that no provider makes.
func (b *stateBuilder) component(parent *record, token, name string, dependencies ...*record) *record {
	r := &record{apitype.ResourceV3{Type: tokens.Type(token)}}
	var ancestors tokens.Type
	if parent != nil {
		r.Parent = parent.URN
	}
	if parent != nil && parent != b.root {
		ancestors = parent.URN.QualifiedType()
	}
	r.URN = resource.NewURN(harness.StackName, tokens.PackageName(b.Project), ancestors, r.Type, name)
	for _, dependency := range dependencies {
		r.Dependencies = append(r.Dependencies, dependency.URN)
	}
	b.records = append(b.records, r)
	return r
}

// provider records a provider. A default one has no parent.
func (b *stateBuilder) provider(parent *record, pkg, name string, config object, dependencies ...*record) *record {
	r := b.component(parent, "pulumi:providers:"+pkg, name, dependencies...)
	r.Custom, r.ID, r.Inputs, r.Outputs = true, resource.ID(name+"-id"), config, config
	return r
}

// connect makes later resources of a provider's package use that provider.
func (b *stateBuilder) connect(r *record) {
	pkg := r.Type.Name().String()
	connection, err := harness.DialProvider(b.Cloud, pkg)
	b.Must(err)
	b.t.Cleanup(func() { b.Must(connection.Close()) })
	client := rpc.NewResourceProviderClient(connection)
	_, err = client.Configure(b.t.Context(), &rpc.ConfigureRequest{Args: b.wire(r.Inputs)})
	b.Must(err)
	b.providers[pkg] = provider{r, client}
}

// create makes a resource in the sandbox.
func (b *stateBuilder) create(
	parent *record, kind sandbox.Kind, name string, inputs object, dependencies ...*record,
) *record {
	b.t.Helper()
	r := b.component(parent, string(kind), name, dependencies...)
	pkg, _, _ := strings.Cut(string(kind), ":")
	through, urn := b.providers[pkg], string(r.URN)
	checked, err := through.client.Check(b.t.Context(), &rpc.CheckRequest{Urn: urn, News: b.wire(inputs)})
	b.Must(err)
	if failures := checked.GetFailures(); len(failures) > 0 {
		b.t.Fatalf("the provider refuses %s: %v", name, failures)
	}
	created, err := through.client.Create(b.t.Context(), &rpc.CreateRequest{Urn: urn, Properties: checked.GetInputs()})
	b.Must(err)
	r.Custom, r.ID = true, resource.ID(created.GetId())
	r.Provider = string(through.URN) + "::" + string(through.ID)
	r.Inputs, r.Outputs = checked.GetInputs().AsMap(), created.GetProperties().AsMap()
	return r
}

// lookUp calls a function of the aws provider.
func (b *stateBuilder) lookUp(token string, args object) object {
	b.t.Helper()
	found, err := b.providers["aws"].client.Invoke(b.t.Context(), &rpc.InvokeRequest{Tok: token, Args: b.wire(args)})
	b.Must(err)
	return found.GetReturn().AsMap()
}

func (b *stateBuilder) wire(properties object) *structpb.Struct {
	plain := object{}
	plain.Set("properties", properties) // Set converts to the types that JSON has.
	converted, err := structpb.NewStruct(plain.Obj("properties"))
	b.Must(err)
	return converted
}

// save gives the stack all that has been recorded as its state.
func (b *stateBuilder) save() {
	b.t.Helper()
	var state apitype.DeploymentV3
	for _, r := range b.records {
		state.Resources = append(state.Resources, r.ResourceV3)
	}
	b.Must(b.Import(b.t.Context(), state))
	b.RequireNone("the nodes would not join before the switch", b.Cloud.Stranded())
	b.Cloud.ForgetCalls()
}
