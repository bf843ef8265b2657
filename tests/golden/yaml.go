package golden

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// write gives a YAML mapping, with resources before lookups. Only its keys start a line, so git names the resource
// at the head of each hunk of a diff.
func write[Entry any](entries map[string]Entry) (string, error) {
	lookupsLast := func(key string) string { return strings.Replace(key, lookupPrefix, "~", 1) }
	keys := slices.SortedFunc(maps.Keys(entries), func(a, b string) int {
		return cmp.Compare(lookupsLast(a), lookupsLast(b))
	})
	var text strings.Builder
	for _, key := range keys {
		var node yaml.Node
		if err := node.Encode(map[string]Entry{key: entries[key]}); err != nil {
			return "", err
		}
		for _, inner := range node.Content {
			fold(inner)
		}
		encoder := yaml.NewEncoder(&text)
		encoder.SetIndent(2)
		if err := cmp.Or(encoder.Encode(&node), encoder.Close()); err != nil {
			return "", err
		}
	}
	return text.String(), nil
}

// fold puts each short list or mapping on one line, and returns about how wide the node would be on one.
func fold(node *yaml.Node) (width int) {
	const short = 110
	width = len(node.Value) + len(", ") + short*strings.Count(node.Value, "\n")
	for _, inner := range node.Content {
		width += fold(inner)
	}
	if node.Kind != yaml.ScalarNode && width <= short {
		node.Style = yaml.FlowStyle
	}
	return width
}
