package provider

import (
	"errors"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	perrors "github.com/pulumi/pulumi/sdk/v3/go/pulumi/errors"
)

// withholdValues keeps the engine from printing the value at a refused path where that does harm: it crashes on a
// resource or an unknown, and shows a field of a secret object in the clear. It finds no value at a path in quotes.
func withholdValues(err error, inputs property.Map) error {
	if refused, ok := errors.AsType[*perrors.InputPropertiesError](err); ok {
		for i, problem := range refused.Errors {
			name := problem.PropertyPath[:strings.IndexAny(problem.PropertyPath+".", ".[")]
			if name == "" || unprintable(inputs.Get(name)) {
				refused.Errors[i].PropertyPath = "'" + problem.PropertyPath + "'"
			}
		}
	}
	return err
}

func unprintable(v property.Value) bool {
	switch {
	case v.Secret(), v.IsComputed(), v.IsResourceReference():
		return true
	case v.IsArray():
		return slices.ContainsFunc(v.AsArray().AsSlice(), unprintable)
	case v.IsMap():
		for _, field := range v.AsMap().All {
			if unprintable(field) {
				return true
			}
		}
	}
	return false
}
