package golden

import (
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/boot"
)

// hideFirstGroup covers the one dependency that a race decides. Where several of the program's groups can run an
// add-on's pods, it waits for whichever is ready first.
func (r run) hideFirstGroup(verdicts []sandbox.Verdict) {
	racers := r.racers(verdicts)
	for s, fields := range r {
		if sandbox.Kind(s.kind) != sandbox.Addon || len(racers) < 2 {
			continue
		}
		dependsOn, _ := fields["dependsOn"].([]string)
		for i, label := range dependsOn {
			if slices.Contains(racers, label) {
				dependsOn[i] = "<the first group>"
			}
		}
		slices.Sort(dependsOn)
	}
}

// racers labels those groups. A Cluster's default group is ready before any other starts.
func (r run) racers(verdicts []sandbox.Verdict) (labels []string) {
	repels := func(taint string) bool {
		return !strings.HasPrefix(taint, "CriticalAddonsOnly") && !strings.HasSuffix(taint, ":PreferNoSchedule")
	}
	for _, group := range verdicts {
		if group.Image.OS == boot.Windows || slices.ContainsFunc(group.Taints, repels) {
			continue
		}
		for _, kind := range []sandbox.Kind{sandbox.NodeGroup, sandbox.AutoScalingGroup} {
			parent, found := r[subject{name: group.Name, kind: string(kind)}]["parent"].(string)
			if found && !strings.HasPrefix(parent, "Cluster ") {
				labels = append(labels, kind.Short()+" "+group.Name)
			}
		}
	}
	return labels
}
