package rehearsal

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// controls are what a terminal would act on, or would show out of order.
var controls = runes.Remove(runes.Predicate(func(r rune) bool { return !unicode.IsGraphic(r) && r != '\n' }))

// Printable takes the control characters out of a program's text, and keeps its lines.
func Printable(text string) string {
	text, _, _ = transform.String(controls, strings.ReplaceAll(text, "\t", "  ")) // Removing cannot fail.
	return text
}

func printableTo(w io.Writer) io.Writer { return transform.NewWriter(w, controls) }

func line(text string) string { return strings.Join(strings.Fields(Printable(text)), " ") }

// String is the report for people.
func (r Report) String() string {
	var text strings.Builder
	section := func(title string, items []string) {
		if len(items) > 0 {
			text.WriteString("\n" + title + "\n")
		}
		for _, item := range items {
			text.WriteString("  " + strings.ReplaceAll(item, "\n", "\n    ") + "\n")
		}
	}
	section("Warnings", r.Warnings)
	section("Assumed", r.Assumed)
	var counts []string
	for _, token := range slices.Sorted(maps.Keys(r.NotModelled)) {
		counts = append(counts, fmt.Sprint(r.NotModelled[token], " ", token))
	}
	section("Not modelled, and accepted as they are", counts)
	if r.Untried {
		section("The program could not be tried", r.Errors)
	} else {
		section("The program did not deploy", r.Errors)
	}
	text.WriteString("\n" + r.table())
	for _, g := range r.Groups {
		section(g.Name, g.Findings.Lines())
	}
	return text.String() + "\n" + r.Note + "\n"
}

func (r Report) table() string {
	if len(r.Groups) == 0 {
		return "There is no node group to judge.\n"
	}
	rows := [][]string{{"GROUP", "KIND", "IMAGE", "SUBNETS", "VERDICT"}}
	for _, g := range r.Groups {
		subnets := cmp.Or(strings.Join(g.Subnets, ", "), "-")
		if len(subnets) > 40 && len(g.Subnets) > 1 {
			subnets = fmt.Sprintf("%s and %d more", g.Subnets[0], len(g.Subnets)-1)
		}
		rows = append(rows, []string{g.Name, g.Kind, cmp.Or(g.Image, "-"), subnets, g.Outcome.Label()})
	}
	return aligned(rows)
}

func aligned(rows [][]string) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		_, _ = fmt.Fprintln(table, strings.Join(row, "\t")) // Writing to memory cannot fail.
	}
	_ = table.Flush()
	return text.String()
}
