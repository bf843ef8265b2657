package cluster

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
)

// foresee makes the checks that otherwise wait for the cluster, wherever the last update tells enough,
// so that an update with no preview also fails before it has changed anything.
func (c *builder) foresee() {
	last := component.Previous[struct {
		EKSCluster input.Value[input.Ref] `pulumi:"eksCluster"`
		Defaults   input.Value[string]    `pulumi:"defaults"`
		Roles      role.Governance        `pulumi:"facts"`
	}](c.s)
	if !c.s.Preview() && (c.Version.Known() || c.AuthenticationMode.Known()) {
		c.checkStep(clusterinfo.Running(c.s, input.IDOf(last.EKSCluster)))
	}
	// A new path replaces the roles, and once that has happened no edit brings the cluster's own back.
	ownsRole := c.ServiceRole.Absent() || c.AutoMode.V.Enabled.V && c.AutoMode.V.Compute.V.NodeRoleARN.Absent()
	if path := last.Roles.RolePath.Or("/"); last.EKSCluster.Given && ownsRole && !c.AllowReplacement.V && input.Differ(c.RolePath.Or("/"), path) {
		c.s.Refuse(c.RolePath, "the cluster's role has the path %v, and "+replacesCluster, path)
	}
	likely := input.First(c.Defaults, last.Defaults, input.Of(defaults.Secure.Name).If(last.EKSCluster.Absent()))
	if c.set = defaults.Named(likely.V); !c.set.RefuseDoubts {
		return
	}
	c.s.SettleDoubts(true)
	if last.EKSCluster.Absent() && c.CreatorIsAdmin.Or(true).V {
		c.grants.RefuseCreator(c.s)
	}
	if c.hasDefaultGroup() {
		if last.EKSCluster.Absent() && input.IsFalse(c.CNI.V.Enabled) && !input.IsFalse(c.CoreDNS.V.Enabled) {
			c.s.Refuse(c.CNI.V.Enabled, "CoreDNS would wait for a CNI, which cannot be installed until this Cluster is done; set skipDefaultNodeGroup "+
				"and declare a node group, or set corednsAddonOptions.enabled to false for the first update")
		}
		future := c.info
		future.ControlPlane, future.DefaultsName = clusterinfo.Running(c.s, input.Unknown[string]()), likely
		future.Version, future.IPFamily = c.Version.Expected(), c.IPFamily
		nodegroup.Foresee(c.s, future, c.defaultGroupOptions(true))
	}
}
