package main

import (
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
)

const module = "github.com/pulumieksgo/pulumi-eks-go"

// spec builds the Pulumi schema.
func (s *source) spec() schema.PackageSpec {
	spec := schema.PackageSpec{
		Name: "eks", Version: version.Version, PluginDownloadURL: version.DownloadURL,
		DisplayName: "Amazon EKS (pulumi-eks-go)",
		Description: "Amazon EKS clusters and node groups whose nodes join, and stay as they are until asked to move.",
		Keywords:    []string{"pulumi", "aws", "eks", "kubernetes", "category/cloud", "kind/component"},
		Publisher:   "pulumi-eks-go", License: "Apache-2.0",
		Repository: "https://" + module, Homepage: "https://" + module,
		Language:  languages(),
		Types:     map[string]schema.ComplexTypeSpec{},
		Resources: map[string]schema.ResourceSpec{},
		Functions: map[string]schema.FunctionSpec{},
	}
	for name, t := range s.types {
		spec.Types[tokenPrefix+name] = t.spec()
	}
	for name, c := range s.components {
		spec.Resources[tokenPrefix+name] = c.spec(name)
	}
	for name, m := range s.methods {
		owner, method, _ := strings.Cut(tokenPrefix+name, "/")
		inputs := m.inputs.spec()
		inputs.Properties["__self__"] = schema.PropertySpec{TypeSpec: s.refer(name, "resources", owner)}
		inputs.Required = append(inputs.Required, "__self__")
		spec.Resources[owner].Methods[method] = tokenPrefix + name
		spec.Functions[tokenPrefix+name] = schema.FunctionSpec{
			Description: m.about, Inputs: &inputs, Outputs: new(m.outputs.spec()),
		}
	}
	return spec
}

func (t namedType) spec() (spec schema.ComplexTypeSpec) {
	if t.Members == nil {
		spec.ObjectTypeSpec = t.properties.spec()
	} else {
		spec.Type = "string"
	}
	for _, member := range t.Members {
		spec.Enum = append(spec.Enum, schema.EnumValueSpec{
			Name: member.Name, Value: member.Value, Description: member.About, DeprecationMessage: member.Deprecated,
		})
	}
	spec.Description = t.About
	return spec
}

func (c component) spec(name string) schema.ResourceSpec {
	inputs := c.inputs.spec()
	spec := schema.ResourceSpec{
		ObjectTypeSpec:     c.outputs.spec(),
		InputProperties:    inputs.Properties,
		RequiredInputs:     inputs.Required,
		IsComponent:        true,
		DeprecationMessage: c.deprecated,
		Aliases:            c.aliases,
		Methods:            map[string]string{},
	}
	spec.Description = c.about
	if c.example != "" {
		spec.Description += "\n\n{{% examples %}}\n## Example Usage\n{{% example %}}\n\n" +
			"```yaml\n" + c.example + "```\n" +
			"{{% /example %}}\n{{% /examples %}}"
	}
	for key, output := range spec.Properties {
		if strings.EqualFold(key, name) {
			// A C# member cannot have the name of its class.
			output.Language = map[string]schema.RawMessage{"csharp": fmt.Appendf(nil, `{"name": "Eks%s"}`, name)}
			spec.Properties[key] = output
		}
	}
	return spec
}

func (o object) spec() schema.ObjectTypeSpec {
	spec := schema.ObjectTypeSpec{Type: "object", Properties: map[string]schema.PropertySpec{}}
	for _, key := range sortedKeys(o) {
		p := o[key]
		if p.change != "" {
			p.about += "\n\nOn change: " + p.change + "."
		}
		spec.Properties[key] = schema.PropertySpec{
			TypeSpec: p.TypeSpec, Description: p.about, Default: p.fill, DeprecationMessage: p.deprecated,
		}
		if p.required {
			spec.Required = append(spec.Required, key)
		}
	}
	return spec
}
