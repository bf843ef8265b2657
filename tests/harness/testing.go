package harness

import (
	"cmp"
	"context"
	"strings"
	"testing"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// T is a stack whose methods fail a test.
type T struct {
	*Stack
	t testing.TB
}

// New opens a workspace that lasts as long as the test, with one stack in the project "test".
func New(t testing.TB, options Options) *T {
	t.Helper()
	return open(t, options).Another("test")
}

func open(t testing.TB, options Options) *T {
	t.Helper()
	// A busy machine must not look like nodes that never come.
	options.Sandbox.Patience = cmp.Or(options.Sandbox.Patience, time.Minute)
	// No run lives long enough to need its memory back.
	options.Env = append([]string{"GOGC=off", "GOMEMLIMIT=1GiB"}, options.Env...)
	w, err := Open(options)
	h := &T{&Stack{Workspace: w}, t}
	h.Must(err)
	t.Cleanup(func() { h.Must(w.Close()) })
	return h
}

// Must fails the test on an error.
func (h *T) Must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

// Another opens a stack of another project, on the same sandbox and backend.
func (h *T) Another(project string) *T {
	h.t.Helper()
	stack, err := h.NewStack(h.t.Context(), project)
	h.Must(err)
	return &T{stack, h.t}
}

// TryUp updates the stack, and returns a failure as a result.
func (h *T) TryUp(program string, args ...string) Result {
	h.t.Helper()
	return h.try(h.t.Context(), "up", program, args...)
}

// TryPreview previews an update, and returns a failure as a result.
func (h *T) TryPreview(program string, args ...string) Result {
	h.t.Helper()
	return h.try(h.t.Context(), "preview", program, args...)
}

// TryRefresh refreshes the stack, and returns a failure as a result.
func (h *T) TryRefresh(args ...string) Result {
	h.t.Helper()
	return h.try(h.t.Context(), "refresh", "", args...)
}

// TryDestroy destroys the stack, and returns a failure as a result.
func (h *T) TryDestroy(args ...string) Result {
	h.t.Helper()
	return h.try(h.t.Context(), "destroy", "", args...)
}

// Up updates the stack, with no preview first.
func (h *T) Up(program string, args ...string) Result {
	h.t.Helper()
	return h.succeeded(h.TryUp(program, args...))
}

// Preview previews an update.
func (h *T) Preview(program string, args ...string) Result {
	h.t.Helper()
	return h.succeeded(h.TryPreview(program, args...))
}

// Refresh refreshes the stack.
func (h *T) Refresh(args ...string) Result {
	h.t.Helper()
	return h.succeeded(h.TryRefresh(args...))
}

// Destroy destroys the stack.
func (h *T) Destroy(args ...string) Result {
	h.t.Helper()
	return h.succeeded(h.TryDestroy(args...))
}

func (h *T) try(ctx context.Context, verb, program string, args ...string) Result {
	h.t.Helper()
	if program != "" {
		h.Must(h.SetProgram(program))
	}
	result, err := h.Run(ctx, verb, args...)
	h.Must(err)
	return result
}

func (h *T) succeeded(result Result) Result {
	h.t.Helper()
	if result.Err != nil {
		h.t.Fatalf("pulumi failed: %v\n%s", result.Err, result.Printed)
	}
	return result
}

// KillAt starts an update and kills the CLI when a matching call reaches the sandbox, before the call has any
// effect. It then releases the stack's lock, as a user would; the pending operations stay in the state.
func (h *T) KillAt(match sandbox.Match, program string, args ...string) Result {
	h.t.Helper()
	reached, lift := h.Cloud.Block(match)
	defer lift()
	ctx, kill := context.WithCancel(h.t.Context())
	defer kill()
	go func() {
		select {
		case <-reached:
			kill()
		case <-ctx.Done():
		}
	}()
	h.Checkpoints = true
	result := h.try(ctx, "up", program, args...)
	if ctx.Err() == nil {
		h.t.Fatalf("the update never reached %+v\n%s", match, result.Printed)
	}
	h.Must(h.Unlock())
	return result
}

// State returns the stack's state, with secrets encrypted.
func (h *T) State() apitype.DeploymentV3 {
	h.t.Helper()
	state, err := h.Export(h.t.Context())
	h.Must(err)
	return state
}

// Resource returns the live resource of a kind with this name in the program.
func (h *T) Resource(kind sandbox.Kind, name string) sandbox.Resource {
	h.t.Helper()
	found, ok := h.Cloud.Named(kind, name)
	if !ok {
		h.t.Fatalf("there is no %s %s among %q", kind.Short(), name, h.Cloud.Leftovers())
	}
	return found
}

// Verdict returns the verdict on the group with this name in the program.
func (h *T) Verdict(name string) sandbox.Verdict {
	h.t.Helper()
	for _, verdict := range h.Cloud.Verdicts() {
		if verdict.Name == name {
			return verdict
		}
	}
	h.t.Fatalf("there is no group %s among %q", name, h.Cloud.Leftovers())
	return sandbox.Verdict{}
}

// RequireJoined checks that the sandbox has this many groups, that all would join, and that none has lost its
// access at any moment since the last check.
func (h *T) RequireJoined(groups int) {
	h.t.Helper()
	if got := len(h.Cloud.Verdicts()); got != groups {
		h.t.Fatalf("there are %d groups, want %d", got, groups)
	}
	h.RequireNone("nodes would not join", h.Cloud.Stranded())
	h.RequireNone("nodes lost their access", h.Cloud.AccessLosses())
}

// RequireSettled checks that a preview of the last program shows no change.
func (h *T) RequireSettled() {
	h.t.Helper()
	h.RequireNone("a preview shows changes", h.Preview("").Changes())
}

// RequireFailure checks that an operation failed, and that its output has each of the fragments.
func (h *T) RequireFailure(result Result, fragments ...string) {
	h.t.Helper()
	if result.Err == nil {
		h.t.Fatalf("pulumi succeeded, want a failure with %q\n%s", fragments, result.Printed)
	}
	for _, fragment := range fragments {
		if !strings.Contains(result.Printed, fragment) {
			h.t.Fatalf("the failure does not mention %q\n%s", fragment, result.Printed)
		}
	}
}

// RequireNone checks that a list of findings, such as Sandbox.Leftovers, is empty.
func (h *T) RequireNone(what string, findings []string) {
	h.t.Helper()
	if len(findings) > 0 {
		h.t.Fatalf("%s:\n  %s", what, strings.Join(findings, "\n  "))
	}
}
