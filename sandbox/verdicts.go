package sandbox

import (
	"maps"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/events"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Failures names the live resources that AWS accepted and could not create.
func (s *Sandbox) Failures() []string {
	defer s.store.Lock()()
	var names []string
	for _, kind := range slices.Sorted(maps.Keys(store.FailedStatus)) {
		for _, r := range s.store.All(kind) {
			if r.Failed {
				names = append(names, kind.Short()+" "+r.Name())
			}
		}
	}
	return names
}

// Verdicts judges every managed group, Auto Scaling group, Fargate profile, set of Auto Mode pools
// and node class of Karpenter's.
func (s *Sandbox) Verdicts() []Verdict {
	defer s.store.Lock()()
	var verdicts []Verdict
	view := observe.Now(s.store)
	for _, g := range nodes.Groups(s.store) {
		verdicts = append(verdicts, view.Verdict(g))
	}
	return verdicts
}

// Stranded lists every problem of every group. It is empty when all nodes would join, or there are none.
func (s *Sandbox) Stranded() []string {
	var problems []string
	for _, verdict := range s.Verdicts() {
		for _, problem := range verdict.Problems {
			problems = append(problems, verdict.Name+": "+problem)
		}
	}
	return problems
}

// AccessLosses tells of every moment at which a live group or a running instance lost the access that it had, even if
// it got it back. Each loss is reported once. It leaves out the row that EKS takes with a managed group in CONFIG_MAP
// mode.
func (s *Sandbox) AccessLosses() []string { return s.drain(&s.store.AccessLosses) }

// PermissionLosses is AccessLosses for IAM: the moments at which a live group's role, its CNI's role or its
// cluster's role lost a policy that it needs.
func (s *Sandbox) PermissionLosses() []string { return s.drain(&s.store.PermissionLosses) }

// Revocations lists each of Grants that went away at any moment, even if it came back. Each is reported once.
func (s *Sandbox) Revocations() []string { return s.drain(&s.store.Revocations) }

func (s *Sandbox) drain(findings *[]string) []string {
	defer s.store.Lock()()
	drained := *findings
	*findings = nil
	return drained
}

// Grants lists what people may do in each cluster, such as "prod: ARN has group dev", "prod: ARN has
// AmazonEKSViewPolicy in apps", or "prod: ARN can sign in". An access entry hides an aws-auth row.
func (s *Sandbox) Grants() []string {
	defer s.store.Lock()()
	return observe.PeoplesGrants(s.store)
}

// Unreachable lists the pairs of a cluster's groups, a group and itself included, between which security groups
// would stop DNS or a pod's port.
func (s *Sandbox) Unreachable() []string { return observe.Unreachable(s.store) }

// Deliveries names the queues that EventBridge would put an event in, by their names in the program.
func (s *Sandbox) Deliveries(event Object) []string { return events.Deliveries(s.store, event) }
