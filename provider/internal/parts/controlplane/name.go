package controlplane

import (
	"crypto/rand"
	"encoding/json"
	"regexp"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// A log group is named after its cluster, and EKS makes one that never expires unless ours is there first. Pulumi
// makes up a name only as it creates the cluster, so for a cluster with a log group we make it up, in the same shape.
//
// Such a name is sent only to a cluster that is to be created, and is otherwise ignored. A replacement that we did not
// foresee, as with --replace, is then named by Pulumi, and cannot collide with the running cluster.

var madeUpName = regexp.MustCompile(clusterinfo.ResourceSuffix + `-[0-9a-f]{7}$`)

func makeUpName(parent, seed string) string { return childName(parent) + "-" + input.Digest(seed)[:7] }

// choosesName reports whether the name of a new cluster is ours to make up.
func choosesName(s *component.Scope, spec Spec, ever state.ClusterFeatures) bool {
	return spec.Name.Absent() && ever.LogGroup && !hasNamingRule(s.Config("pulumi:autonaming").V)
}

// hasNamingRule reports whether a stack's pulumi:autonaming may apply to an EKS cluster.
func hasNamingRule(setting string) bool {
	var rule struct {
		Mode, Pattern string
		Providers     map[string]any
	}
	if setting == "" {
		return false
	}
	err := json.Unmarshal([]byte(setting), &rule)
	return err != nil || rule.Mode != "" && rule.Mode != "default" || rule.Pattern != "" || rule.Providers["aws"] != nil
}

// resolveFirstName is absent unless this update is to create the Cluster's first cluster under a name of ours.
// It is stored before the log group is made, so that the rerun of a failed update makes no second one.
func resolveFirstName(s *component.Scope, spec Spec, ever state.ClusterFeatures) input.Value[string] {
	isNeeded := spec.Prior.name.Absent() && choosesName(s, spec, ever)
	offer := input.Unknown[string]()
	if !s.Preview() {
		offer = input.Of(makeUpName(s.Name, rand.Text()))
	}
	name := input.First(state.FirstName.Last(s), offer.If(isNeeded))
	state.FirstName.Set(s, name)
	return name.If(isNeeded)
}

// findNextName is absent unless an edit is going to replace the cluster with one that we name. The name follows from
// the running cluster's, so a preview, its update and a rerun agree on it.
func findNextName(s *component.Scope, spec Spec, ever state.ClusterFeatures, plan clusterPlan) input.Value[string] {
	running := spec.Prior.name
	if !running.Known() || !spec.mayReplace() || !choosesName(s, spec, ever) {
		return input.Value[string]{}
	}
	saved := findSaved(s).State
	saved.ID = running
	was := actual{clusterinfo.FindDescribed(s, saved), saved}
	losesName := ever.Name && !spec.keepsMadeUpName(ever)
	replaces := losesName || spec.leavesVPC() || len(spec.checkNoReplacement(plan, was)) > 0 ||
		input.Differ(plan.autoMode.V.roleARN, input.NonZero(saved.Compute.RoleARN))
	return input.Of(makeUpName(s.Name, running.V)).If(replaces)
}

// keepsMadeUpName reports whether the cluster's name may be one of ours. The AWS provider takes that for one that the
// program has dropped, and would replace the cluster.
func (spec Spec) keepsMadeUpName(ever state.ClusterFeatures) bool {
	running := spec.Prior.name
	return spec.Name.Absent() && ever.LogGroup && (running.Absent() || madeUpName.MatchString(running.V))
}
