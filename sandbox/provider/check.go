package provider

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// DefaultsKey lists, in checked inputs, those that the provider made up.
const DefaultsKey = "__defaults"

// Checker collects what a provider would refuse before planning.
type Checker struct {
	Pkg      *schema.PackageSpec
	Lenient  bool
	Failures []string
}

func (k *Checker) fail(path, format string, args ...any) {
	k.Failures = append(k.Failures, strings.TrimPrefix(path, ".")+": "+fmt.Sprintf(format, args...))
}

// Object checks the fields of value, converting scalars in place as Terraform does.
func (k *Checker) Object(
	path string, properties map[string]schema.PropertySpec, required []string, value props.Object,
) {
	for _, key := range required {
		if value[key] == nil {
			k.fail(path+"."+key, "Missing required argument")
		}
	}
	for _, key := range props.SortedKeys(value) {
		if property, ok := properties[key]; ok {
			value[key] = k.value(path+"."+key, property.TypeSpec, value[key])
		} else if !strings.HasPrefix(key, "__") && !k.Lenient {
			k.fail(path+"."+key, "Invalid or unknown key")
		}
	}
}

func (k *Checker) value(path string, t schema.TypeSpec, value any) any {
	block, isBlock := schemas.Object(k.Pkg, t)
	fields := props.AsObject(value)
	items, isList := value.([]any)
	switch {
	case value == props.Unknown || t.Type == "" && !isBlock:
	case isBlock && fields != nil:
		k.Object(path, block.Properties, block.Required, fields)
	case t.AdditionalProperties != nil && fields != nil:
		for key := range fields {
			fields[key] = k.value(path+"."+key, *t.AdditionalProperties, fields[key])
		}
	case t.Items != nil && isList:
		for i := range items {
			items[i] = k.value(path+"."+strconv.Itoa(i), *t.Items, items[i])
		}
	default:
		converted, ok := Scalar(t.Type, value)
		if !ok {
			k.fail(path, "Incorrect attribute value type: %T", value)
		}
		return converted
	}
	return value
}

// Scalar converts between strings, numbers and booleans.
func Scalar(schemaType string, value any) (any, bool) {
	var text string
	switch v := value.(type) {
	case string, bool:
		text = fmt.Sprint(v)
	case float64:
		text = strconv.FormatFloat(v, 'f', -1, 64)
	default:
		return value, false
	}
	switch schemaType {
	case "boolean":
		return text == "true", text == "true" || text == "false"
	case "integer", "number":
		number, err := strconv.ParseFloat(text, 64)
		return number, err == nil && (schemaType == "number" || !strings.Contains(text, "."))
	default:
		return text, schemaType == "string"
	}
}

// Check returns what the provider refuses in inputs.
func Check(p store.Provider, kind kinds.Kind, inputs props.Object) []string {
	k, b, spec := Checker{Pkg: SchemaOf(p, kind.Pkg()), Lenient: p.Lenient}, behaviourOf(p, kind), SpecOf(p, kind)
	k.Object("", spec.InputProperties, spec.RequiredInputs, inputs)
	for _, path := range props.SortedKeys(b.Patterns) {
		for _, value := range inputs.All(path) {
			if value != props.Unknown && !b.Patterns[path].MatchString(fmt.Sprint(value)) {
				k.fail(path, "expected a value that matches %s, got %v", b.Patterns[path], value)
			}
		}
	}
	for _, pair := range append([][2]string{{b.AutoName, b.AutoName + "Prefix"}}, b.Conflicts...) {
		first, second := inputs.Get(pair[0]), inputs.Get(pair[1])
		if first != nil && second != nil && first != props.Unknown && second != props.Unknown {
			k.fail(pair[0], "conflicts with %s", pair[1])
		}
	}
	for _, paths := range b.ExactlyOne {
		given := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return inputs.Get(path) == nil })
		if inputs.HasBlockOf(paths[0]) && len(given) != 1 {
			k.fail(paths[0], "exactly one of %v must be specified", paths)
		}
	}
	return k.Failures
}

// AutoName gives a resource its earlier generated name, or a new one.
func AutoName(kind kinds.Kind, logicalName string, seed []byte, olds, inputs props.Object) error {
	path := Behaviours[kind].AutoName
	inputs.Set(DefaultsKey, []string{})
	if path == "" || !inputs.HasBlockOf(path) && inputs.Get("metadata") != nil {
		return nil
	}
	if inputs.Get(path) != nil || inputs.Has(path+"Prefix") {
		return nil
	}
	name := olds.Str(path)
	if name == "" || olds[DefaultsKey] != nil && !slices.Contains(olds.Strs(DefaultsKey), path) {
		var err error
		if name, err = resource.NewUniqueName(seed, logicalName+"-", 7, 0, nil); err != nil {
			return err
		}
	}
	inputs.Assign(props.Object{path: name, DefaultsKey: []string{path}})
	return nil
}
