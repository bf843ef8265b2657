package eks

import (
	"cmp"
	"fmt"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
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
	if kind != kinds.Addon && kind != kinds.Capability { // The provider shows no status of these.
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
		return cmp.Or(r.State.Str("status"), "CREATE_FAILED"), []store.Issue{store.IssueOf(r.Cause, "InternalFailure")}
	case r.Kind == kinds.Addon && !s.Rehearsal.Hurries() && lacksNodes(s, r.State):
		return "DEGRADED", []store.Issue{{
			Code: "InsufficientNumberOfReplicas", Message: "No node can run the add-on's pods",
		}}
	}
	return cmp.Or(r.State.Str("status"), "ACTIVE"), nil
}

func lacksNodes(s *store.Store, addon props.Object) bool {
	return needsNodes[addon.Str("addonName")] && !observe.CanRun(s, addon)
}
