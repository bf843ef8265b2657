package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// group is what both kinds of group work out before they declare anything.
type group struct {
	Options
	s       *component.Scope
	cluster clusterinfo.Info
	set     defaults.Set
	managed bool
	// ownTemplate means that the user brings the launch template.
	ownTemplate bool
	taints      input.Value[[]nodeos.Taint]

	role     role.Role
	hardware hardware
	image    image
	subnets  input.Value[[]string]
	// merged means that EKS picks the image and adds its own bootstrap to our user data.
	merged   bool
	userData input.Value[string]
	volumes  []Volume
}

func newGroup(s *component.Scope, cluster clusterinfo.Info, options Options, managed bool) *group {
	return &group{Options: options, s: s, cluster: cluster, set: cluster.Defaults(), managed: managed}
}

// check refuses what is wrong whatever the cluster.
func (o Options) check(problems *input.Collector, managed bool) {
	problems.Exclusive(o.NodeRole, o.NodeRoleARN)
	problems.Exclusive(input.NonZero(o.PublicKey), o.KeyName)
	problems.Exclusive(o.AMIID, o.GPU.If(o.GPU.V), o.ImageRefresh)
	role.CheckARN(problems, o.NodeRoleARN)
	o.CheckGovernance(problems)
	o.checkLaunch(problems)
	tags.Check(problems, o.Tags, o.AutoScalingGroupTags)
	for _, key := range input.Keys(o.Labels) {
		value := o.Labels.V[key]
		if o.Labels.Unknown && value == "" {
			value = "unknown"
		}
		if err := nodeos.CheckLabel(key, value, managed); err != nil {
			refuser(problems, managed)(o.Labels.At(key), "%v", masked(err, o.Labels.Meta, "is not a label that a node can have; check its key and value"))
		}
	}
}

// refuser is for a mistake that keeps nodes out. EKS fails such a managed group,
// but a self-managed one deploys, so a running stack may have it.
func refuser(problems *input.Collector, managed bool) input.Report {
	if managed {
		return problems.Refuse
	}
	return problems.RefuseIfStrict
}

// masked keeps a reason that may quote its input away from a secret one.
func masked(err error, about input.Meta, instead string) string {
	if about.Secret {
		return instead
	}
	return err.Error()
}

// checkCluster refuses a group that this cluster could never make ready.
func (g *group) checkCluster() {
	if g.cluster.CNI.V.Missing.V {
		g.s.Warn(input.Path("cluster"), "installs no VPC CNI, and these nodes stay NotReady until they have a CNI, even in Auto Mode; "+
			"set enabled in vpcCniOptions and kubeProxyAddonOptions, or install another CNI without waiting for this group")
	}
	if g.image.os.V != nodeos.Windows {
		return
	}
	if g.cluster.IPv6() {
		g.s.Refuse(g.image.os, "Windows nodes cannot join an IPv6 cluster; use Linux, or an IPv4 cluster")
	}
	if ready := g.cluster.CNI.V.Windows; !ready.V && !ready.Unknown {
		g.s.Warn(g.image.os, `pods on Windows nodes get no address until the cluster's vpcCniOptions.configurationValues has `+
			`enableWindowsIpam: "true" and its role has AmazonEKSVPCResourceController. CoreDNS also needs a Linux node or Fargate`)
	}
}

// allTags are for everything that the group creates.
func (g *group) allTags() tags.Tags { return tags.Merge(g.cluster.InheritedTags(), g.Tags) }

// nodes describes the finished group to the add-ons that wait for one.
func (g *group) nodes(resource component.Child, desired input.Value[int]) addon.Nodes {
	if g.image.os.V == nodeos.Windows || desired.Known() && desired.V == 0 {
		return addon.Nodes{}
	}
	nodes := addon.Nodes{Group: resource.URN()}
	for _, taint := range g.taints.V {
		if taint.Effect != "PreferNoSchedule" {
			nodes.Taints = append(nodes.Taints, taint.Key)
		}
	}
	return nodes
}
