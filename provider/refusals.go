package provider

import (
	"errors"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	perrors "github.com/pulumi/pulumi/sdk/v3/go/pulumi/errors"
)

// withholdValues keeps the engine from printing the value at a refused path where that does harm: it crashes on a
// resource or an unknown, shows a field of a secret object in the clear, and prints a script of any length whole.
// It finds no value at a path in quotes.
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

// maxPrinted is the longest text, and maxItems the longest list or map, that is worth showing.
const maxPrinted, maxItems = 500, 50

func unprintable(v property.Value) bool {
	switch {
	case v.Secret(), v.IsComputed(), v.IsResourceReference():
		return true
	case v.IsString():
		return len(v.AsString()) > maxPrinted
	case v.IsArray():
		return v.AsArray().Len() > maxItems || slices.ContainsFunc(v.AsArray().AsSlice(), unprintable)
	case v.IsMap():
		for key, field := range v.AsMap().All {
			if len(key) > maxPrinted || unprintable(field) {
				return true
			}
		}
		return v.AsMap().Len() > maxItems
	}
	return false
}
