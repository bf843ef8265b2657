package daytwo

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

var groupKinds = []sandbox.Kind{sandbox.NodeGroup, sandbox.AutoScalingGroup}

// fleet holds the live node groups of both kinds, by ARN: a replacement may have the name of what it replaces.
type fleet map[string]nodes

type nodes struct {
	kind        sandbox.Kind
	name        string
	rolls, size int
}

func (w *world) fleet() fleet {
	groups := fleet{}
	for _, kind := range groupKinds {
		for _, g := range w.Cloud.Resources(kind) {
			size := g.State.Int("scalingConfig.desiredSize") + g.State.Int("desiredCapacity")
			if g.Failed {
				size = 0
			}
			if g.URN != "" { // The others are EKS's own, behind managed groups.
				groups[g.State.Str("arn")] = nodes{kind, g.Name(), g.Rolls, size}
			}
		}
	}
	return groups
}

// of returns the groups of one of a program's components.
func (f fleet) of(p program, component string) (groups []nodes) {
	for _, g := range f {
		if component != "" && p.ownerOf(g.name) == component {
			groups = append(groups, g)
		}
	}
	return groups
}

// turnOver lets the time pass in which old instances go. Each node class of Karpenter's then has one new instance.
func (w *world) turnOver() {
	w.Cloud.ReplaceOldInstances()
	w.terminateLaunched()
	if len(w.Cloud.Resources(sandbox.HelmRelease)) == 0 {
		return
	}
	roles, profiles := w.Cloud.Resources(sandbox.Role), w.Cloud.Resources(sandbox.InstanceProfile)
	for _, class := range w.Cloud.Verdicts() {
		holdsItsRole := func(profile sandbox.Resource) bool {
			return slices.ContainsFunc(roles, func(role sandbox.Resource) bool {
				return role.ID == profile.State["role"] && role.State["arn"] == class.RoleARN
			})
		}
		if at := slices.IndexFunc(profiles, holdsItsRole); class.Kind == sandbox.Karpenter && at >= 0 {
			_, err := w.Cloud.Launch(class.Cluster, profiles[at].ID, map[string]string{
				"karpenter.sh/nodepool": "default", "karpenter.k8s.aws/ec2nodeclass": "default",
				"eks:eks-cluster-name": class.Cluster,
			})
			must(err)
		}
	}
}

// terminateLaunched ends Karpenter's instances, as the deletion of their node pool does.
func (w *world) terminateLaunched() {
	for _, id := range w.Cloud.Launched() {
		must(w.Cloud.Terminate(id))
	}
}
