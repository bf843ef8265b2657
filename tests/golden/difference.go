package golden

import (
	"fmt"
	"slices"
	"strings"
)

// Difference shows, for each row that is in only one table, the lines that the other's row of that name lacks.
func Difference(want, got string) string {
	var text strings.Builder
	show := func(sign, table, other string) {
		others := strings.Split(other, "\n- ")
		for row := range strings.SplitSeq(table, "\n- ") {
			if slices.Contains(others, row) {
				continue
			}
			lines, shared := strings.Split(row, "\n"), []string{}
			if at := slices.IndexFunc(others, func(o string) bool { return strings.HasPrefix(o, lines[0]+"\n"+lines[1]) }); at >= 0 {
				shared = strings.Split(others[at], "\n")
			}
			fmt.Fprintln(&text, sign, lines[0])
			for _, line := range lines[1:] {
				if !slices.Contains(shared, line) {
					fmt.Fprintln(&text, sign, line)
				}
			}
		}
	}
	show("-", want, got)
	show("+", got, want)
	return text.String()
}
