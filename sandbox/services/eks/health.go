package eks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/judge"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// SetHealth gives a cluster, managed group, add-on or Fargate profile a status, such as DEGRADED, UPDATING, DELETING or
// DELETE_FAILED, and health issues. They are only shown, and change nothing else. An empty status takes them back.
// It takes the lock itself.
func SetHealth(s *store.Store, kind kinds.Kind, id, status string, issues ...store.Issue) error {
	defer s.Lock()()
	r := s.Get(kind, id)
	if r == nil || EKSTypes[kind] == "" {
		return fmt.Errorf("EKS has no %s %s", kind.Short(), id)
	}
	r.Status, r.Issues = status, issues
	if kind != kinds.Addon { // The provider shows no status of an add-on.
		r.State["status"] = cmp.Or(status, "ACTIVE")
	}
	if status == "" && r.Failed {
		r.Fail(r.Cause)
	}
	return nil
}

// health is what EKS's API says of a resource.
func health(s *store.Store, r *store.Record) (status string, issues []store.Issue) {
	switch {
	case r.Status != "":
		return r.Status, r.Issues
	case r.Failed:
		return cmp.Or(r.State.Str("status"), "CREATE_FAILED"), []store.Issue{issueOf(r.Cause, "InternalFailure")}
	case r.Kind == kinds.Addon && !s.Rehearsal.Hurries() && lacksNodes(s, r.State):
		return "DEGRADED", []store.Issue{{
			Code: "InsufficientNumberOfReplicas", Message: "No node can run the add-on's pods",
		}}
	}
	return cmp.Or(r.State.Str("status"), "ACTIVE"), nil
}

// issueOf words a cause as EKS does, whose issue codes are not those of exceptions.
func issueOf(cause error, fallback string) store.Issue {
	failure := store.Coded(cause, fallback)
	return store.Issue{Code: strings.TrimSuffix(failure.Code, "Exception"), Message: failure.Message}
}

func lacksNodes(s *store.Store, addon props.Object) bool {
	canRun := func(g nodes.Pool) bool { return judge.CanRun(s, g, addon) }
	return needsNodes[addon.Str("addonName")] && !slices.ContainsFunc(nodes.Groups(s), canRun)
}
