package rehearsal

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"regexp"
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
	if r.Update != nil {
		section("Notes", r.Notes)
		section("Would change", r.changeLines())
		section("Running nodes", r.Impact)
	}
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

// changeLines is empty if it is not known what changes, as in a shell.
func (r Report) changeLines() []string {
	var rows [][]string
	for _, c := range r.Changes {
		rows = append(rows, []string{c.Op, c.Type, c.Name, line(strings.Join(c.Properties, ", "))})
	}
	if len(rows) == 0 && r.Changes != nil && len(r.Errors) == 0 {
		if slices.ContainsFunc(r.Assumed, func(assumed string) bool { return strings.HasSuffix(assumed, hidden) }) {
			return []string{"nothing that can be seen; the secrets above were not compared"}
		}
		return []string{"nothing"}
	}
	return slices.Collect(strings.FieldsFuncSeq(aligned(rows), func(r rune) bool { return r == '\n' }))
}

func (r Report) table() string {
	rows := [][]string{{"GROUP", "KIND", "IMAGE", "SUBNETS", "VERDICT"}}
	for _, g := range r.Groups {
		rows = append(rows, append(g.cells(), g.Outcome.Label()))
	}
	if r.Update != nil {
		rows = r.withBefore(rows)
	}
	if len(rows) == 1 {
		return "There is no node group to judge.\n"
	}
	return aligned(rows)
}

func (r Report) withBefore(rows [][]string) [][]string {
	before, stays := r.outcomes(), map[[3]string]bool{}
	rows[0] = append(rows[0][:4], "BEFORE", "AFTER")
	for i, g := range r.Groups {
		rows[i+1], stays[g.key()] = slices.Insert(rows[i+1], 4, cmp.Or(before[g.key()].Label(), "-")), true
	}
	for _, g := range r.Before {
		if !stays[g.key()] {
			rows = append(rows, append(g.cells(), g.Outcome.Label(), "DELETED"))
		}
	}
	return rows
}

func (g Group) cells() []string {
	return []string{g.Name, g.Kind, cmp.Or(g.Image, "-"), cmp.Or(some(g.Subnets), "-")}
}

// some cuts a long list short.
func some(names []string) string {
	if all := strings.Join(names, ", "); len(all) <= 40 || len(names) == 1 {
		return all
	}
	return fmt.Sprintf("%s and %d more", names[0], len(names)-1)
}

func aligned(rows [][]string) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		_, _ = fmt.Fprintln(table, strings.Join(row, "\t")) // Writing to memory cannot fail.
	}
	_ = table.Flush()
	return trailingSpace.ReplaceAllString(text.String(), "")
}

var trailingSpace = regexp.MustCompile(`(?m) +$`)
