package output

import (
	"encoding/json"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// JSON writes decoded inputs as pulumi-eks does: compact, with its order of keys, and with <, > and & left alone.
func JSON(data any) string {
	var items []string
	switch data := data.(type) {
	case map[string]any:
		for _, key := range input.Keys(input.Of(data)) {
			items = append(items, JSON(key)+":"+JSON(data[key]))
		}
		return "{" + strings.Join(items, ",") + "}"
	case []any:
		for _, item := range data {
			items = append(items, JSON(item))
		}
		return "[" + strings.Join(items, ",") + "]"
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(data) // Decoded inputs always encode.
	return strings.TrimSuffix(text.String(), "\n")
}
