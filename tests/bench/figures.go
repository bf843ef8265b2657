package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
)

// The columns of the table.
const (
	startMS = iota
	previewMS
	cpuMS
	memoryMB
	summedMB
	lookups
	reads
	roundTrips
	resources
	columns
)

// figures are those of one preview.
type figures [columns]float64

var headings = [columns]string{
	startMS: "start ms", previewMS: "preview ms", cpuMS: "plugin CPU ms", memoryMB: "plugin MB",
	summedMB: "summed MB", lookups: "lookups", reads: "own reads", roundTrips: "round trips", resources: "resources",
}

func median(previews []figures) (middle figures) {
	for column := range middle {
		var values []float64
		for _, preview := range previews {
			values = append(values, preview[column])
		}
		slices.Sort(values)
		middle[column] = values[len(values)/2]
	}
	return middle
}

type table struct{ *tabwriter.Writer }

func newTable(out io.Writer) table {
	t := table{tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)}
	_, _ = fmt.Fprintf(t, "groups\tentries\tplugin\t%s\t\n", strings.Join(headings[:], "\t"))
	return t
}

// add writes a row for each plugin, and the ratio of each other's figures to the first's.
func (t table) add(stack size, plugins []plugin, medians []figures) {
	t.row(stack, plugins[0].name, "%.0f", medians[0])
	for i := 1; i < len(plugins); i++ {
		t.row(stack, plugins[i].name, "%.0f", medians[i])
		var ratios figures
		for column := range ratios {
			ratios[column] = medians[i][column] / medians[0][column]
		}
		t.row(stack, "ratio", "%.2f", ratios)
	}
}

func (t table) row(stack size, label, format string, values figures) {
	_, _ = fmt.Fprintf(t, "%d\t%d\t%s\t", stack.groups, stack.entries, label)
	for _, value := range values {
		_, _ = fmt.Fprintf(t, format+"\t", value)
	}
	_, _ = fmt.Fprintln(t)
}
