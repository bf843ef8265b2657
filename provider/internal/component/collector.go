package component

import (
	"cmp"
	"slices"
	"sync"

	perrors "github.com/pulumi/pulumi/sdk/v3/go/pulumi/errors"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// collector gathers everything that is wrong with a component's inputs, so that one preview reports it all.
// It is safe for concurrent use.
type collector struct {
	mutex sync.Mutex
	found input.Problems
	// mildest is the mildest severity that refuses. It is nil until the cluster's defaults are known.
	mildest *input.Severity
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
		if alike < maxProblems && !slices.Contains(c.found, problem) {
			c.found = append(c.found, problem)
		}
	}
}

// RefuseDownTo settles every problem, past and future, whose severity depends on the cluster's defaults:
// the milder ones become warnings. Until then none of them blocks anything.
func (c *collector) RefuseDownTo(mildest input.Severity) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.mildest = &mildest
}

// refusals are the error that Pulumi prints with property paths, or nil.
func (c *collector) refusals() error {
	refused := c.with(input.Refusal)
	if len(refused) == 0 {
		return nil
	}
	// The run fails anyway, so what nobody could settle is better seen now than on the next try.
	var details []perrors.InputPropertyErrorDetails
	for _, problem := range slices.Concat(refused, c.with(input.StrictRefusal), c.with(input.NewRefusal)) {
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
		if c.settle(problem.Severity) == severity {
			matching = append(matching, problem)
		}
	}
	slices.SortStableFunc(matching, func(a, b input.Problem) int { return cmp.Compare(a.Path, b.Path) })
	return matching
}

func (c *collector) settle(severity input.Severity) input.Severity {
	switch {
	case c.mildest == nil:
		return severity
	case severity <= *c.mildest:
		return input.Refusal
	}
	return input.Warning
}
