package main

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"reflect"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// tokenPrefix is pulumi-eks's, so that its state and its SDKs work with this plugin.
const tokenPrefix = "eks:index:"

var (
	text       = schema.TypeSpec{Type: "string"}
	anything   = schema.TypeSpec{Ref: "pulumi.json#/Any"}
	primitives = map[reflect.Kind]schema.TypeSpec{
		reflect.String: text, reflect.Int: {Type: "integer"}, reflect.Bool: {Type: "boolean"},
		reflect.Interface: anything,
	}
	dependencies = map[string]string{"aws": schemas.AWS7, "kubernetes": schemas.KubernetesVersion}
)

// isInput reports whether a type is the one of that name in the plugin's package input, which cannot be imported here.
func isInput(t reflect.Type, name string) bool {
	declared, _, _ := strings.Cut(t.Name(), "[")
	return declared == name && path.Base(t.PkgPath()) == "input"
}

// typeSpec follows a field's type through its lists, maps and unions. The tags are about what is innermost.
func (s *source) typeSpec(f field, t reflect.Type) (spec schema.TypeSpec) {
	isFreeForm := t == reflect.TypeFor[map[string]any]() && f.Get("type") != ""
	switch {
	case isInput(t, "Value"):
		return s.typeSpec(f, t.Field(0).Type)
	case isInput(t, "Either"):
		spec.OneOf = []schema.TypeSpec{s.typeSpec(f, t.Field(0).Type), s.typeSpec(f, t.Field(1).Type)}
		if spec.OneOf[0].Items != nil {
			// The order is part of the type in C# and Java, and the SDKs have a list last.
			spec.OneOf[0], spec.OneOf[1] = spec.OneOf[1], spec.OneOf[0]
		}
	case t.Kind() == reflect.Slice:
		spec = schema.TypeSpec{Type: "array", Items: new(s.typeSpec(f, t.Elem()))}
	case t.Kind() == reflect.Map && !isFreeForm:
		spec = schema.TypeSpec{Type: "object", AdditionalProperties: new(s.typeSpec(f, t.Elem()))}
	case isInput(t, "Ref"):
		spec = s.refer(f.path, "resources", f.Get("ref"))
	case t.Kind() == reflect.Struct || isFreeForm:
		spec = s.objectType(f, t)
	default:
		spec = s.scalarType(f, t)
	}
	spec.Plain = f.is("deepPlain")
	return spec
}

func (s *source) scalarType(f field, t reflect.Type) schema.TypeSpec {
	spec, known := primitives[t.Kind()]
	name := cmp.Or(f.Get("offers"), f.Get("type"))
	switch {
	case !known:
		s.refuse(f.path, "the schema has no type for %v", t)
	case s.types[name].Members != nil && f.Get("offers") != "":
		return offering(ourType(name))
	case s.types[name].Members != nil:
		return ourType(name)
	case name != "":
		s.refuse(f.path, "schema/enums.yaml has no %s", name)
	}
	return spec
}

// objectType refers to the type of a struct, and defines it if it is one of ours.
func (s *source) objectType(f field, t reflect.Type) schema.TypeSpec {
	name := cmp.Or(f.Get("type"), t.Name())
	switch {
	case name == "any":
		return anything
	case name == "object":
		return schema.TypeSpec{Type: "object", AdditionalProperties: &anything}
	case strings.Contains(name, ":"):
		s.foreign[name] = t
		return s.refer(f.path, "types", name)
	}
	// An open struct is only a part of its type. An output may hand back an input, which has defined the type.
	earlier, defined := s.types[name]
	if f.is("open") || f.isOutput && defined {
		return ourType(name)
	}
	s.types[name] = namedType{
		About:      s.sentences(name, s.typeComment(t)),
		properties: s.object(t, place{path: name, change: f.change, editable: f.editable, isOutput: f.isOutput}),
	}
	if defined && !reflect.DeepEqual(earlier, s.types[name]) {
		s.refuse(f.path, "another input has a different %s; give it a type tag, or give each field a change tag", name)
	}
	return ourType(name)
}

func ourType(name string) schema.TypeSpec {
	return schema.TypeSpec{Ref: "#/types/" + tokenPrefix + name}
}

// offering takes any text and offers an enum. A language with no unions takes the text.
func offering(enum schema.TypeSpec) schema.TypeSpec {
	return schema.TypeSpec{Type: "string", OneOf: []schema.TypeSpec{text, enum}}
}

// refer points to a token among the "resources" or the "types" of its package.
func (s *source) refer(at, among, token string) schema.TypeSpec {
	owner, _, _ := strings.Cut(token, ":")
	fragment := among + "/" + url.PathEscape(token)
	if name, isProvider := strings.CutPrefix(token, "pulumi:providers:"); isProvider {
		owner, fragment = name, "provider"
	}
	if owner == "eks" {
		return schema.TypeSpec{Ref: "#/" + fragment}
	}
	if dependencies[owner] == "" {
		s.refuse(at, "needs a ref or type tag with a token of eks, aws or kubernetes")
	}
	return schema.TypeSpec{Ref: fmt.Sprintf("/%s/v%s/schema.json#/%s", owner, dependencies[owner], fragment)}
}
