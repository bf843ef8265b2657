package cluster

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodegroup"
)

// lastUpdate is what we read of the outputs that the Cluster's last update left.
type lastUpdate struct {
	EKSCluster input.Value[input.Ref] `pulumi:"eksCluster"`
	Defaults   input.Value[string]    `pulumi:"defaults"`
	Core       clusterinfo.Placement  `pulumi:"core"`
	Facts      clusterinfo.Facts      `pulumi:"facts"`
}

// preflight makes the checks that otherwise wait for the cluster, wherever the last update tells enough,
// so that an update with no preview also fails before it has changed anything.
func (c *builder) preflight() {
	last := component.Previous[lastUpdate](c.s)
	c.lastName = input.IDOf(last.EKSCluster)
	if !c.s.Preview() && (c.Version.Known() || c.AuthenticationMode.Known()) {
		c.checkStep(clusterinfo.Running(c.s, c.lastName))
	}
	if last.EKSCluster.Given && !c.AllowReplacement.V {
		c.refuseMoves(last)
	}
	likely := input.First(c.Defaults, last.Defaults, input.Of(defaults.Secure.Name).If(last.EKSCluster.Absent()))
	if c.set = defaults.Named(likely.V); !c.set.Strict {
		return
	}
	c.s.SetStrict(true)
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
		nodegroup.Preflight(c.s, future, c.defaultGroupOptions(true))
	}
}

// refuseMoves stops the edits that would replace the cluster's log group or security group
// before the cluster itself could be compared with them. Undoing the edit would not bring those back.
func (c *builder) refuseMoves(last lastUpdate) {
	if input.Differ(c.Name, c.lastName) {
		c.s.Refuse(c.Name, "the cluster has %v, and "+replacesCluster, c.lastName)
	}
	// Another account or region shows as another VPC. pulumi-eks, which has no defaults output, may have recorded a wrong one.
	if vpc := last.Core.VpcID; last.Defaults.Given && input.Differ(c.info.VpcID, vpc) {
		c.s.Refuse(c.placedBy(), "lies in %v, but a cluster cannot leave its VPC, %v; check the subnets and the AWS provider's account and region, "+
			"or set allowReplacement to true to build the cluster anew in another region", c.info.VpcID, vpc)
	} else if zones := last.Facts.ControlPlaneZones; input.Differ(c.info.ControlPlaneZones, zones) {
		c.s.Refuse(c.hostedBy(),
			"EKS keeps the control plane in %v; list subnets of exactly those zones in controlPlaneSubnetIds, and nodes can use any others", zones)
	}
}
