package provider

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// World is where a scenario is played: on the emulators, on the sandbox, or on a real account.
type World interface {
	// Workspace runs the CLI against it.
	Workspace() *harness.Workspace
	// Config has the values that differ from the sandbox's, by the configuration keys of the examples.
	Config() map[string]any
	// List asks AWS what it has of some kinds, or of all.
	List(ctx context.Context, kinds ...Kind) (Inventory, error)
	// Do makes an event happen; see Edit.Meanwhile.
	Do(ctx context.Context, event string) error
	// Inject makes a step fail until lift is called.
	Inject(ctx context.Context, f Failure, mode Mode) (lift func() error, err error)
	// Calls returns AWS's actions since the last run, in the order in which this one called them.
	Calls(ctx context.Context, run harness.Result) ([]string, error)
}

// Inventory holds AWS's description of each resource, by kind and id.
type Inventory map[Kind]map[string]json.RawMessage

// matches tells whether a description of that kind matches a pattern.
func (in Inventory) matches(kind Kind, pattern string) (bool, error) {
	compiled, err := regexp.Compile("(?i)" + pattern)
	if err != nil {
		return false, err
	}
	for _, description := range in[kind] {
		if compiled.Match(description) {
			return true, nil
		}
	}
	return false, nil
}

// Beyond names the resources that another inventory lacks.
func (in Inventory) Beyond(other Inventory) (names []string) {
	for _, kind := range slices.Sorted(maps.Keys(in)) {
		for _, id := range slices.Sorted(maps.Keys(in[kind])) {
			if other[kind][id] == nil {
				names = append(names, fmt.Sprint(kind, " ", id))
			}
		}
	}
	return names
}

// callsOfSteps is for a world whose HTTP calls cannot be seen. Each creation and deletion stands for its call.
func callsOfSteps(run harness.Result) (calls []string) {
	for _, step := range run.Steps {
		switch actions := lifecycles[kindOf(step.Type)]; step.Op {
		case "create", "create-replacement":
			calls = append(calls, actions.create)
		case "delete", "delete-replaced":
			calls = append(calls, actions.delete)
		}
	}
	return calls
}
