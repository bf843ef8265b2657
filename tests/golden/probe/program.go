package probe

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// Program holds resources by name.
type Program map[string]Declaration

// Declaration is a component, such as "eks:Cluster", or an AWS resource, by its full token.
type Declaration struct {
	Type       string         `yaml:"type"`
	Properties map[string]any `yaml:"properties"`
}

// Declare reads properties from the insides of YAML flow mappings, such as "minSize: 1, maxSize: 2". Later ones win.
func Declare(t testing.TB, token string, properties ...string) Declaration {
	t.Helper()
	declared := Declaration{Type: token, Properties: map[string]any{}}
	for _, text := range properties {
		must(t, yaml.Unmarshal([]byte("{"+text+"}"), &declared.Properties))
	}
	return declared
}

//go:embed fixtures.yaml
var fixturesText []byte

var fixtures = sync.OnceValues(func() (program Program, err error) {
	err = yaml.Unmarshal(fixturesText, &program)
	return program, err
})

var constants = sandbox.Object{
	"customVpc": sandbox.CustomVPC, "defaultVpc": sandbox.DefaultVPC,
	"privateSubnets": sandbox.PrivateSubnets, "publicSubnets": sandbox.PublicSubnets,
}

var images = map[string]sandbox.Image{
	"al2023Image":       {OS: boot.AL2023},
	"al2Image":          {OS: boot.AL2, Version: "1.32"},
	"armImage":          {OS: boot.AL2023, Arch: "arm64"},
	"bottlerocketImage": {OS: boot.Bottlerocket},
	"windowsImage":      {OS: boot.Windows},
	"unnamedImage":      {OS: boot.AL2023, Name: "hardened-7"},
}

type dependenciesByInput = map[string]*rpc.ConstructRequest_PropertyDependencies

func (d *deployment) deploy(name, token string, inputs *structpb.Struct, dependencies dependenciesByInput) error {
	component, isOurs := strings.CutPrefix(token, "eks:")
	if !isOurs {
		request := &rpc.RegisterResourceRequest{Type: token, Name: name, Custom: true, Object: inputs}
		_, err := d.register(d.t.Context(), request)
		return err
	}
	_, err := d.plugin.Construct(d.t.Context(), &rpc.ConstructRequest{
		Project: project, Stack: stackName, DryRun: d.preview, MonitorEndpoint: d.monitor,
		Type: "eks:index:" + component, Name: name, Inputs: inputs, InputDependencies: dependencies,
	})
	return err
}

func (d *deployment) resolveInputs(declared Declaration) (*structpb.Struct, dependenciesByInput) {
	resolved, dependencies := map[string]any{}, dependenciesByInput{}
	for key, value := range declared.Properties {
		dependencies[key] = &rpc.ConstructRequest_PropertyDependencies{}
		resolved[key] = d.resolve(value, &dependencies[key].Urns)
	}
	inputs, err := structpb.NewStruct(resolved)
	must(d.t, err)
	return inputs, dependencies
}

var reference = regexp.MustCompile(`^\$\{(\w+)\.?(.*)\}$`)

func (d *deployment) resolve(value any, dependencies *[]string) any {
	switch v := value.(type) {
	case map[string]any:
		resolved := map[string]any{}
		for key, field := range v {
			resolved[key] = d.resolve(field, dependencies)
		}
		return resolved
	case []any:
		resolved := slices.Clone(v)
		for i, item := range v {
			resolved[i] = d.resolve(item, dependencies)
		}
		return resolved
	case string:
		if match := reference.FindStringSubmatch(v); match != nil {
			return d.follow(match[1], match[2], dependencies)
		}
	}
	return value
}

func (d *deployment) follow(name, path string, dependencies *[]string) any {
	if image, ok := images[name]; ok {
		return d.cloud.AddImage(image)
	}
	if constant, ok := constants[name]; ok {
		wire := sandbox.Object{}
		wire.Set(name, constant)
		return wire.Get(strings.TrimSuffix(name+"."+path, "."))
	}
	r := d.ensure(name)
	*dependencies = append(*dependencies, string(r.URN))
	if path == "" {
		ref := map[string]any{sig.Key: sig.ResourceReference, "urn": string(r.URN)}
		if r.Custom {
			ref["id"] = string(r.ID)
		}
		return ref
	}
	output := sandbox.Object(r.Outputs).Get(path)
	if output == nil && d.preview {
		return plugin.UnknownStringValue
	} else if output == nil {
		d.t.Fatalf("%s has no output %s", name, path)
	}
	return output
}

// ensure deploys a resource of the program, or a fixture, the first time that something refers to it.
func (d *deployment) ensure(name string) apitype.ResourceV3 {
	isIt := func(r apitype.ResourceV3) bool {
		// An Addon puts itself under its cluster, but nothing refers to one.
		return r.URN.Name() == name && r.Parent == ""
	}
	if !slices.ContainsFunc(d.stack, isIt) {
		shared, err := fixtures()
		must(d.t, err)
		declared, ok := d.program[name]
		if !ok {
			declared, ok = shared[name]
		}
		if !ok {
			d.t.Fatalf("there is no resource, fixture or constant named %s", name)
		}
		inputs, dependencies := d.resolveInputs(declared)
		must(d.t, d.deploy(name, declared.Type, inputs, dependencies))
	}
	return d.stack[slices.IndexFunc(d.stack, isIt)]
}
