package sandbox

import (
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
)

// HostRule is that Karpenter's controller needs a node which it did not launch. It is a rehearsal's own, since only
// that sees a cluster with the whole program deployed and the controller not yet running.
const HostRule = "karpenter-host"

// WithKarpenterHosts adds that rule's findings. A controller with no node class gets a verdict of its own.
func (s *Sandbox) WithKarpenterHosts(verdicts []Verdict) []Verdict {
	policies := append(s.Resources(RolePolicy), s.Resources(Policy)...)
	for _, cluster := range s.Resources(Cluster) {
		hosts := func(v Verdict) bool { return v.Cluster == cluster.ID && v.Kind != Karpenter && v.Size > 0 }
		isClass := func(v Verdict) bool { return v.Cluster == cluster.ID && v.Kind == Karpenter }
		// A cluster that no program made has nodes that we do not know of.
		if cluster.URN == "" || slices.ContainsFunc(verdicts, hosts) {
			continue
		}
		controller := slices.IndexFunc(policies, func(policy Resource) bool {
			document := policy.State.Str("policy")
			return strings.Contains(document, "karpenter.sh/") &&
				strings.Contains(document, clusters.OwnershipTag+cluster.ID+`"`)
		})
		if controller >= 0 && !slices.ContainsFunc(verdicts, isClass) {
			verdicts = append(verdicts, Verdict{Group: Group{Kind: Karpenter, Name: "karpenter", Cluster: cluster.ID}})
		}
		for i := range verdicts {
			if isClass(verdicts[i]) {
				verdicts[i].Findings = append(verdicts[i].Findings, judge.Finding{
					Rule: HostRule, Subject: judge.Pods, Outcome: judge.DoesNotJoin,
					Evidence: "the cluster has no other node, so Karpenter's controller cannot run and launches none",
					Fix: "add a small node group or a Fargate profile for it, " +
						"or rehearse the project that has one too",
				})
			}
		}
	}
	return verdicts
}
