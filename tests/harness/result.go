package harness

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// Result is what one operation did, or in a preview would do.
type Result struct {
	// Err is nil if the CLI succeeded.
	Err error
	// Printed is everything that the user would have seen.
	Printed string
	// Steps are in the order in which they began, unchanged resources included.
	Steps       []Step
	Diagnostics []Diagnostic
	// Outputs are the stack's, with secrets hidden; Stack.Outputs shows them.
	Outputs sandbox.Object
}

// Step is one thing that the engine did to a resource.
type Step struct {
	// Op is "same", "create", "update", "delete", "read", "import", "refresh", or for a replacement each of
	// "create-replacement", "replace" and "delete-replaced".
	Op              string
	URN, Type, Name string
	// Diffs are the changed top-level inputs, and Paths the changes in detail.
	Diffs, Paths []string
	// Inputs are the new ones, or for a deletion the old.
	Inputs sandbox.Object
	// Retained means that deleting the old resource only takes it out of the state.
	Retained bool
	// Ended is set once the provider has answered, and SaidBefore is how many Diagnostics had come by then.
	Ended      bool
	SaidBefore int
}

// String gives "update NodeGroup workers [launchTemplate]".
func (s Step) String() string {
	text := s.Op + " " + sandbox.Kind(s.Type).Short() + " " + s.Name
	if len(s.Diffs) > 0 {
		text += fmt.Sprint(" ", s.Diffs)
	}
	return text
}

// Diagnostic is a message of the engine or of a plugin.
type Diagnostic struct{ Severity, URN, Message string }

// Changes lists the steps that change any resource, sorted and spelled as by Step.String. A replacement shows
// once, as "replace".
func (r Result) Changes() []string { return r.changes("") }

// CloudChanges is Changes for the resources of AWS and Kubernetes alone.
func (r Result) CloudChanges() []string { return r.changes("aws:", "kubernetes:") }

func (r Result) changes(typePrefixes ...string) []string {
	var changes []string
	for _, step := range r.Steps {
		typeHas := func(prefix string) bool { return strings.HasPrefix(step.Type, prefix) }
		if slices.Contains([]string{"create", "update", "delete", "replace", "import"}, step.Op) &&
			slices.ContainsFunc(typePrefixes, typeHas) {
			changes = append(changes, step.String())
		}
	}
	slices.Sort(changes)
	return changes
}

// Messages returns the diagnostics of one severity: "error", "warning" or "info".
func (r Result) Messages(severity string) []string {
	var messages []string
	for _, d := range r.Diagnostics {
		if d.Severity == severity {
			messages = append(messages, d.Message)
		}
	}
	return messages
}

func (r *Result) readEvents(log []byte) error {
	for line := range bytes.Lines(log) {
		if !bytes.HasSuffix(line, []byte("\n")) {
			break // The CLI was killed while it wrote this.
		}
		var event apitype.EngineEvent
		if err := json.Unmarshal(line, &event); err != nil {
			return fmt.Errorf("reading the CLI's event log: %w", err)
		}
		if d := event.DiagnosticEvent; d != nil && d.Severity != "debug" {
			r.Diagnostics = append(r.Diagnostics, Diagnostic{d.Severity, d.URN, strings.TrimSpace(d.Message)})
		}
		if e := event.ResourcePreEvent; e != nil && !isDefaultProvider(e.Metadata) {
			r.Steps = append(r.Steps, newStep(e.Metadata))
		}
		if e := event.ResOutputsEvent; e != nil {
			r.end(e.Metadata)
		}
		if e := event.ResOpFailedEvent; e != nil {
			r.end(e.Metadata)
		}
		if e := event.ResOutputsEvent; e != nil && e.Metadata.Type == string(resource.RootStackType) {
			if stack := e.Metadata.New; stack != nil {
				r.Outputs = stack.Outputs
			}
		}
	}
	return nil
}

func (r *Result) end(m apitype.StepEventMetadata) {
	isIt := func(step Step) bool { return !step.Ended && step.URN == m.URN && step.Op == string(m.Op) }
	if at := slices.IndexFunc(r.Steps, isIt); at >= 0 {
		r.Steps[at].Ended, r.Steps[at].SaidBefore = true, len(r.Diagnostics)
	}
}

// isDefaultProvider picks the steps that the CLI neither shows nor counts as changes.
func isDefaultProvider(m apitype.StepEventMetadata) bool {
	return strings.HasPrefix(m.Type, "pulumi:providers:") && strings.HasPrefix(resource.URN(m.URN).Name(), "default")
}

func newStep(m apitype.StepEventMetadata) Step {
	step := Step{
		Op: string(m.Op), URN: m.URN, Type: m.Type, Name: resource.URN(m.URN).Name(),
		Diffs: slices.Sorted(slices.Values(m.Diffs)), Paths: slices.Sorted(maps.Keys(m.DetailedDiff)),
		Retained: m.Old != nil && m.Old.RetainOnDelete,
	}
	if m.New != nil {
		step.Inputs = m.New.Inputs
	} else if m.Old != nil {
		step.Inputs = m.Old.Inputs
	}
	return step
}
