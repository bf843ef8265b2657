package input

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

// setScalar accepts what YAML and stack configuration make of a value: "3" for 3, true for "true".
// Its errors never hold the value, which may be secret.
func setScalar(v property.Value, target reflect.Value, field Field) error {
	text, ok := scalarText(v)
	if len(text) > maxText {
		return fmt.Errorf("is longer than %d bytes; shorten it", maxText)
	}
	trimmed := strings.TrimSpace(text)
	switch target.Kind() {
	case reflect.Bool:
		if !strings.EqualFold(trimmed, "true") && !strings.EqualFold(trimmed, "false") {
			return errors.New("must be true or false")
		}
		target.SetBool(strings.EqualFold(trimmed, "true"))
	case reflect.Int:
		number, err := strconv.ParseInt(trimmed, 10, 32)
		if err != nil {
			return errors.New("must be a whole number, with no unit")
		}
		target.SetInt(number)
	case reflect.Float64:
		if math.IsInf(v.AsNumber(), 0) || math.IsNaN(v.AsNumber()) {
			return errors.New("must be a finite number")
		}
		target.SetFloat(v.AsNumber())
	default:
		if !ok {
			return fmt.Errorf("must be text, not %s", describe(v))
		}
		if !field.Verbatim {
			text = trimmed
		}
		return setText(text, target, field)
	}
	return nil
}

func setText(text string, target reflect.Value, field Field) error {
	switch {
	case text == "":
	case target.Type() == reflect.TypeFor[Version]():
		version, err := parseVersion(text)
		if err != nil {
			return err
		}
		text = string(version)
	case len(field.Enum) > 0:
		i := slices.IndexFunc(field.Enum, func(allowed string) bool { return sameName(allowed, text) })
		mayBeNew := field.Growing && enumPattern.MatchString(text) && Misspelt(text, field.Enum) == ""
		if i >= 0 {
			text = field.Enum[i]
		} else if !mayBeNew {
			return fmt.Errorf("must be one of %s", strings.Join(field.Enum, ", "))
		}
	}
	target.SetString(text)
	return nil
}

func scalarText(v property.Value) (string, bool) {
	switch {
	case v.IsString():
		return v.AsString(), true
	case v.IsNumber():
		return strconv.FormatFloat(v.AsNumber(), 'f', -1, 64), true
	case v.IsBool():
		return strconv.FormatBool(v.AsBool()), true
	}
	return "", false
}

func describe(v property.Value) string {
	switch {
	case v.IsString():
		return "text"
	case v.IsNumber():
		return "a number"
	case v.IsBool():
		return "true or false"
	case v.IsArray():
		return "a list"
	case v.IsMap():
		return "an object"
	case v.IsResourceReference():
		return "a resource"
	}
	return "a file or an archive"
}
