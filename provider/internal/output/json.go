package output

import (
	"encoding/json"
	"strings"
)

// JSON is compact, has sorted keys, and leaves <, > and & alone, as JavaScript does.
// It takes decoded inputs, which always encode.
func JSON(data any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(data)
	return strings.TrimSuffix(text.String(), "\n")
}
