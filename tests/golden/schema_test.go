package golden_test

import (
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"

	pulumischema "github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/schema"
	"github.com/pulumieksgo/pulumi-eks-go/tests/golden/probe"
)

// leftOut are in the schema only so that constructing one can say what to use.
var leftOut = []string{"NodeGroup", "ClusterCreationRoleProvider"}

// alwaysRefused is the one input that no working program can have.
const alwaysRefused = "creationRoleProvider"

// opaque objects are not walked into: a cluster's own output, and metadata that goes to Kubernetes whole.
var opaque = []string{"CoreData", "ObjectMeta"}

// shapes holds the properties of each component and object type, by short name.
type shapes struct {
	components []string
	properties map[string]map[string]pulumischema.PropertySpec
}

func readShapes(t *testing.T) shapes {
	t.Helper()
	var ours pulumischema.PackageSpec
	if err := json.Unmarshal([]byte(schema.JSON), &ours); err != nil {
		t.Fatal(err)
	}
	s := shapes{properties: map[string]map[string]pulumischema.PropertySpec{}}
	for _, types := range []map[string]pulumischema.ComplexTypeSpec{schemas.AWS(schemas.AWS7).Types, ours.Types} {
		for token, spec := range types {
			s.properties[sandbox.Kind(token).Short()] = spec.Properties
		}
	}
	for _, token := range slices.Sorted(maps.Keys(ours.Resources)) {
		if name := sandbox.Kind(token).Short(); ours.Resources[token].IsComponent && !slices.Contains(leftOut, name) {
			s.components, s.properties[name] = append(s.components, name), ours.Resources[token].InputProperties
		}
	}
	return s
}

// objectsIn names the object type in a property, if there is one, and finds the objects in a value of it.
func (s shapes) objectsIn(spec pulumischema.TypeSpec, value any) (shape string, objects []map[string]any) {
	var inner pulumischema.TypeSpec
	var values []any
	fields, _ := value.(map[string]any)
	switch {
	case len(spec.OneOf) > 0:
		inner, values = spec.OneOf[len(spec.OneOf)-1], []any{value}
	case spec.Items != nil:
		inner = *spec.Items
		values, _ = value.([]any)
	case spec.AdditionalProperties != nil:
		inner, values = *spec.AdditionalProperties, slices.Collect(maps.Values(fields))
	default:
		token, _ := url.PathUnescape(spec.Ref)
		shape = sandbox.Kind(token).Short()
		if !strings.Contains(token, "#/types/") || len(s.properties[shape]) == 0 || slices.Contains(opaque, shape) {
			return "", nil
		}
		if fields != nil {
			objects = append(objects, fields)
		}
		return shape, objects
	}
	shape, _ = s.objectsIn(inner, nil)
	for _, value := range values {
		_, found := s.objectsIn(inner, value)
		objects = append(objects, found...)
	}
	return shape, objects
}

// sameOptions are the types that one piece of code reads for a component and for a Cluster's part alike.
var sameOptions = map[string]string{"ClusterNodeGroupOptions": "NodeGroupV2", "VpcCniOptions": "VpcCniAddon"}

func TestProgramsUseEveryInput(t *testing.T) {
	s := readShapes(t)
	used := map[string]bool{}
	name := func(shape, property string) string {
		if same, ok := sameOptions[shape]; ok {
			shape = same
		}
		return shape + "." + property
	}
	var use func(shape string, object map[string]any)
	use = func(shape string, object map[string]any) {
		for property, value := range object {
			used[name(shape, property)] = true
			inner, objects := s.objectsIn(s.properties[shape][property].TypeSpec, value)
			for _, object := range objects {
				use(inner, object)
			}
		}
	}
	for _, file := range programs(t) {
		var program struct{ Resources probe.Program }
		if err := yaml.Unmarshal(read(t, file), &program); err != nil {
			t.Fatal(err)
		}
		for _, declared := range program.Resources {
			if component, ours := strings.CutPrefix(declared.Type, "eks:"); ours {
				use(component, declared.Properties)
			}
		}
	}

	var require func(shape string)
	require = func(shape string) {
		for property, spec := range s.properties[shape] {
			if inner, _ := s.objectsIn(spec.TypeSpec, nil); used[name(shape, property)] {
				require(inner)
			} else if property != alwaysRefused {
				t.Errorf("no program in testdata uses %s.%s", shape, property)
			}
		}
	}
	for _, component := range s.components {
		require(component)
	}
}
