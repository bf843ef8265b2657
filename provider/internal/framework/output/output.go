// Package output hands Values to the Pulumi SDK, with their secrecy, their dependencies and whether they are known.
// An absent Value becomes a nil input, which the SDK leaves out.
package output

import (
	"context"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// StringInput fits both a required and an optional argument. So do IntInput and BoolInput.
type StringInput interface {
	pulumi.StringInput
	pulumi.StringPtrInput
}

// IntInput is like StringInput.
type IntInput interface {
	pulumi.IntInput
	pulumi.IntPtrInput
}

// BoolInput is like StringInput.
type BoolInput interface {
	pulumi.BoolInput
	pulumi.BoolPtrInput
}

// String converts text.
func String[T ~string](v input.Value[T]) StringInput {
	return plainOr[StringInput](pulumi.String(v.V), input.Text(v))
}

// Int converts a number.
func Int(v input.Value[int]) IntInput { return plainOr[IntInput](pulumi.Int(v.V), v) }

// Bool converts a switch.
func Bool(v input.Value[bool]) BoolInput { return plainOr[BoolInput](pulumi.Bool(v.V), v) }

// Strings converts a list of text.
func Strings(v input.Value[[]string]) pulumi.StringArrayInput {
	return plainOr[pulumi.StringArrayInput](pulumi.ToStringArray(v.V), v)
}

// StringMap converts tags or labels.
func StringMap(v input.Value[map[string]string]) pulumi.StringMapInput {
	return plainOr[pulumi.StringMapInput](pulumi.ToStringMap(v.V), v)
}

// As converts a value of one of an SDK's plain types, such as []eks.NodeGroupTaint, to the input type I.
func As[I any, T any](v input.Value[T]) I {
	var none I
	if v.Absent() {
		return none
	}
	var carrier pulumi.Output
	if v.Unknown {
		carrier = pulumi.UnsafeUnknownOutput(resources(v.Deps...))
	} else {
		known := pulumi.Bool(true).ToBoolOutput()
		carrier = pulumi.OutputWithDependencies(context.Background(), known, resources(v.Deps...)...)
	}
	converted := carrier.ApplyT(func(any) T { return v.V })
	if v.Secret {
		converted = pulumi.ToSecret(converted)
	}
	return converted.(I)
}

// plainOr spares the goroutines of an Output where there is nothing for one to carry.
func plainOr[I any, T any](plain I, v input.Value[T]) I {
	if v.Known() && !v.Deferred() {
		return plain
	}
	return As[I](v)
}

// Block includes a nested block of arguments only when a condition holds.
func Block[I any](include bool, block I) I {
	if !include {
		var none I
		return none
	}
	return block
}

// Present leaves out of a block of arguments those that are absent.
func Present(arguments pulumi.Map) pulumi.Map {
	present := pulumi.Map{}
	for name, argument := range arguments {
		if argument != nil {
			present[name] = argument
		}
	}
	return present
}
