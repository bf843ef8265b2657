// Command bench previews a deployed stack of one cluster and N node groups through the real engine,
// with this plugin and with pulumi-eks's in turn, and prints medians and ratios. It needs Linux.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"text/tabwriter"
)

type plugin struct {
	name    string
	command []string
}

// figures are those of one preview.
type figures struct{ startMS, previewMS, cpuMS, memoryMB, lookups float64 }

func main() {
	ours := flag.String("ours", "", "absolute path of pulumi-resource-eks")
	upstream := flag.String("upstream", "", "absolute path of pulumi-eks's cmd/provider/index.js")
	rounds := flag.Int("rounds", 5, "previews for each figure")
	flag.Parse()

	us, them := plugin{"pulumi-eks-go", []string{*ours}}, plugin{"pulumi-eks", []string{"node", *upstream}}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	_, _ = fmt.Fprintln(table, "groups\tplugin\tstart ms\tpreview ms\tplugin CPU ms\tplugin MB\tlookups\t")
	for _, size := range []struct {
		groups  int
		plugins []plugin
	}{{1, []plugin{us, them}}, {2, []plugin{us}}, {10, []plugin{us, them}}, {100, []plugin{us}}} {
		log.Printf("measuring %d groups", size.groups)
		medians, err := compare(context.Background(), size.groups, *rounds, size.plugins)
		if err != nil {
			log.Fatal(err)
		}
		for i, m := range medians {
			_, _ = fmt.Fprintf(table, "%d\t%s\t%.0f\t%.0f\t%.0f\t%.0f\t%.0f\t\n", size.groups, size.plugins[i].name,
				m.startMS, m.previewMS, m.cpuMS, m.memoryMB, m.lookups)
		}
		if len(medians) == 2 {
			a, b := medians[0], medians[1]
			_, _ = fmt.Fprintf(table, "%d\tratio\t%.1f\t%.1f\t%.1f\t%.1f\t%.1f\t\n", size.groups,
				b.startMS/a.startMS,
				b.previewMS/a.previewMS,
				b.cpuMS/a.cpuMS,
				b.memoryMB/a.memoryMB,
				b.lookups/a.lookups)
		}
	}
	if err := table.Flush(); err != nil {
		log.Fatal(err)
	}
}

// compare lets the plugins take turns within each round, so that a change in the machine's load falls on both.
func compare(ctx context.Context, groups, rounds int, plugins []plugin) ([]figures, error) {
	stacks := make([]*deployment, len(plugins))
	for i, p := range plugins {
		deployed, err := deploy(ctx, p, groups)
		if err != nil {
			return nil, fmt.Errorf("deploying with %s: %w", p.name, err)
		}
		defer func() { _ = deployed.Close() }()
		stacks[i] = deployed
	}
	runs := make([][]figures, len(plugins))
	for range rounds {
		for i, stack := range stacks {
			run, err := stack.measure(ctx)
			if err != nil {
				return nil, fmt.Errorf("previewing with %s: %w", plugins[i].name, err)
			}
			runs[i] = append(runs[i], run)
		}
	}
	medians := make([]figures, len(plugins))
	for i, all := range runs {
		median := func(pick func(figures) float64) float64 {
			values := make([]float64, len(all))
			for j, run := range all {
				values[j] = pick(run)
			}
			slices.Sort(values)
			return values[len(values)/2]
		}
		medians[i] = figures{
			median(func(f figures) float64 { return f.startMS }),
			median(func(f figures) float64 { return f.previewMS }),
			median(func(f figures) float64 { return f.cpuMS }),
			median(func(f figures) float64 { return f.memoryMB }),
			median(func(f figures) float64 { return f.lookups }),
		}
	}
	return medians, nil
}
