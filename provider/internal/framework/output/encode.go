package output

import (
	"reflect"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Encode is the inverse of input.Decode: it turns a struct of Values into properties.
// An unknown or secret field leaves its neighbours as they are.
func Encode(structValue any) pulumi.Map { return encoder{}.object(structValue) }

// EncodeForPlan is Encode, but a reference whose ID is unknown is unknown as a whole.
func EncodeForPlan(structValue any) pulumi.Map { return encoder{forPlan: true}.object(structValue) }

type encoder struct{ forPlan bool }

func (e encoder) object(structValue any) pulumi.Map {
	source := reflect.ValueOf(structValue)
	properties := pulumi.Map{}
	for _, field := range input.Fields(source.Type()) {
		if items := knownItems(field, source); items != nil {
			properties[field.Name] = items
		} else if encoded := e.value(field.In(source), input.Meta{Given: true}); encoded != nil {
			properties[field.Name] = encoded
		}
	}
	return properties
}

// knownItems is nil unless a field is itemwise, and has both known and unknown items.
func knownItems(field input.Field, source reflect.Value) (items pulumi.Array) {
	if !field.Itemwise {
		return nil
	}
	list := field.In(source).Interface().(input.Value[[]string])
	if !list.Unknown || !slices.ContainsFunc(input.Items(list), input.Value[string].Known) {
		return nil
	}
	for _, item := range input.Items(list) {
		items = append(items, As[pulumi.Input](item))
	}
	return items
}

func (e encoder) value(source reflect.Value, meta input.Meta) pulumi.Input {
	if own, content, wrapped := input.Unwrap(source); wrapped {
		source, meta = content, own
	}
	if meta.Absent() {
		return nil
	}
	if ref, ok := source.Interface().(input.Ref); ok {
		// The engine gives a provider that it has yet to create a stand-in for an ID.
		isPending := ref.ID.Unknown || ref.ID.V == plugin.UnknownStringValue
		meta.Unknown = meta.Unknown || e.forPlan && isPending
		return As[pulumi.Input](input.Value[pulumi.Resource]{V: reference(ref), Meta: meta})
	}
	// Where the items are Values, they say for themselves what is unknown or secret.
	shapeKnown := !meta.Unknown || !source.IsZero()
	switch kind := source.Kind(); {
	case kind == reflect.Struct && meta.Given && shapeKnown:
		return e.object(source.Interface())
	case kind == reflect.Slice && source.Type().Elem().Kind() == reflect.Struct && shapeKnown:
		items := make(pulumi.Array, source.Len())
		for i := range items {
			items[i] = e.value(source.Index(i), input.Meta{Given: true})
		}
		return items
	case kind == reflect.Map && source.Type().Elem().Kind() == reflect.Struct && shapeKnown:
		entries := pulumi.Map{}
		for key, entry := range source.Seq2() {
			entries[key.String()] = e.value(entry, input.Meta{Given: true})
		}
		if meta.Secret {
			// The keys are no Values, and cannot say so for themselves.
			return pulumi.ToSecret(entries)
		}
		return entries
	}
	return As[pulumi.Input](input.Value[any]{V: source.Interface(), Meta: meta})
}

// Property hands back to the SDK a value that came from the engine, and that holds no resource and no unknown.
func Property(v property.Value) pulumi.Input {
	if !v.IsMap() {
		return As[pulumi.Input](input.Read[input.Value[any]](v))
	}
	entries := pulumi.Map{}
	for key, entry := range v.AsMap().All {
		entries[key] = Property(entry.WithSecret(entry.Secret() || v.Secret()))
	}
	return entries
}
