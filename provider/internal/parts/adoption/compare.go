package adoption

import (
	"maps"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Each comparison takes an input with its default applied. One that is still absent is left as AWS has it.

const fix = "; an adoption changes nothing, so make the program agree, and edit it after this update"

func mismatch[T any](asked input.Value[T], verb string, has T) input.Problems {
	if asked.Unknown {
		return input.Refusal.At(asked, "must be known before the update, to be compared with AWS; write it out")
	}
	// What differs from a secret may still be one.
	return input.Refusal.At(asked, "is "+verb+", and AWS has "+verb+fix, asked, input.Of(has, asked))
}

// Same compares a number or a switch.
func Same[T int | bool](asked input.Value[T], has T) input.Problems {
	if asked.Absent() || asked.Known() && asked.V == has {
		return nil
	}
	return mismatch(asked, "%v", has)
}

// SameText compares text.
func SameText[T ~string](asked input.Value[T], has string) input.Problems {
	if asked.Absent() || asked.Known() && asked.V == T(has) {
		return nil
	}
	return mismatch(asked, "%q", T(has))
}

// SameList compares a list whose order counts.
func SameList(asked input.Value[[]string], has []string) input.Problems {
	if asked.Absent() || asked.Known() && slices.Equal(asked.V, has) {
		return nil
	}
	return mismatch(asked, "%q", has)
}

// SameSet compares a list that AWS keeps as a set.
func SameSet(asked input.Value[[]string], has []string) input.Problems {
	distinct := func(items []string) []string { return slices.Compact(slices.Sorted(slices.Values(items))) }
	return SameList(input.Map(asked, distinct), distinct(has))
}

// SameMap compares tags or labels, of which an absent input asks for none.
func SameMap(asked input.Value[map[string]string], has map[string]string) (problems input.Problems) {
	if asked.Unknown {
		return mismatch(asked, "%q", has)
	}
	for _, key := range slices.Sorted(maps.Keys(has)) {
		if _, stated := asked.V[key]; !stated {
			problems.Refuse(asked, "lacks %q, which AWS has as %q"+fix, input.Of(key, asked), input.Of(has[key], asked))
		}
	}
	for _, key := range input.Keys(asked) {
		if value, exists := has[key]; exists {
			problems.Add(SameText(input.Value[string]{V: asked.V[key], Meta: asked.At(key)}, value))
		} else {
			problems.Refuse(asked.At(key), "is not in AWS"+fix)
		}
	}
	return problems
}

// Differs refuses an input whose content is not to be shown.
func Differs(asked input.Source, how string) input.Problems {
	return input.Refusal.At(asked, "%s"+fix, how)
}

// Later refuses those that were given of some inputs, which would create something or cannot be read from AWS.
func Later(inputs ...input.Source) (problems input.Problems) {
	for _, given := range inputs {
		if !input.Join(given).Unknown && !input.AnyWritten(given) {
			continue
		}
		problems.Refuse(given, "cannot be part of an adoption, which creates and changes nothing; "+
			"add it after this update")
	}
	return problems
}
