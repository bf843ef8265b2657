//go:build conformance

package conformance

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

const arrow = " -> "

// variation is a case that edits one attribute of a specimen.
type variation struct {
	Case
	verb, path string
}

// readSpecimens returns every variation of testdata/specimens.yaml, and on v7 of what that adds.
func readSpecimens(t *testing.T) []variation {
	all := variationsIn(t, "testdata/specimens.yaml")
	if OnV7() {
		all = append(all, variationsIn(t, "testdata/specimens-v7.yaml")...)
	}
	return all
}

func variationsIn(t *testing.T, file string) (all []variation) {
	text, err := os.ReadFile(file)
	must(t, err)
	var specimens map[sandbox.Kind][]object
	must(t, yaml.Unmarshal(text, &specimens))
	for _, kind := range slices.Sorted(maps.Keys(specimens)) {
		for i, specimen := range specimens[kind] {
			original := settle(specimen).(object)
			add := func(verb string, path []string, before, after object) {
				dotted := strings.Join(path, ".")
				name := fmt.Sprintf("%s %d: %s %s", kind.Short(), i+1, verb, dotted)
				all = append(all, variation{Case{Name: name, Kind: kind, Old: before, New: after}, verb, dotted})
			}
			add("keep", nil, original, original)
			walk(nil, specimen, func(path []string, value any, isLeaf bool) {
				edited := func(value any) object { return replaced(original, path, value).(object) }
				add("drop", path, original, edited(nil))
				add("add", path, edited(nil), original)
				if isLeaf {
					add("change", path, original, edited(changed(value)))
				}
				if items, _ := settle(value).([]any); isLeaf && len(items) > 1 {
					slices.Reverse(items)
					add("reorder", path, original, edited(items))
				}
			})
		}
	}
	return all
}

// walk visits every attribute, block and key of a map.
func walk(path []string, value any, visit func(path []string, value any, isLeaf bool)) {
	fields, _ := value.(object)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		below, content := append(slices.Clip(path), name), fields[name]
		_, nests := content.(object)
		items, _ := content.([]any)
		for i, item := range items {
			_, nests = item.(object)
			walk(append(slices.Clip(below), strconv.Itoa(i)), item, visit)
		}
		visit(below, content, !nests)
		walk(below, content, visit)
	}
}

// settle copies a specimen, with its values as they are before any change.
func settle(value any) any {
	switch value := value.(type) {
	case string:
		before, _, _ := strings.Cut(value, arrow)
		return before
	case []any:
		return mapItems(value, settle)
	case object:
		settled := object{}
		for name, content := range value {
			settled[name] = settle(content)
		}
		return settled
	}
	return value
}

func changed(value any) any {
	switch value := value.(type) {
	case bool:
		return !value
	case int:
		return value + 1
	case []any:
		last := len(value) - 1
		return append(mapItems(value[:last], settle), changed(value[last]))
	}
	if _, after, given := strings.Cut(fmt.Sprint(value), arrow); given {
		return after
	}
	return fmt.Sprint(value) + "0"
}

// replaced copies a value with another at path, or with none.
func replaced(value any, path []string, with any) any {
	if len(path) == 0 {
		return with
	}
	if items, isList := value.([]any); isList {
		i, _ := strconv.Atoi(path[0])
		return slices.Replace(slices.Clone(items), i, i+1, replaced(items[i], path[1:], with))
	}
	fields := object{}
	if given, ok := value.(object); ok {
		maps.Copy(fields, given)
	}
	if fields[path[0]] = replaced(fields[path[0]], path[1:], with); fields[path[0]] == nil {
		delete(fields, path[0])
	}
	return fields
}

// attribute names an input without its list indexes and map keys, as in "NodeGroup.taints.key".
func (p *Provider) attribute(kind sandbox.Kind, path []string) string {
	_, s := p.typeOf(string(kind))
	name := kind.Short()
	for _, step := range path {
		if s.isSequence() {
			s = s.item
		}
		if _, field := s.field(step); field != nil {
			name, s = name+"."+step, field
		}
	}
	return name
}
