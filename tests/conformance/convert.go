//go:build conformance

package conformance

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

var pulumiAWS = sync.OnceValue(func() *schema.PackageSpec { return new(schemas.AWS(release())) })

// release is the pulumi-aws that SANDBOX_AWS names, and that the provider in CONFORMANCE_TOOLS must be inside of.
func release() string {
	release, err := harness.AWSRelease()
	if err != nil {
		panic(err)
	}
	return release
}

// OnV7 reports whether that is a release of v7.
func OnV7() bool { return schemas.IsV7(release()) }

// bridgeOnly lists the inputs that the bridge, or a patch of pulumi-aws, adds to the provider's.
var bridgeOnly = map[string]bool{"__defaults": true, "__internal": true, "defaultAddonsToRemoves": true}

// terraform renames a Pulumi value. A property that the provider lacks stays, for its validation to refuse.
func (s *shape) terraform(value any) any {
	if s == nil || value == nil {
		return value
	}
	fields, isObject := value.(object)
	items, isList := value.([]any)
	switch {
	case s.isSequence() && isObject:
		// The bridge unwraps a block that can appear only once.
		return []any{s.item.terraform(value)}
	case s.isSequence() && isList && !s.block && s.item.kind == "object":
		return mapItems(items, func(item any) any { return s.item.complete(s.item.terraform(item)) })
	case s.isSequence() && isList:
		return mapItems(items, s.item.terraform)
	case s.kind == "object" && isObject:
		renamed := object{}
		for property, content := range fields {
			if name, field := s.field(property); !bridgeOnly[property] {
				renamed[name] = field.terraform(content)
			}
		}
		return renamed
	}
	return value
}

// complete gives an object in an attribute the fields that it leaves out. Only Terraform's language demands them.
func (s *shape) complete(value any) any {
	fields := value.(object)
	for name := range s.fields {
		if _, given := fields[name]; !given {
			fields[name] = nil
		}
	}
	return fields
}

func mapItems(items []any, convert func(any) any) []any {
	converted := make([]any, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

var escapeTemplate = strings.NewReplacer("${", "$${", "%{", "%%{").Replace

// literal keeps OpenTofu from evaluating the strings of a configuration.
func literal(value any) any {
	switch value := value.(type) {
	case string:
		return escapeTemplate(value)
	case []any:
		return mapItems(value, literal)
	case object:
		escaped := object{}
		for key, content := range value {
			escaped[escapeTemplate(key)] = literal(content)
		}
		return escaped
	}
	return value
}

// configuration is the body of a declaration with these Pulumi inputs.
func (s *shape) configuration(inputs object) object { return literal(s.terraform(inputs)).(object) }

// traversal spells a path of ignoreChanges as ignore_changes does, with an index after each block.
func (s *shape) traversal(text string) (string, error) {
	path, err := resource.ParsePropertyPath(text)
	var spelled string
	for _, step := range path {
		if s != nil && s.isSequence() {
			index, _ := step.(int)
			if spelled, s = fmt.Sprintf("%s[%d]", spelled, index), s.item; step == index {
				continue
			}
		}
		if s == nil {
			return "", fmt.Errorf("the provider has no attribute %s", text)
		}
		if key := fmt.Sprint(step); s.kind == "map" {
			spelled += "[" + strconv.Quote(key) + "]"
		} else {
			key, s = s.field(key)
			spelled += "." + key
		}
	}
	return strings.TrimPrefix(spelled, "."), err
}

// pulumi renames the provider's object as the bridge would. Properties that it does not have are left out.
func (s *shape) pulumi(properties map[string]schema.PropertySpec, value any) object {
	fields, _ := value.(object)
	renamed := object{}
	for property, spec := range properties {
		if name, field := s.field(property); field != nil {
			if content := field.pulumiValue(spec.TypeSpec, fields[name]); content != nil {
				renamed[property] = content
			}
		}
	}
	return renamed
}

func (s *shape) pulumiValue(t schema.TypeSpec, value any) any {
	items, isList := value.([]any)
	block, isBlock := schemas.Object(pulumiAWS(), t)
	switch text, isText := value.(string); {
	case value == nil, isList && t.Items == nil && len(items) == 0, t.Type == "boolean" && isText && text == "":
		return nil
	case isList && t.Items != nil:
		return mapItems(items, func(item any) any { return s.item.pulumiValue(*t.Items, item) })
	case isList:
		return s.item.pulumiValue(t, items[0])
	case isBlock:
		return s.pulumi(block.Properties, value)
	case t.Type == "boolean" && isText:
		// The provider keeps a flag that may be unset as a string.
		return text == "true"
	}
	return value
}

// state lays what a resource has recorded over the plan that created it, which has the provider's defaults.
// What AWS would fill in, and neither has, is empty: left null it would show as a change.
func (s *shape) state(planned, recorded any) any {
	value := recorded
	if value == nil {
		value = planned
	}
	switch {
	case value == nil && (s.computed || s.block):
		zeros := object{"string": "", "number": 0, "bool": false, "map": object{}, "list": []any{}, "set": []any{}}
		return zeros[s.kind]
	case value == nil:
		return nil
	case s.kind == "object":
		below, _ := planned.(object)
		above, _ := recorded.(object)
		merged := object{}
		for name, field := range s.fields {
			merged[name] = field.state(below[name], above[name])
		}
		return merged
	case s.isSequence() && s.item.kind == "object":
		below, _ := planned.([]any)
		merged := []any{}
		for i, item := range value.([]any) {
			var same any
			if s.kind == "list" && i < len(below) {
				same = below[i]
			}
			merged = append(merged, s.item.state(same, item))
		}
		return merged
	}
	return value
}
