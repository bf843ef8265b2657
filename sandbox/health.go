package sandbox

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Issue is a health issue of something in EKS.
type Issue struct{ Code, Message string }

// SetHealth gives a cluster, managed group, add-on or Fargate profile a status, such as DEGRADED, UPDATING, DELETING or
// DELETE_FAILED, and health issues. They are only shown, and change nothing else. An empty status takes them back.
func (s *Sandbox) SetHealth(kind Kind, id, status string, issues ...Issue) error {
	defer s.lock()()
	r := s.get(kind, id)
	if r == nil || eksTypes[kind] == "" {
		return fmt.Errorf("EKS has no %s %s", kind.Short(), id)
	}
	r.status, r.issues = status, issues
	if kind != Addon { // The provider shows no status of an add-on.
		r.State["status"] = cmp.Or(status, "ACTIVE")
	}
	if status == "" && r.Failed {
		r.fail(r.cause)
	}
	return nil
}

// health is what EKS's API says of a resource.
func (s *Sandbox) health(r *record) (status string, issues []Issue) {
	switch {
	case r.status != "":
		return r.status, r.issues
	case r.Failed:
		return cmp.Or(r.State.Str("status"), "CREATE_FAILED"), []Issue{issueOf(r.cause, "InternalFailure")}
	case r.Kind == Addon && !s.rehearsal.hurries() && s.lacksNodes(r.State):
		return "DEGRADED", []Issue{{"InsufficientNumberOfReplicas", "No node can run the add-on's pods"}}
	}
	return cmp.Or(r.State.Str("status"), "ACTIVE"), nil
}

// issueOf words a cause as EKS does, whose issue codes are not those of exceptions.
func issueOf(cause error, fallback string) Issue {
	failure := coded(cause, fallback)
	return Issue{strings.TrimSuffix(failure.code, "Exception"), failure.message}
}

func (s *Sandbox) lacksNodes(addon Object) bool {
	canRun := func(g group) bool { return s.canRun(g, addon) }
	return needsNodes[addon.Str("addonName")] && !slices.ContainsFunc(s.groups(), canRun)
}
