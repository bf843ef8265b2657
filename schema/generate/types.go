package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// tokenPrefix is pulumi-eks's, so that its state and its SDKs work with this plugin.
const tokenPrefix = "eks:index:"

// expression is a parsed type, such as map<plain<AccessEntry>>. A union's name is "|".
type expression struct {
	name      string
	arguments []expression
}

func parse(text string) expression {
	text = strings.TrimSpace(text)
	depth := 0
	for i, char := range text {
		switch {
		case char == '<':
			depth++
		case char == '>':
			depth--
		case char == '|' && depth == 0:
			return expression{"|", []expression{parse(text[:i]), parse(text[i+1:])}}
		}
	}
	if name, rest, generic := strings.Cut(text, "<"); generic && strings.HasSuffix(rest, ">") {
		return expression{name, []expression{parse(rest[:len(rest)-1])}}
	}
	return expression{name: text}
}

func (s *source) typeSpec(at string, e expression) schema.TypeSpec {
	var arguments []schema.TypeSpec
	for _, argument := range e.arguments {
		arguments = append(arguments, s.typeSpec(at, argument))
	}
	switch {
	case arguments == nil:
		return s.namedTypeSpec(at, e.name)
	case e.name == "|" && s.Types[e.arguments[1].name].Enum != nil:
		// A language with no unions takes the plain type.
		return schema.TypeSpec{Type: arguments[0].Type, OneOf: arguments}
	case e.name == "|":
		return schema.TypeSpec{OneOf: arguments}
	case e.name == "list":
		return schema.TypeSpec{Type: "array", Items: &arguments[0]}
	case e.name == "map":
		return schema.TypeSpec{Type: "object", AdditionalProperties: &arguments[0]}
	case e.name == "plain":
		arguments[0].Plain = true
	default:
		s.refuse(at, "%s takes no type argument", e.name)
	}
	return arguments[0]
}

func (s *source) namedTypeSpec(at, name string) schema.TypeSpec {
	_, isType := s.Types[name]
	_, isResource := s.Resources[name]
	switch {
	case slices.Contains([]string{"string", "integer", "boolean"}, name):
		return schema.TypeSpec{Type: name}
	case name == "any":
		return schema.TypeSpec{Ref: "pulumi.json#/Any"}
	case isType:
		return schema.TypeSpec{Ref: "#/types/" + tokenPrefix + name}
	case isResource:
		return schema.TypeSpec{Ref: "#/resources/" + tokenPrefix + name}
	case s.External[name] == "":
		s.refuse(at, "there is no type named %q", name)
	}
	owner, _, _ := strings.Cut(name, ".")
	ref := fmt.Sprintf("/%s/v%s/schema.json#/%s", owner, s.Package.Dependencies[owner], s.External[name])
	return schema.TypeSpec{Ref: ref}
}
