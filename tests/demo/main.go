// Demo deploys a YAML example to the sandbox with the real Pulumi CLI, says whether each group's nodes would
// join, and destroys it again. It needs no AWS account, and exits with 1 if anything is wrong.
//
//	go run ./tests/demo examples/quickstart
//
// An example is a project, or a folder of projects that deploy in the order of their names.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: go run ./tests/demo examples/NAME")
		os.Exit(2)
	}
	if err := demo(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func demo(example string) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	projects, err := harness.ExampleProjects(example)
	if err != nil {
		return err
	}
	workspace, err := harness.Open(harness.Options{Installed: true, Output: os.Stdout})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, workspace.Close()) }()

	var stacks []*harness.Stack
	for _, dir := range projects {
		stack, err := workspace.LoadExample(ctx, dir, stacks...)
		if err != nil {
			return err
		}
		stacks = append(stacks, stack)
		if err := run(ctx, stack, "up"); err != nil {
			return err
		}
	}
	stranded := report(workspace.Cloud.Verdicts())
	for _, stack := range slices.Backward(stacks) {
		if err := run(ctx, stack, "destroy", "--suppress-outputs"); err != nil {
			return errors.Join(stranded, err)
		}
	}
	// The verdict comes again, since the destroy has scrolled it away.
	if stranded == nil {
		fmt.Println("Every group would join. The sandbox is gone, and nothing was created in AWS.")
	}
	return stranded
}

func run(ctx context.Context, stack *harness.Stack, verb string, args ...string) error {
	fmt.Printf("\n==> pulumi %s: %s, in the sandbox\n\n", verb, stack.Project)
	result, err := stack.Run(ctx, verb, args...)
	if result.Err != nil {
		return fmt.Errorf("pulumi %s failed: %w", verb, result.Err)
	}
	return err
}

// report prints the verdicts, and returns an error that names the groups which would not join.
func report(verdicts []sandbox.Verdict) error {
	fmt.Print("==> Would the nodes join?\n\n")
	var stranded []string
	for _, v := range verdicts {
		answer, details := "yes", []string{string(v.Kind)}
		if !v.Joins() {
			answer, stranded = "NO", append(stranded, v.Name)
		}
		if v.Image.OS != "" {
			instanceTypes := strings.Join(v.InstanceTypes, " or ")
			details = append(details, fmt.Sprintf("%s %s, %d x %s", v.Image.OS, v.Image.Arch, v.Size, instanceTypes))
		}
		fmt.Printf("    %-4s %s (%s)\n", answer, v.Name, strings.Join(details, ", "))
		for _, line := range slices.Concat(v.Problems, v.Warnings) {
			fmt.Println("         -", line)
		}
	}
	if len(stranded) > 0 {
		return fmt.Errorf("the nodes of %s would not join", strings.Join(stranded, ", "))
	}
	return nil
}
