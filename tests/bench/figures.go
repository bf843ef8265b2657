package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// The columns of the table.
const (
	startMS = iota
	previewMS
	cpuMS
	memoryMB
	summedMB
	lookups
	roundTrips
	resources
	columns
)

// figures are those of one preview.
type figures [columns]float64

var headings = [columns]string{
	startMS: "start ms", previewMS: "preview ms", cpuMS: "plugin CPU ms", memoryMB: "plugin MB",
	summedMB: "summed MB", lookups: "lookups", roundTrips: "round trips", resources: "resources",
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

// longestChain counts the most lookups of which each arrived after the last was answered.
// The critical path can have no more.
func longestChain(calls []sandbox.Call, delay time.Duration) (length int) {
	slices.SortFunc(calls, func(a, b sandbox.Call) int { return a.Arrived.Compare(b.Arrived) })
	var answered time.Time
	for _, call := range calls {
		if !call.Arrived.Before(answered) {
			length++
			answered = call.Arrived.Add(delay)
		}
	}
	return length
}

type table struct{ *tabwriter.Writer }

func newTable(out io.Writer) table {
	t := table{tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)}
	_, _ = fmt.Fprintf(t, "groups\tentries\tplugin\t%s\t\n", strings.Join(headings[:], "\t"))
	return t
}

// add writes a row for each plugin, and the ratio of the second's figures to the first's.
func (t table) add(stack size, plugins []plugin, medians []figures) {
	for i, p := range plugins {
		t.row(stack, p.name, "%.0f", medians[i])
	}
	if len(plugins) == 2 {
		var ratios figures
		for column := range ratios {
			ratios[column] = medians[1][column] / medians[0][column]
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
