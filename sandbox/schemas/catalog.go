package schemas

import (
	_ "embed"
	"encoding/json"
	"maps"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// catalogText is written by tools/catalog from the source of the Go SDKs, since linking them all would take minutes.
//
//go:embed catalog.json
var catalogText []byte

// Entry describes a resource or a lookup that the sandbox does not model.
type Entry struct {
	// Inputs are their names, with spaces between them.
	Inputs string `json:"inputs"`
	// Outputs has a shape for each: "string", "number", "boolean", a list of one shape, an object of shapes,
	// or "" for what may be missing.
	Outputs   map[string]any `json:"outputs"`
	Component bool           `json:"component,omitempty"`
	Lookup    bool           `json:"lookup,omitempty"`
}

var catalog = sync.OnceValue(func() (entries map[string]Entry) {
	if err := json.Unmarshal(catalogText, &entries); err != nil {
		panic(err)
	}
	return entries
})

// Outputs returns the shapes of a type's outputs, if the catalog has it.
func Outputs(token string) (map[string]any, bool) {
	entry, isListed := catalog()[token]
	return entry.Outputs, isListed
}

// Widen adds the catalog's types to a schema, so that a YAML program can name them. Their properties take any value.
func Widen(spec schema.PackageSpec) schema.PackageSpec {
	spec.Version = "" // It must suit whichever release another package's schema refers to.
	spec.Resources, spec.Functions = maps.Clone(spec.Resources), maps.Clone(spec.Functions)
	anything := schema.PropertySpec{TypeSpec: schema.TypeSpec{Ref: "pulumi.json#/Any"}}
	for token, entry := range catalog() {
		inputs := schema.ObjectTypeSpec{Type: "object", Properties: map[string]schema.PropertySpec{}}
		outputs := schema.ObjectTypeSpec{Type: "object", Properties: map[string]schema.PropertySpec{}}
		for name := range strings.FieldsSeq(entry.Inputs) {
			inputs.Properties[name] = anything
		}
		for name := range entry.Outputs {
			outputs.Properties[name] = anything
		}
		_, hasResource := spec.Resources[token]
		_, hasLookup := spec.Functions[token]
		switch {
		case !strings.HasPrefix(token, spec.Name+":") || hasLookup || hasResource && spec.Name == "aws":
		case entry.Lookup:
			spec.Functions[token] = schema.FunctionSpec{
				Inputs: &inputs, ReturnType: &schema.ReturnTypeSpec{ObjectTypeSpec: &outputs},
			}
		default:
			spec.Resources[token] = schema.ResourceSpec{
				ObjectTypeSpec: outputs, InputProperties: inputs.Properties, IsComponent: entry.Component,
			}
		}
	}
	return spec
}
