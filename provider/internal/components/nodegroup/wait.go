package nodegroup

import (
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodewait"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

// awaitSelfManaged does what waitForNodes asks of an Auto Scaling group.
func awaitSelfManaged(
	s *component.Scope, cluster clusterinfo.Info, o Options,
	plan selfManagedPlan, nodeRole role.Role, template launchtemplate.Reference, group component.Child,
) {
	if !o.Waits() {
		return
	}
	g := nodewait.Group{
		ID:           group.ID(),
		ScalingGroup: group.ID(),
		Launch:       []input.Source{template.ID, template.Version, s.Disruptive, nodeRole.ARN, plan.subnets},
		Desired:      plan.group.sizes.Desired,
		Windows:      plan.image.OS.V.Traits().WindowsKernel,
	}
	if refresh := plan.group.refresh; refresh != nil {
		seconds := input.First(refresh.warmup, plan.group.warmup).V + plan.group.hookTimeout.V
		g.Refreshes, g.Pause = true, time.Duration(seconds)*time.Second
	}
	nodewait.Await(s, o.WaitOptions, cluster, g)
}

// awaitManaged does the same for a managed group, whose roll has ended when its update returns.
func awaitManaged(
	s *component.Scope, cluster clusterinfo.Info, o Options,
	plan managedPlan, template launchtemplate.Reference, group component.Child,
) {
	if !o.Waits() {
		return
	}
	state := component.State[managedState](group)
	state.isNew = group.ID().Unknown
	g := plan.group
	scalingGroup := findScalingGroup(s, cluster, state)
	// EKS names it after the group.
	scalingGroup.Secret = input.Join(scalingGroup, g.name, g.namePrefix).Secret
	nodewait.Await(s, o.WaitOptions, cluster, nodewait.Group{
		ID:           group.ID(),
		ScalingGroup: scalingGroup,
		// Labels and taints roll nothing, but are part of what EKS launches.
		Launch:  []input.Source{template.ID, template.Version, s.Disruptive, g.version, g.releaseVersion, g.labels, g.taints},
		Desired: g.sizes.Desired,
		Windows: plan.image.OS.V.Traits().WindowsKernel,
	})
}
