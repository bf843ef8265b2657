package sandbox

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// defaultsKey lists, in checked inputs, those that the provider made up.
const defaultsKey = "__defaults"

// checker collects what a provider would refuse before planning.
type checker struct {
	pkg      *schema.PackageSpec
	lenient  bool
	failures []string
}

func (k *checker) fail(path, format string, args ...any) {
	k.failures = append(k.failures, strings.TrimPrefix(path, ".")+": "+fmt.Sprintf(format, args...))
}

// object checks the fields of value, converting scalars in place as Terraform does.
func (k *checker) object(path string, properties map[string]schema.PropertySpec, required []string, value Object) {
	for _, key := range required {
		if value[key] == nil {
			k.fail(path+"."+key, "Missing required argument")
		}
	}
	for _, key := range sortedKeys(value) {
		if property, ok := properties[key]; ok {
			value[key] = k.value(path+"."+key, property.TypeSpec, value[key])
		} else if !strings.HasPrefix(key, "__") && !k.lenient {
			k.fail(path+"."+key, "Invalid or unknown key")
		}
	}
}

func (k *checker) value(path string, t schema.TypeSpec, value any) any {
	block, isBlock := schemas.Object(k.pkg, t)
	fields := asObject(value)
	items, isList := value.([]any)
	switch {
	case value == unknown || t.Type == "" && !isBlock:
	case isBlock && fields != nil:
		k.object(path, block.Properties, block.Required, fields)
	case t.AdditionalProperties != nil && fields != nil:
		for key := range fields {
			fields[key] = k.value(path+"."+key, *t.AdditionalProperties, fields[key])
		}
	case t.Items != nil && isList:
		for i := range items {
			items[i] = k.value(path+"."+strconv.Itoa(i), *t.Items, items[i])
		}
	default:
		converted, ok := scalar(t.Type, value)
		if !ok {
			k.fail(path, "Incorrect attribute value type: %T", value)
		}
		return converted
	}
	return value
}

// scalar converts between strings, numbers and booleans.
func scalar(schemaType string, value any) (any, bool) {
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

// check returns what the provider refuses in inputs.
func (p Provider) check(kind Kind, inputs Object) []string {
	k, b, spec := checker{pkg: p.schemaOf(kind.pkg()), lenient: p.lenient}, p.behaviour(kind), p.resource(kind)
	k.object("", spec.InputProperties, spec.RequiredInputs, inputs)
	for _, path := range sortedKeys(b.patterns) {
		for _, value := range inputs.All(path) {
			if value != unknown && !b.patterns[path].MatchString(fmt.Sprint(value)) {
				k.fail(path, "expected a value that matches %s, got %v", b.patterns[path], value)
			}
		}
	}
	for _, pair := range append([][2]string{{b.autoName, b.autoName + "Prefix"}}, b.conflicts...) {
		first, second := inputs.Get(pair[0]), inputs.Get(pair[1])
		if first != nil && second != nil && first != unknown && second != unknown {
			k.fail(pair[0], "conflicts with %s", pair[1])
		}
	}
	for _, paths := range b.exactlyOne {
		given := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return inputs.Get(path) == nil })
		if inputs.hasBlockOf(paths[0]) && len(given) != 1 {
			k.fail(paths[0], "exactly one of %v must be specified", paths)
		}
	}
	return k.failures
}

// hasBlockOf tells whether the block that would hold path is present and known.
func (o Object) hasBlockOf(path string) bool {
	at := strings.LastIndex(path, ".")
	return at < 0 || o.Obj(path[:at]) != nil
}

// autoName gives a resource its earlier generated name, or a new one.
func autoName(kind Kind, logicalName string, seed []byte, olds, inputs Object) error {
	path := behaviours[kind].autoName
	inputs.Set(defaultsKey, []string{})
	if path == "" || !inputs.hasBlockOf(path) && inputs.Get("metadata") != nil {
		return nil
	}
	if inputs.Get(path) != nil || inputs.Has(path+"Prefix") {
		return nil
	}
	name := olds.Str(path)
	if name == "" || olds[defaultsKey] != nil && !slices.Contains(olds.Strs(defaultsKey), path) {
		var err error
		if name, err = resource.NewUniqueName(seed, logicalName+"-", 7, 0, nil); err != nil {
			return err
		}
	}
	inputs.assign(Object{path: name, defaultsKey: []string{path}})
	return nil
}
