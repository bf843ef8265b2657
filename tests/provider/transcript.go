package provider

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// madeUp matches what Pulumi and AWS put in names at random.
var madeUp = regexp.MustCompile(`\b[0-9a-f]{7,}\b|_[0-9a-f]{16}\b`)

// stepsOf has a line for each resource that a run changed, with its steps in order. The steps of different resources
// run side by side, so the lines are sorted; Edit.Order asserts the order between resources where there is one.
func stepsOf(run harness.Result) []string {
	var urns []string
	ops, names := map[string][]string{}, map[string]string{}
	for _, step := range run.Steps {
		if slices.Contains([]string{"same", "read", "refresh"}, step.Op) {
			continue
		}
		if ops[step.URN] == nil {
			urns, names[step.URN] = append(urns, step.URN), step.Type+" "+madeUp.ReplaceAllString(step.Name, "*")
		}
		ops[step.URN] = append(ops[step.URN], step.Op)
	}
	lines := make([]string, len(urns))
	for i, urn := range urns {
		lines[i] = fmt.Sprintf("%s: %s", names[urn], strings.Join(ops[urn], ", "))
	}
	slices.Sort(lines)
	return lines
}

// stepsOfKind is for the runs around a failure. It is chance which other steps begin before the run stops, and which
// resource of the kind is the first to fail.
func stepsOfKind(run harness.Result, kind Kind) []string {
	run.Steps = slices.DeleteFunc(slices.Clone(run.Steps), func(s harness.Step) bool { return kindOf(s.Type) != kind })
	for i := range run.Steps {
		run.Steps[i].Name = "*"
	}
	return slices.Compact(stepsOf(run))
}

func outcomeOf(run harness.Result) string {
	if run.Err != nil {
		return "red"
	}
	return "green"
}
