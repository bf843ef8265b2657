package main

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
)

// spec builds the Pulumi schema, or lists every mistake in the source.
func (s *source) spec() (schema.PackageSpec, error) {
	spec := schema.PackageSpec{
		Name: "eks", Version: version.Version, PluginDownloadURL: version.DownloadURL,
		DisplayName: s.Package.DisplayName, Description: s.Package.About, Keywords: s.Package.Keywords,
		Publisher: "pulumi-eks-go", License: s.Package.License,
		Repository: s.Package.Repository, Homepage: s.Package.Repository,
		Language:  s.languages(),
		Types:     map[string]schema.ComplexTypeSpec{},
		Resources: map[string]schema.ResourceSpec{},
		Functions: map[string]schema.FunctionSpec{},
	}
	for _, name := range sortedKeys(s.Types) {
		spec.Types[tokenPrefix+name] = s.complexType(name, s.Types[name])
	}
	for _, name := range sortedKeys(s.Resources) {
		component := s.component(name, s.Resources[name])
		for key, m := range s.Resources[name].Methods {
			token := tokenPrefix + name + "/" + key
			component.Methods[key], spec.Functions[token] = token, s.function(name, key, m)
		}
		spec.Resources[tokenPrefix+name] = component
	}
	return spec, errors.Join(s.mistakes...)
}

func (s *source) complexType(name string, t namedType) schema.ComplexTypeSpec {
	var spec schema.ComplexTypeSpec
	if t.Enum == nil {
		spec.ObjectTypeSpec = s.object(name, t.object, t.Change, !t.Output)
	} else {
		spec.Type = "string"
	}
	for _, member := range t.Enum {
		spec.Enum = append(spec.Enum, schema.EnumValueSpec{
			Name: member.Name, Value: member.Value, DeprecationMessage: member.Deprecated,
			Description: s.sentences(name+"."+member.Name, member.About),
		})
	}
	spec.Description = s.sentences(name, t.About)
	return spec
}

func (s *source) component(name string, r resource) schema.ResourceSpec {
	inputs := s.object(name, r.Inputs, "", true)
	spec := schema.ResourceSpec{
		ObjectTypeSpec:     s.object(name, r.Outputs, "", false),
		InputProperties:    inputs.Properties,
		RequiredInputs:     inputs.Required,
		IsComponent:        true,
		DeprecationMessage: r.Deprecated,
		Methods:            map[string]string{},
	}
	spec.Description = s.sentences(name, r.About)
	if r.Example != "" {
		spec.Description += "\n\n{{% examples %}}\n## Example Usage\n{{% example %}}\n\n" +
			"```yaml\n" + r.Example + "```\n" +
			"{{% /example %}}\n{{% /examples %}}"
	} else if r.Deprecated == "" {
		s.refuse(name, "needs an example")
	}
	for _, alias := range r.Aliases {
		spec.Aliases = append(spec.Aliases, schema.AliasSpec{Type: alias})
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

func (s *source) function(owner, name string, m method) schema.FunctionSpec {
	at := owner + "." + name
	inputs, outputs := s.object(at, m.Inputs, "", false), s.object(at, m.Outputs, "", false)
	inputs.Properties["__self__"] = schema.PropertySpec{TypeSpec: s.namedTypeSpec(at, owner)}
	inputs.Required = append(inputs.Required, "__self__")
	return schema.FunctionSpec{Description: s.sentences(at, m.About), Inputs: &inputs, Outputs: &outputs}
}

var effect = regexp.MustCompile(`^(in place|rolls|replaces|no effect|refused)\b`)

// object builds a set of properties. Each of a resource's inputs must say what changing it does.
func (s *source) object(at string, o object, change string, isInput bool) schema.ObjectTypeSpec {
	spec := schema.ObjectTypeSpec{Type: "object", Properties: map[string]schema.PropertySpec{}}
	properties := s.properties(at, o, change)
	for _, key := range sortedKeys(properties) {
		p, path := properties[key], at+"."+key
		s.sentences(path, p.About)
		description := p.meaning()
		if isInput {
			if !effect.MatchString(p.Change) {
				s.refuse(path, "needs a change that begins with in place, rolls, replaces, no effect or refused")
			}
			description += "\n\nOn change: " + p.Change + "."
		}
		spec.Properties[key] = schema.PropertySpec{
			TypeSpec:           s.typeSpec(path, parse(p.Type)),
			Description:        description,
			Default:            p.Fill,
			DeprecationMessage: p.Deprecated,
		}
		if p.required() {
			spec.Required = append(spec.Required, key)
		}
	}
	return spec
}

// sentences refuses a description that is missing, or that YAML cut short at a comma or a #.
func (s *source) sentences(at, about string) string {
	if !strings.HasSuffix(about, ".") {
		s.refuse(at, "needs an about that ends with a full stop")
	}
	return about
}
