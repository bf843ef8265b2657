// Package schemas derives the part of the `aws` and `kubernetes` package schemas that this project uses from
// their Go SDKs, so that it cannot drift from them.
//
// The YAML host reads these schemas from the sandbox, and SDK generators resolve our references against them:
//
//	pkg, diags, err := schema.BindSpec(schemas.AWS(schemas.AWS7), loader, schema.ValidationOptions{})
//
// Each call returns a fresh value. To cover another resource or lookup, add a line to aws.go or kubernetes.go.
package schemas

import (
	"reflect"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// builder adds Go SDK types to a package schema.
type builder struct {
	spec schema.PackageSpec
	// token names the schema type that an SDK struct was generated from.
	token func(reflect.Type) string
	// required lists, as "GoType.property", the mandatory lists and unions. Go spells them like optional ones.
	required []string
}

func newBuilder(spec schema.PackageSpec, token func(reflect.Type) string, required ...string) *builder {
	spec.Types = map[string]schema.ComplexTypeSpec{}
	spec.Resources = map[string]schema.ResourceSpec{}
	spec.Functions = map[string]schema.FunctionSpec{}
	return &builder{spec: spec, token: token, required: required}
}

// resource describes a resource from its SDK struct and that struct's arguments.
func resource[R any, A pulumi.Input](b *builder) schema.ResourceSpec {
	var args A
	inputs := b.object(args.ElementType())
	return schema.ResourceSpec{
		ObjectTypeSpec:  b.object(reflect.TypeFor[R]()),
		InputProperties: inputs.Properties,
		RequiredInputs:  inputs.Required,
	}
}

// function describes a lookup from its SDK arguments and result.
func function[A, R any](b *builder) schema.FunctionSpec {
	inputs, outputs := b.object(reflect.TypeFor[A]()), b.object(reflect.TypeFor[R]())
	return schema.FunctionSpec{Inputs: &inputs, ReturnType: &schema.ReturnTypeSpec{ObjectTypeSpec: &outputs}}
}

func (b *builder) object(t reflect.Type) schema.ObjectTypeSpec {
	object := schema.ObjectTypeSpec{Type: "object", Properties: map[string]schema.PropertySpec{}}
	for field := range t.Fields() {
		name := field.Tag.Get("pulumi")
		if name == "" {
			continue
		}
		typ := field.Type
		if output, ok := reflect.Zero(typ).Interface().(pulumi.Output); ok {
			typ = output.ElementType()
		}
		object.Properties[name] = schema.PropertySpec{TypeSpec: b.typeOf(typ)}
		nilableKinds := []reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface}
		nilable := slices.Contains(nilableKinds, typ.Kind())
		if !nilable || slices.Contains(b.required, t.Name()+"."+name) {
			object.Required = append(object.Required, name)
		}
	}
	return object
}

func (b *builder) typeOf(t reflect.Type) schema.TypeSpec {
	switch t.Kind() {
	case reflect.Pointer:
		return b.typeOf(t.Elem())
	case reflect.Bool:
		return schema.TypeSpec{Type: "boolean"}
	case reflect.Int:
		return schema.TypeSpec{Type: "integer"}
	case reflect.Float64:
		return schema.TypeSpec{Type: "number"}
	case reflect.String:
		return schema.TypeSpec{Type: "string"}
	case reflect.Slice:
		return schema.TypeSpec{Type: "array", Items: new(b.typeOf(t.Elem()))}
	case reflect.Map:
		return schema.TypeSpec{Type: "object", AdditionalProperties: new(b.typeOf(t.Elem()))}
	case reflect.Struct:
		token := b.token(t)
		if _, seen := b.spec.Types[token]; !seen {
			b.spec.Types[token] = schema.ComplexTypeSpec{} // Ends the recursion of a type that holds itself.
			b.spec.Types[token] = schema.ComplexTypeSpec{ObjectTypeSpec: b.object(t)}
		}
		return schema.TypeSpec{Ref: typeRefPrefix + token}
	default:
		return schema.TypeSpec{Ref: "pulumi.json#/Any"}
	}
}

const typeRefPrefix = "#/types/"

// Object returns the object type that t refers to, if it refers to one in pkg.
func Object(pkg *schema.PackageSpec, t schema.TypeSpec) (schema.ObjectTypeSpec, bool) {
	object, ok := pkg.Types[strings.TrimPrefix(t.Ref, typeRefPrefix)]
	return object.ObjectTypeSpec, ok
}

// module returns the path of t's Go package below the SDK's root package.
func module(t reflect.Type, root string) string {
	return strings.TrimPrefix(strings.TrimPrefix(t.PkgPath(), root), "/")
}
