// Package judge says whether a group's nodes would join, and notes who loses access at any moment.
package judge

import (
	"fmt"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Verdict says whether a group's nodes would join and work. A group of size zero is judged as if it grew.
type Verdict struct {
	nodes.Group
	// Boot is what the launch template's user data configures. Labels and Taints add the managed group's own.
	Boot   boot.Node
	Labels map[string]string
	Taints []string
	// Problems are the reasons why the nodes would not join, become ready or resolve names.
	Problems []string
	// Fixes has the remedy for each of those.
	Fixes []string
	// Warnings are faults that leave the nodes running, such as a disk size on a device that nothing uses.
	Warnings []string
}

// Joins tells whether nothing stands in the nodes' way.
func (v Verdict) Joins() bool { return len(v.Problems) == 0 }

// trial is the judging of one group.
type trial struct {
	*store.Store
	group   nodes.Pool
	cluster *store.Record
	verdict Verdict
}

// problemIf takes a format for the reason, then "; " and the fix.
func (t *trial) problemIf(condition bool, format string, args ...any) {
	if condition {
		reason, fix, _ := strings.Cut(format, "; ")
		t.verdict.Problems = append(t.verdict.Problems, fmt.Sprintf(reason, args...))
		t.verdict.Fixes = append(t.verdict.Fixes, fix)
	}
}

func (t *trial) warnIf(condition bool, format string, args ...any) {
	if condition {
		t.verdict.Warnings = append(t.verdict.Warnings, fmt.Sprintf(format, args...))
	}
}

func Group(s *store.Store, g nodes.Pool) Verdict {
	t := &trial{Store: s, group: g, cluster: s.Get(kinds.Cluster, g.Cluster), verdict: Verdict{Group: g.Group}}
	t.problemIf(g.Broken != nil, "it cannot launch: %v; correct what that names", g.Broken)
	t.problemIf(g.Failed, "EKS could not create it; remove the cause, and update again")
	t.problemIf(t.cluster == nil, "its instances have no %sNAME tag that names a cluster; "+
		"add it, with the value owned", clusters.OwnershipTag)
	if !t.verdict.Joins() {
		return t.verdict
	}
	problem := access.AccessProblem(s, t.cluster, g.RoleARN, g.EntryType)
	t.problemIf(problem != "", "%s; "+
		"let the component manage its access, or give the role an access entry of the nodes' type", problem)
	t.judgePermissions()
	t.judgeDNS()
	t.judgeSubnets()
	t.judgeSecurityGroups()
	if g.Kind == nodes.Managed || g.Kind == nodes.SelfManaged {
		t.judgeMachine()
		t.judgeUserData()
	}
	if g.Kind == nodes.Karpenter {
		t.judgeMachine()
		t.judgeLauncher()
	}
	return t.verdict
}

const NoCNI = "the cluster has no CNI, so nodes stay NotReady"
