package boot

import (
	"encoding/base64"
	"fmt"
	"maps"
	"math"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// table is a mapping of YAML, JSON or TOML. A whole number in one is an int64.
type table = map[string]any

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// A kind is the values that a setting takes.
type kind struct {
	want string
	// parse reads a flag's value as a document would have it, and returns nil if it cannot.
	parse func(string) any
	// is checks a value's type, which even one that is later overridden must have. holds, if set, checks the rest.
	is, holds func(any) bool
}

func (k kind) fits(value any) bool { return k.is(value) && (k.holds == nil || k.holds(value)) }

func (k kind) called(want string) kind {
	k.want = want
	return k
}

func isA[T any](value any) bool {
	_, ok := value.(T)
	return ok
}

func orNil[T any](value T, err error) any {
	if err != nil {
		return nil
	}
	return value
}

var (
	anything = kind{"a value", func(text string) any { return text }, func(any) bool { return true }, nil}
	text     = kind{"text", anything.parse, isA[string], nil}
	boolean  = kind{"true or false", func(text string) any { return orNil(strconv.ParseBool(text)) }, isA[bool], nil}
	mapping  = kind{want: "a table", is: isA[table]}
	list     = kind{want: "a list", is: isA[[]any]}
	texts    = listOf(text, "a list of texts")

	integer = kind{
		"a whole number", func(text string) any { return orNil(strconv.ParseInt(text, 0, 64)) }, isA[int64], nil,
	}
	integer32 = between(math.MinInt32, math.MaxInt32).called(integer.want)
	count     = atLeast(0)

	duration = spelled("a duration such as 90s", func(text string) bool { return lengthOf(text) != nil })
	address  = spelled("an IP address", func(text string) bool { return orNil(netip.ParseAddr(text)) != nil })
	encoded  = spelled("base64", func(text string) bool { return orNil(base64.StdEncoding.DecodeString(text)) != nil })
	quantity = where("a quantity such as 500Mi", func(text string) bool { return amount(text) >= 0 })
)

func lengthOf(text string) any { return orNil(time.ParseDuration(text)) }

func between(low, high int64) kind {
	k := integer.called(fmt.Sprintf("a whole number from %d to %d", low, high))
	k.holds = func(value any) bool { return low <= value.(int64) && value.(int64) <= high }
	return k
}

func atLeast(low int64) kind {
	return between(low, math.MaxInt32).called(fmt.Sprintf("a whole number, at least %d", low))
}

// where is text that is checked once it is known to count.
func where(want string, holds func(string) bool) kind {
	return kind{want, text.parse, text.is, func(value any) bool { return holds(value.(string)) }}
}

// spelled is text that is checked as it is read.
func spelled(want string, is func(string) bool) kind {
	return kind{want: want, parse: text.parse, is: where(want, is).fits}
}

func oneOf(choices ...string) kind {
	isChoice := func(text string) bool { return slices.Contains(choices, text) }
	return where("one of "+strings.Join(choices, ", "), isChoice)
}

func matching(want, pattern string) kind {
	return where(want, regexp.MustCompile(`^(`+pattern+`)$`).MatchString)
}

// listOf is spelled with commas in a flag.
func listOf(item kind, want string) kind {
	every := func(check func(any) bool) func(any) bool {
		return func(value any) bool {
			items, ok := value.([]any)
			return ok && !slices.ContainsFunc(items, func(item any) bool { return item != nil && !check(item) })
		}
	}
	parse := func(text string) any {
		items := []any{}
		if text != "" {
			for piece := range strings.SplitSeq(text, ",") {
				items = append(items, piece)
			}
		}
		return items
	}
	return kind{want, parse, every(item.is), every(item.fits)}
}

// mapOf is spelled in a flag as pairs that are joined by a sign.
func mapOf(key, entry kind, sign, want string) kind {
	every := func(checkKey, checkEntry func(any) bool) func(any) bool {
		return func(value any) bool {
			entries, ok := value.(table)
			for name, entry := range entries {
				ok = ok && (entry == nil || checkKey(name) && checkEntry(entry))
			}
			return ok
		}
	}
	parse := func(text string) any {
		entries := table{}
		for _, pair := range strings.FieldsFunc(text, func(c rune) bool { return c == ',' }) {
			name, value, isPair := strings.Cut(pair, sign)
			parsed := entry.parse(strings.TrimSpace(value))
			if !isPair || parsed == nil {
				return nil
			}
			entries[strings.TrimSpace(name)] = parsed
		}
		return entries
	}
	return kind{want, parse, every(key.is, entry.is), every(key.fits, entry.fits)}
}

// quantityPattern stands in for Kubernetes's parser, which takes minutes over a large exponent.
var quantityPattern = regexp.MustCompile(`^([+-]?\d*\.?\d*)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$`)

// amount returns the number before a quantity's unit, or NaN if the text is no quantity.
func amount(text string) float64 {
	match := quantityPattern.FindStringSubmatch(text)
	if match == nil || text == "" {
		return math.NaN()
	}
	number, _ := strconv.ParseFloat(match[1], 64) // With no digits it is zero.
	return number
}

// percentage returns the number before a percent sign, or NaN.
func percentage(text string) float64 {
	digits, isPercentage := strings.CutSuffix(text, "%")
	if number, err := strconv.ParseFloat(digits, 64); isPercentage && err == nil {
		return number
	}
	return math.NaN()
}

// at returns the value at a path of keys that is spelled with dots, or nil.
func at(value any, path string) any {
	for key := range strings.SplitSeq(path, ".") {
		entries, _ := value.(table)
		value = entries[key]
	}
	return value
}

// merge copies a table over another, key by key.
func merge(into, from table) {
	for key, value := range from {
		inner, isTable := value.(table)
		if earlier, wasTable := into[key].(table); isTable && wasTable {
			merge(earlier, inner)
		} else {
			into[key] = value
		}
	}
}

func stringOrList(value any) (texts []string) {
	items, ok := value.([]any)
	if !ok {
		items = []any{value}
	}
	for _, item := range items {
		if text, ok := item.(string); ok {
			texts = append(texts, text)
		}
	}
	return texts
}

// take copies a value that is text and not empty.
func take(field *string, value any) {
	if texts := stringOrList(value); len(texts) > 0 && texts[0] != "" {
		*field = texts[0]
	}
}
