package component

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	perrors "github.com/pulumi/pulumi/sdk/v3/go/pulumi/errors"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// collector gathers everything that is wrong with a component's inputs, so that one preview reports it all.
// It is safe for concurrent use.
type collector struct {
	mutex sync.Mutex
	found input.Problems
	// isRunning tells the mistakes that already run. It is nil until the component's state has been read.
	isRunning func(input.Problem) bool
	// skippedChild means that a refusal has kept a child from being registered, so that all of it reads as unknown.
	skippedChild atomic.Bool
}

// maxProblems keeps a generated program with one mistake in every item from flooding the terminal.
const maxProblems = 100

// Report takes the problems that checks and plans have returned.
func (c *collector) Report(lists ...input.Problems) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, problem := range slices.Concat(lists...) {
		alike := 0
		for _, earlier := range c.found {
			if earlier.Severity == problem.Severity {
				alike++
			}
		}
		if alike < maxProblems && !slices.Contains(c.found, problem) && !c.isEcho(problem) {
			c.found = append(c.found, problem)
		}
	}
}

// isEcho reports whether an input is refused a second time by a check that may take a skipped child for a new one.
func (c *collector) isEcho(problem input.Problem) bool {
	refusesIt := func(p input.Problem) bool { return p.Severity == input.Refusal && p.Path == problem.Path }
	return c.skippedChild.Load() && refusesIt(problem) && slices.ContainsFunc(c.found, refusesIt)
}

// Tolerate settles every mistake, past and future: those that already run become warnings, and the others refusals.
// Until then none of them blocks anything.
func (c *collector) Tolerate(isRunning func(input.Problem) bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.isRunning = isRunning
}

// Mistakes lists all that have been reported, however they are settled.
func (c *collector) Mistakes() input.Problems {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(c.found), func(p input.Problem) bool { return p.Severity != input.Mistake })
}

// refusals are the error that Pulumi prints with property paths, or nil.
func (c *collector) refusals() error {
	refused := c.with(input.Refusal)
	if len(refused) == 0 {
		return nil
	}
	// The run fails anyway, so what nobody could settle is better seen now than on the next try.
	var details []perrors.InputPropertyErrorDetails
	for _, problem := range slices.Concat(refused, c.with(input.Mistake)) {
		details = append(details, perrors.InputPropertyErrorDetails{PropertyPath: problem.Path, Reason: problem.Reason})
	}
	return perrors.NewInputPropertiesError("invalid inputs", details...)
}

// Warnings lists the problems that stop nothing.
func (c *collector) Warnings() input.Problems { return c.with(input.Warning) }

// with lists the problems that have come to have a severity, by path.
func (c *collector) with(severity input.Severity) (matching input.Problems) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, problem := range c.found {
		if c.settle(problem) == severity {
			matching = append(matching, problem)
		}
	}
	slices.SortStableFunc(matching, func(a, b input.Problem) int { return cmp.Compare(a.Path, b.Path) })
	return matching
}

func (c *collector) settle(problem input.Problem) input.Severity {
	switch {
	case problem.Severity != input.Mistake || c.isRunning == nil:
		return problem.Severity
	case c.isRunning(problem):
		return input.Warning
	}
	return input.Refusal
}
