// Command bench previews a deployed stack of one cluster and N node groups through the real engine, with this
// plugin and with others in turn, while each lookup takes a time. It prints medians and ratios. It needs Linux.
package main

import (
	"context"
	"fmt"
	"os"
	"time"

	flag "github.com/spf13/pflag"
)

type plugin struct {
	name    string
	command []string
	// replay is the program that takes this plugin's place once it has deployed the stack, to show the floor.
	replay string
}

// settings are the same for every stack of a run.
type settings struct {
	rounds int
	delay  time.Duration
	trace  bool
}

// size is how much a stack has.
type size struct{ groups, entries int }

func main() {
	if err := bench(); err != nil {
		say("error: %v", err)
		os.Exit(1)
	}
}

// say goes round package log, which Pulumi's SDK silences.
func say(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }

func bench() error {
	var run settings
	ours := flag.String("ours", "", "absolute path of pulumi-resource-eks")
	upstream := flag.String("upstream", "", "absolute path of pulumi-eks's cmd/provider/index.js; none leaves it out")
	released := flag.String("released", "", "absolute path of an earlier pulumi-resource-eks; none leaves it out")
	replay := flag.String("replay", "", "absolute path of the program in tests/bench/replay; none leaves it out")
	flag.IntVar(&run.rounds, "rounds", 5, "previews for each figure")
	flag.DurationVar(&run.delay, "delay", 200*time.Millisecond, "what each lookup takes")
	flag.BoolVar(&run.trace, "trace", false, "list each lookup of each preview, with its time")
	groups := flag.IntSlice("groups", []int{1, 10, 100}, "the numbers of node groups to try")
	entries := flag.IntSlice("entries", []int{5, 500}, "the numbers of access entries to try, with this plugin alone")
	flag.Parse()

	plugins := []plugin{{name: "pulumi-eks-go", command: []string{*ours}}}
	if *replay != "" {
		plugins = append(plugins, plugin{name: "floor", command: []string{*ours}, replay: *replay})
	}
	if *released != "" {
		plugins = append(plugins, plugin{name: "released", command: []string{*released}})
	}
	if *upstream != "" {
		plugins = append(plugins, plugin{name: "pulumi-eks", command: []string{"node", *upstream}})
	}
	var stacks []size
	for _, count := range *groups {
		stacks = append(stacks, size{groups: count})
	}
	for _, count := range *entries {
		stacks = append(stacks, size{groups: 1, entries: count})
	}
	results := newTable(os.Stdout)
	for _, stack := range stacks {
		say("measuring %d groups and %d access entries", stack.groups, stack.entries)
		compared := plugins
		if stack.entries > 0 {
			compared = plugins[:1]
		}
		medians, err := compare(context.Background(), run, stack, compared)
		if err != nil {
			return err
		}
		results.add(stack, compared, medians)
	}
	return results.Flush()
}

// compare lets the plugins take turns within each round, so that a change in the machine's load falls on all.
func compare(ctx context.Context, run settings, stack size, plugins []plugin) ([]figures, error) {
	deployments := make([]*deployment, len(plugins))
	for i, p := range plugins {
		deployed, err := deploy(ctx, p, stack)
		if err != nil {
			return nil, fmt.Errorf("deploying with %s: %w", p.name, err)
		}
		defer func() { _ = deployed.Close() }()
		deployments[i] = deployed
	}
	previews := make([][]figures, len(plugins))
	for range run.rounds {
		for i, deployed := range deployments {
			preview, err := deployed.measure(ctx, run)
			if err != nil {
				return nil, fmt.Errorf("previewing with %s: %w", plugins[i].name, err)
			}
			previews[i] = append(previews[i], preview)
		}
	}
	medians := make([]figures, len(plugins))
	for i := range plugins {
		medians[i] = median(previews[i])
	}
	return medians, nil
}
