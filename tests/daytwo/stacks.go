package daytwo

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// stackName tells a program's stacks apart. Edits are made in one, and the others stand before and after it.
type stackName string

const (
	earlier stackName = "earlier"
	edited  stackName = ""
	later   stackName = "later"
)

// in returns the part of a program that one stack has.
func (p program) in(stack stackName) program {
	part := maps.Clone(p)
	maps.DeleteFunc(part, func(_ string, d declaration) bool { return d.Stack != stack })
	return part
}

// stacks lists those that a program has, in the order in which they are deployed.
func (p program) stacks() []stackName {
	return slices.DeleteFunc([]stackName{earlier, edited, later}, func(stack stackName) bool {
		return stack != edited && len(p.in(stack)) == 0
	})
}

// pulumi runs one operation of the CLI on the edited stack.
func (w *world) pulumi(ctx context.Context, p program, verb string, args ...string) harness.Result {
	return w.pulumiIn(ctx, edited, p, verb, args...)
}

func (w *world) pulumiIn(ctx context.Context, stack stackName, p program, verb string, args ...string) harness.Result {
	w.prepare(stack, p)
	w.runs++
	result, err := w.stacks[stack].Run(ctx, verb, append(args, "--client", w.host.address)...)
	must(err)
	w.leaks = append(w.leaks, leaksIn(p, result)...)
	return result
}

func (w *world) previewAndUp(p program, args ...string) (preview, update harness.Result) {
	w.prepare(edited, p)
	w.runs += 2
	preview, update, err := w.PreviewAndUp(w.ctx, append(args, "--client", w.host.address)...)
	must(err)
	w.leaks = slices.Concat(w.leaks, leaksIn(p, preview), leaksIn(p, update))
	return preview, update
}

// prepare sets up one run.
func (w *world) prepare(stack stackName, p program) {
	part := p.in(stack)
	w.host.program.Store(&part)
	// The way to the other region is longer for every call, so only a program that goes there takes it.
	if w.stacks[stack].Variables = nil; p.spansRegions() {
		w.stacks[stack].Variables = w.far.Variables
	}
	// An instance refresh outlasts the update that starts it, unless that waits for the new nodes.
	if lift := w.Cloud.StallRefreshes(); strings.Contains(part.String(), `"waitForNodes":true`) {
		lift()
	}
}

// deployAll deploys a program's stacks in their order. It returns the edited one's result, or the first that is red.
func (w *world) deployAll(p program) (result harness.Result, warnings []string) {
	for _, stack := range p.stacks() {
		r := w.pulumiIn(w.ctx, stack, p, "up")
		if warnings = append(warnings, r.Messages("warning")...); r.Err != nil {
			return r, warnings
		}
		if stack == edited {
			result = r
		}
	}
	return result, warnings
}

// updateLaterStack is that stack's next update, which takes up what an edit has changed under it.
func (t *trial) updateLaterStack(p program) {
	if len(p.in(later)) == 0 {
		return
	}
	t.tell("up in the later stack")
	t.report("the later stack's update fails", errorsOf(t.pulumiIn(t.ctx, later, p, "up"))...)
	t.checkAccess(later)
	t.turnOver()
}

// destroyAll destroys a program's stacks, the last first.
func (t *trial) destroyAll(p program) {
	t.tell("destroy")
	t.aim(p, program{})
	t.terminateLaunched()
	flags := t.liftDeletionProtection()
	for _, stack := range slices.Backward(p.stacks()) {
		t.report("a destroy fails", errorsOf(t.pulumiIn(t.ctx, stack, p, "destroy", flags...))...)
		t.checkAccess(stack)
	}
}
