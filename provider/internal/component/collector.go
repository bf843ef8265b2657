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
	// strict is nil until the cluster's defaults are known.
	strict *bool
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

// SetStrict makes every StrictRefusal, past and future, a refusal or a warning. Until then they block nothing.
func (c *collector) SetStrict(strict bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.strict = &strict
}

// refusals are the error that Pulumi prints with property paths, or nil.
func (c *collector) refusals() error {
	refused := c.with(input.Refusal)
	if len(refused) == 0 {
		return nil
	}
	// The run fails anyway, so what nobody could settle is better seen now than on the next try.
	var details []perrors.InputPropertyErrorDetails
	for _, problem := range append(refused, c.with(input.StrictRefusal)...) {
		details = append(details, perrors.InputPropertyErrorDetails{PropertyPath: problem.Path, Reason: problem.Reason})
	}
	return perrors.NewInputPropertiesError("invalid inputs", details...)
}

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
	case severity != input.StrictRefusal || c.strict == nil:
		return severity
	case *c.strict:
		return input.Refusal
	}
	return input.Warning
}
