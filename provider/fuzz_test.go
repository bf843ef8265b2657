package provider

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// echo is a cloud that accepts every resource and knows nothing, which leaves the components' own code to fail.
type echo struct{}

func (echo) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	return args.Name, args.Inputs, nil
}

func (echo) Call(pulumi.MockCallArgs) (resource.PropertyMap, error) {
	return resource.PropertyMap{}, nil
}

func requireNoPanic(t *testing.T, token string, inputs property.Map) {
	t.Helper()
	err := pulumi.RunErr(func(ctx *pulumi.Context) error {
		scope := component.NewScope("fuzz", component.Request{Ctx: ctx, Run: new(component.Run), Type: token, Options: pulumi.Composite()})
		components[token].construct(scope, inputs)
		return scope.Err()
	}, pulumi.WithMocks("project", "stack", echo{}), func(info *pulumi.RunInfo) { info.DryRun = true })
	require.NotErrorIs(t, err, component.ErrBug, "%s with %#v", token, inputs)
}

func FuzzInputs(f *testing.F) {
	f.Add(`{"version": 1.3, "fargate": {"selectors": [null]}, "storageClasses": "gp3", "nodeGroupOptions": {"taints": {"": {}}}}`)
	f.Add(`{"clusterName": "c", "instanceTypes": [], "launchTemplate": {"version": "$latest"}, "tags": [{"a": 1}], "addonName": "x"}`)
	f.Add(`{"cluster": {"cluster": 1}, "accessEntries": {"a": {"principalArn": ":", "accessPolicies": {"b": 2}}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		var plain map[string]any
		if json.Unmarshal([]byte(text), &plain) != nil {
			t.Skip()
		}
		for token := range components {
			requireNoPanic(t, token, resource.FromResourcePropertyMap(resource.NewPropertyMapFromMap(plain)))
		}
	})
}

// Byte-level fuzzing seldom finds a property's name, and never makes an unknown. This follows the argument structs.
func TestArbitraryInputsNeverPanic(t *testing.T) {
	for token, definition := range components {
		random := rand.New(rand.NewPCG(1, uint64(len(token))))
		for range 150 {
			inputs := arbitraryObject(random, definition.args, 3)
			if _, takesName := definition.args.FieldByName("ClusterName"); takesName {
				inputs = inputs.Delete("cluster").Set("clusterName", property.New("c"))
			}
			requireNoPanic(t, token, inputs)
		}
	}
}

func arbitraryObject(random *rand.Rand, structType reflect.Type, optional int) (object property.Map) {
	fields := input.Fields(structType)
	for _, field := range fields {
		if field.Required || random.IntN(len(fields)) < optional {
			object = object.Set(field.Name, arbitrary(random, field.Type, field))
		}
	}
	return object
}

func arbitrary(random *rand.Rand, valueType reflect.Type, field input.Field) property.Value {
	if valueType.Kind() == reflect.Struct {
		if content, wrapped := valueType.FieldByName("V"); wrapped {
			return arbitrary(random, content.Type, field).WithSecret(random.IntN(10) == 0)
		}
		if _, union := valueType.FieldByName("Simple"); union {
			return arbitrary(random, valueType.Field(random.IntN(2)).Type, field)
		}
	}
	texts := field.Enum
	if len(texts) == 0 {
		texts = []string{"", " ", "a", "1.33", "$Latest", "NoSchedule", "arn:aws:iam::111122223333:role/a", "{}", "é\n'"}
	}
	switch kind := valueType.Kind(); {
	case random.IntN(5) == 0 || valueType == reflect.TypeFor[input.Ref]():
		return property.New(property.Computed)
	case kind == reflect.Struct:
		return property.New(arbitraryObject(random, valueType, 2))
	case kind == reflect.Slice:
		items := make([]property.Value, random.IntN(3))
		for i := range items {
			items[i] = arbitrary(random, valueType.Elem(), field)
		}
		return property.New(items)
	case kind == reflect.Map:
		return property.New(property.Map{}.Set(texts[random.IntN(len(texts))], arbitrary(random, valueType.Elem(), field)))
	case kind == reflect.Bool:
		return property.New(random.IntN(2) == 0)
	case kind == reflect.Int:
		return property.New(float64(random.IntN(200) - 5))
	}
	return property.New(texts[random.IntN(len(texts))])
}
