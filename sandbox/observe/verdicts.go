package observe

import (
	"maps"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
)

// Verdict says whether a group's nodes would join and work. A group of size zero is judged as if it grew.
type Verdict struct {
	nodes.Group
	// Boot is what the launch template's user data configures. Labels and Taints add the managed group's own.
	Boot   boot.Node
	Labels map[string]string
	Taints []string

	Findings judge.Findings
	// Problems are the evidence of the findings that do not join, and Fixes has the remedy for each.
	Problems, Fixes []string
	// Warnings are the evidence of the rest: faults that leave the nodes running, and what cannot be told.
	Warnings []string
}

// Joins tells whether nothing is known to stand in the nodes' way.
func (v Verdict) Joins() bool { return len(v.Problems) == 0 }

func (v *Verdict) take(findings judge.Findings) {
	v.Findings, v.Problems, v.Fixes, v.Warnings = findings, nil, nil, nil
	for _, found := range findings {
		if found.Outcome == judge.DoesNotJoin {
			v.Problems, v.Fixes = append(v.Problems, found.Evidence), append(v.Fixes, found.Fix)
		} else {
			v.Warnings = append(v.Warnings, found.Evidence)
		}
	}
}

// Verdict has the judge try a group.
func (v *View) Verdict(g nodes.Pool) Verdict {
	verdict, cluster := Verdict{Group: g.Group}, v.s.Get(kinds.Cluster, g.Cluster)
	if cluster == nil { // The judge needs one, and only the tag tells which.
		verdict.take(judge.Findings{{
			Rule: "ownership-tag", Subject: judge.Machine, Outcome: judge.DoesNotJoin,
			Evidence: "its instances have no " + clusters.OwnershipTag + "NAME tag that names a cluster",
			Fix:      "add it, with the value owned",
		}})
		return verdict
	}
	site, group := v.site(cluster), v.group(cluster, g)
	site.Network = v.Network(site.Cluster.VPC)
	verdict.take(judge.Group(site, group))
	if launch := group.Launch.V; launch.UserData.Known {
		verdict.Boot, _ = boot.Read(launch.Image.V.Image, launch.UserData.V) // The judge has told of any error.
		verdict.Labels = maps.Clone(verdict.Boot.Labels)
		maps.Copy(verdict.Labels, group.Labels)
		verdict.Taints = slices.Compact(slices.Sorted(slices.Values(slices.Concat(verdict.Boot.Taints, group.Taints))))
	}
	return verdict
}

// launchRules are about the next instance, and say nothing of one that runs.
var launchRules = []string{"image", "free-addresses", "vcpu-quota", "disk-key", "scaling-group", "launch-failure"}

// Running is the verdict on the instances that a group has already.
func (v *View) Running(g nodes.Pool) Verdict {
	verdict := v.Verdict(g)
	verdict.take(verdict.Findings.Ignoring(launchRules))
	return verdict
}
