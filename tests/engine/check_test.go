package engine

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// usual adds the settings that all tests share.
func usual(options harness.Options) harness.Options {
	options.Installed = true
	return options
}

func start(t *testing.T) *harness.T {
	t.Helper()
	return harness.New(t, usual(harness.Options{}))
}

func startIn(t *testing.T, region string) *harness.T {
	t.Helper()
	return harness.New(t, usual(harness.Options{Sandbox: sandbox.Options{Region: region}}))
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

// sameItems compares lists in any order.
func sameItems(t *testing.T, what string, got []string, want ...string) {
	t.Helper()
	equal(t, what, slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(item string) bool { return slices.Contains(some, item) })
}

func contains(t *testing.T, what, text string, fragments ...string) {
	t.Helper()
	for _, fragment := range fragments {
		if !strings.Contains(text, fragment) {
			t.Errorf("%s: no %q in\n%s", what, fragment, text)
		}
	}
}

func warns(t *testing.T, result harness.Result, fragments ...string) {
	t.Helper()
	contains(t, "warnings", strings.Join(result.Messages("warning"), "\n"), fragments...)
}

// changesOnly checks all that an operation changes in the cloud, spelled as by harness.Step.
func changesOnly(t *testing.T, result harness.Result, want ...string) {
	t.Helper()
	sameItems(t, "changes", result.CloudChanges(), want...)
}

// changesLike returns the changes in the cloud that begin with one of the prefixes, such as "delete".
func changesLike(result harness.Result, prefixes ...string) []string {
	return slices.DeleteFunc(result.CloudChanges(), func(change string) bool {
		return !slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(change, prefix) })
	})
}

func losesNothing(t *testing.T, result harness.Result) {
	t.Helper()
	sameItems(t, "replaced or deleted", changesLike(result, "replace", "delete"))
}

// destroyCleanly destroys stacks in turn, and checks that nothing is left and that no node lost its access first.
func destroyCleanly(t *testing.T, stacks ...*harness.T) {
	t.Helper()
	for _, stack := range stacks {
		stack.Destroy()
	}
	sameItems(t, "left after the destroy", stacks[0].Leaks())
	sameItems(t, "access lost during the destroy", stacks[0].Cloud.AccessLosses())
}

// eksCluster returns the only cluster in the sandbox.
func eksCluster(t *testing.T, h *harness.T) sandbox.Resource {
	t.Helper()
	clusters := h.Cloud.Resources(sandbox.Cluster)
	if len(clusters) != 1 {
		t.Fatalf("there are %d clusters, want 1", len(clusters))
	}
	return clusters[0]
}

// values returns one property of every live resource of a kind.
func values(h *harness.T, kind sandbox.Kind, path string) (found []string) {
	for _, resource := range h.Cloud.Resources(kind) {
		found = append(found, resource.State.Str(path))
	}
	return found
}

// find returns the live resource that has a value at path.
func find(t *testing.T, h *harness.T, kind sandbox.Kind, path, value string) sandbox.Resource {
	t.Helper()
	at := slices.Index(values(h, kind, path), value)
	if at < 0 {
		t.Fatalf("no %s has the %s %s, only %q", kind.Short(), path, value, values(h, kind, path))
	}
	return h.Cloud.Resources(kind)[at]
}

// madeByPulumi leaves out what the account had, and what EKS or the test made.
func madeByPulumi(h *harness.T, kind sandbox.Kind) []sandbox.Resource {
	foreign := func(resource sandbox.Resource) bool { return resource.URN == "" }
	return slices.DeleteFunc(h.Cloud.Resources(kind), foreign)
}

func addonNames(h *harness.T) []string { return values(h, sandbox.Addon, "addonName") }

func subnetsOf(verdict sandbox.Verdict) (ids []string) {
	for _, subnet := range verdict.Subnets {
		ids = append(ids, subnet.ID)
	}
	return ids
}

// stateText returns the state as a backend stores it, with secrets encrypted.
func stateText(h *harness.T) string {
	text, err := json.Marshal(h.State())
	h.Must(err)
	return string(text)
}

// attachedTo lists the managed policies of a role.
func attachedTo(h *harness.T, role string) (policies []string) {
	for _, attachment := range h.Cloud.Resources(sandbox.RolePolicyAttachment) {
		if attachment.State.Str("role") == role {
			policies = append(policies, attachment.State.Str("policyArn"))
		}
	}
	return policies
}
