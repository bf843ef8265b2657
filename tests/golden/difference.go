package golden

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Difference shows each value that is in only one of two tables or recordings, with its row and its path.
func Difference(want, got string) string {
	wanted, wantErr := flatten(want)
	gotten, gotErr := flatten(got)
	if err := cmp.Or(wantErr, gotErr); err != nil {
		return err.Error()
	}
	rows := maps.Clone(wanted)
	maps.Copy(rows, gotten)
	var text strings.Builder
	for _, row := range slices.Sorted(maps.Keys(rows)) {
		changes := slices.Concat(onlyIn("-", wanted[row], gotten[row]), onlyIn("+", gotten[row], wanted[row]))
		if len(changes) > 0 {
			fmt.Fprintf(&text, "%s\n%s", row, strings.Join(changes, ""))
		}
	}
	return cmp.Or(text.String(), "only the layout differs, or the order of the lines in some text")
}

func onlyIn(sign string, lines, others []string) (marked []string) {
	for _, line := range lines {
		if !slices.Contains(others, line) {
			marked = append(marked, "  "+sign+" "+line+"\n")
		}
	}
	return marked
}

// flatten gives the lines "path: value" of each row.
func flatten(text string) (map[string][]string, error) {
	var rows map[string]any
	err := yaml.Unmarshal([]byte(text), &rows)
	flat := map[string][]string{}
	for title, row := range rows {
		flat[title] = leaves("", row)
	}
	return flat, err
}

func leaves(path string, value any) (lines []string) {
	switch v := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			lines = append(lines, leaves(strings.TrimPrefix(path+"."+key, "."), v[key])...)
		}
	case []any:
		for i, item := range v {
			lines = append(lines, leaves(fmt.Sprintf("%s[%d]", path, i), item)...)
		}
	case string:
		for line := range strings.Lines(v) {
			lines = append(lines, fmt.Sprintf("%s: %q", path, line))
		}
	}
	if lines == nil {
		return []string{fmt.Sprintf("%s: %v", path, value)}
	}
	return lines
}
