package output

import (
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// Encode is the inverse of input.Decode: it turns a struct of Values into properties.
// An unknown or secret field leaves its neighbours as they are.
func Encode(structValue any) pulumi.Map {
	source := reflect.ValueOf(structValue)
	properties := pulumi.Map{}
	for _, field := range input.Fields(source.Type()) {
		if encoded := encode(field.In(source), input.Meta{Given: true}); encoded != nil {
			properties[field.Name] = encoded
		}
	}
	return properties
}

func encode(source reflect.Value, meta input.Meta) pulumi.Input {
	if own, content, wrapped := input.Unwrap(source); wrapped {
		source, meta = content, own
	}
	if meta.Absent() {
		return nil
	}
	if ref, ok := source.Interface().(input.Ref); ok {
		return As[pulumi.Input](input.Value[pulumi.Resource]{V: reference(ref), Meta: meta})
	}
	// Where the items are Values, they say for themselves what is unknown or secret.
	shapeKnown := !meta.Unknown || !source.IsZero()
	switch kind := source.Kind(); {
	case kind == reflect.Struct && meta.Given && shapeKnown:
		return Encode(source.Interface())
	case kind == reflect.Slice && source.Type().Elem().Kind() == reflect.Struct && shapeKnown:
		items := make(pulumi.Array, source.Len())
		for i := range items {
			items[i] = encode(source.Index(i), input.Meta{Given: true})
		}
		return items
	case kind == reflect.Map && source.Type().Elem().Kind() == reflect.Struct && shapeKnown:
		entries := pulumi.Map{}
		for key, entry := range source.Seq2() {
			entries[key.String()] = encode(entry, input.Meta{Given: true})
		}
		if meta.Secret {
			// The keys are no Values, and cannot say so for themselves.
			return pulumi.ToSecret(entries)
		}
		return entries
	}
	return As[pulumi.Input](input.Value[any]{V: source.Interface(), Meta: meta})
}
