package golden

import (
	"cmp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// writeRows writes a YAML list, with an empty line between its items.
func writeRows[Row any](rows []Row) (string, error) {
	var text strings.Builder
	for _, row := range rows {
		var node yaml.Node
		if err := node.Encode([]Row{row}); err != nil {
			return "", err
		}
		foldLists(&node)
		encoder := yaml.NewEncoder(&text)
		encoder.SetIndent(2)
		if err := cmp.Or(encoder.Encode(&node), encoder.Close()); err != nil {
			return "", err
		}
		text.WriteString("\n")
	}
	return strings.TrimSuffix(text.String(), "\n"), nil
}

// foldLists puts each short list of plain values on one line.
func foldLists(node *yaml.Node) {
	const short = 80
	plain, width := true, 0
	for _, inner := range node.Content {
		foldLists(inner)
		plain = plain && inner.Kind == yaml.ScalarNode
		width += len(inner.Value) + len(", ")
	}
	if node.Kind == yaml.SequenceNode && plain && width <= short {
		node.Style = yaml.FlowStyle
	}
}
