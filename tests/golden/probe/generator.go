package probe

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	pschema "github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/schema"
)

// Generator makes inputs that have the schema's types, and arbitrary values.
type Generator struct{ spec pschema.PackageSpec }

// Choices decide what a Generator makes. The same ones give the same inputs.
type Choices struct {
	Random *rand.Rand
	// Text is used for many of the strings and keys.
	Text string
	// Unknowns are for previews only.
	Unknowns bool
}

// NewGenerator reads the plugin's schema.
func NewGenerator(t testing.TB) *Generator {
	t.Helper()
	g := &Generator{}
	must(t, json.Unmarshal([]byte(schema.JSON), &g.spec))
	maps.Copy(g.spec.Types, schemas.AWS(schemas.AWS7).Types)
	return g
}

// Some returns a few inputs of a component, such as "Cluster". With more, one would nearly always be refused.
func (g *Generator) Some(component string, c Choices) map[string]any {
	return g.object(g.spec.Resources["eks:index:"+component].InputProperties, nil, c)
}

func (g *Generator) object(properties map[string]pschema.PropertySpec, required []string, c Choices) map[string]any {
	names, chosen := slices.Sorted(maps.Keys(properties)), slices.Clone(required)
	for range min(len(names), 1+c.Random.IntN(3)) {
		chosen = append(chosen, pick(c, names))
	}
	object := map[string]any{}
	for _, name := range chosen {
		object[name] = g.value(properties[name].TypeSpec, c)
	}
	return object
}

func (g *Generator) value(spec pschema.TypeSpec, c Choices) any {
	switch roll := c.Random.IntN(10); {
	case roll < 2 && c.Unknowns:
		return plugin.UnknownStringValue
	case roll == 2:
		return map[string]any{sig.Key: sig.Secret, "value": g.plain(spec, c)}
	}
	return g.plain(spec, c)
}

func (g *Generator) plain(spec pschema.TypeSpec, c Choices) any {
	switch {
	case len(spec.OneOf) > 0:
		return g.plain(pick(c, spec.OneOf), c)
	case spec.Ref != "":
		return g.named(spec.Ref, c)
	case spec.Items != nil:
		items := make([]any, c.Random.IntN(3))
		for i := range items {
			items[i] = g.value(*spec.Items, c)
		}
		return items
	case spec.AdditionalProperties != nil:
		return map[string]any{c.text(): g.value(*spec.AdditionalProperties, c)}
	case spec.Type == "boolean":
		return c.Random.IntN(2) == 0
	case spec.Type == "integer":
		return pick(c, []int{-1, 0, 1, 2, 3, 30, 100, 4000, 1 << 31})
	}
	return c.text()
}

// fixtureOf gives a reference to a resource of each kind that inputs take.
var fixtureOf = map[sandbox.Kind]any{
	sandbox.Role: "${nodeRole}", sandbox.InstanceProfile: "${profile}",
	sandbox.SecurityGroup: "${securityGroup}", sandbox.SecurityGroupRule: "${rule}",
	sandbox.Cluster: "${secure.eksCluster}", "eks:index:Cluster": "${classic}",
}

func (g *Generator) named(reference string, c Choices) any {
	_, target, _ := strings.Cut(reference, "#/")
	section, escaped, _ := strings.Cut(target, "/")
	token, _ := url.PathUnescape(escaped)
	switch spec, known := g.spec.Types[token]; {
	case section == "resources":
		return fixtureOf[sandbox.Kind(token)]
	case !known:
		return c.text()
	case len(spec.Enum) > 0:
		return pick(c, spec.Enum).Value
	default:
		return g.object(spec.Properties, spec.Required, c)
	}
}

var oddTexts = []string{
	"", " ", "1.33", "$Latest", "NoSchedule", "NO_SCHEDULE", "SPOT", "m7g.large", "us-west-2a", "10.0.0.0/16", "{}",
	"é\n'", "arn:aws:iam::" + sandbox.Account + ":role/admin", "${al2023Image}", "${privateSubnets.0}",
}

func (c Choices) text() string {
	if c.Random.IntN(2) == 0 {
		return c.Text
	}
	return pick(c, oddTexts)
}

func pick[T any](c Choices, among []T) T { return among[c.Random.IntN(len(among))] }
