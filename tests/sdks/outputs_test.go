//go:build sdks

package sdks

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	pschema "github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/schema"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

func ownSchema(t *testing.T) (spec pschema.PackageSpec) {
	t.Helper()
	must(t, json.Unmarshal([]byte(schema.JSON), &spec))
	return spec
}

func servedComponents(t *testing.T) map[string]pschema.ResourceSpec {
	t.Helper()
	all := ownSchema(t).Resources
	maps.DeleteFunc(all, func(_ string, component pschema.ResourceSpec) bool {
		return component.DeprecationMessage != ""
	})
	return all
}

// TestOutputsMatchSchema deploys every component's usage example, and clusters that have the outputs which those lack.
func TestOutputsMatchSchema(t *testing.T) {
	t.Parallel()
	programs := map[string]string{"optional outputs": read(t, "testdata/outputs.yaml")}
	for token, component := range servedComponents(t) {
		programs[token] = regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(component.Description)[1]
	}
	for name, program := range programs {
		t.Run(name, func(t *testing.T) {
			h := harness.New(t, harness.Options{})
			h.Up(program)
			h.RequireNone("nodes would not join", h.Cloud.Stranded())
			requireOutputsMatchSchema(t, h)
		})
	}
}

// requireOutputsMatchSchema checks every component in the state: nothing undeclared, nothing required missing, and
// each value of its declared type. Some SDKs fail on any of the three.
func requireOutputsMatchSchema(t *testing.T, h *harness.T) {
	t.Helper()
	v := validator{t, ownSchema(t).Types}
	maps.Copy(v.types, schemas.AWS(schemas.AWS7).Types)
	components, checked := servedComponents(t), 0
	for _, state := range h.State().Resources {
		if component, ours := components[string(state.Type)]; ours {
			delete(state.Outputs, "__result") // Only the state has it: no SDK is handed it.
			v.object(state.URN.Name(), state.Outputs, component.ObjectTypeSpec)
			checked++
		}
	}
	if checked == 0 {
		t.Error("the state has no component")
	}
}

type validator struct {
	t     *testing.T
	types map[string]pschema.ComplexTypeSpec
}

func (v validator) object(path string, values map[string]any, declared pschema.ObjectTypeSpec) {
	for _, name := range declared.Required {
		if values[name] == nil {
			v.t.Errorf("%s.%s is required by the schema, and missing", path, name)
		}
	}
	for name, value := range values {
		if property, found := declared.Properties[name]; !found {
			v.t.Errorf("%s.%s is not in the schema", path, name)
		} else if value != nil {
			v.value(path+"."+name, value, property.TypeSpec)
		}
	}
}

func (v validator) value(path string, value any, declared pschema.TypeSpec) {
	_, target, _ := strings.Cut(declared.Ref, "#/")
	target, _ = url.PathUnescape(target)
	named := v.types[strings.TrimPrefix(target, "types/")]
	fits := false
	switch value := value.(type) {
	case string:
		isValue := func(e pschema.EnumValueSpec) bool { return e.Value == value }
		fits = declared.Type == "string" || slices.ContainsFunc(named.Enum, isValue)
	case bool:
		fits = declared.Type == "boolean"
	case float64:
		fits = declared.Type == "integer"
	case []any:
		if fits = declared.Items != nil; fits {
			for i, item := range value {
				v.value(fmt.Sprintf("%s[%d]", path, i), item, *declared.Items)
			}
		}
	case map[string]any:
		fits = v.mapping(path, value, declared, target)
	}
	if !fits && target != "Any" {
		v.t.Errorf("%s is %v, but the schema has %s%s", path, value, declared.Type, declared.Ref)
	}
}

// mapping checks a reference, a map or an object, and reports whether the schema asks for that kind of thing.
func (v validator) mapping(path string, value map[string]any, declared pschema.TypeSpec, target string) bool {
	if value[sig.Key] == sig.ResourceReference {
		actual := string(resource.URN(fmt.Sprint(value["urn"])).Type())
		provided, isProvider := strings.CutPrefix(actual, "pulumi:providers:")
		wantsProvider := target == "provider" && strings.HasPrefix(declared.Ref, "/"+provided+"/")
		return target == "resources/"+actual || isProvider && wantsProvider
	}
	if declared.AdditionalProperties != nil {
		for key, entry := range value {
			v.value(path+"."+key, entry, *declared.AdditionalProperties)
		}
		return true
	}
	named, isObject := v.types[strings.TrimPrefix(target, "types/")]
	if isObject {
		v.object(path, value, named.ObjectTypeSpec)
	}
	return isObject
}
