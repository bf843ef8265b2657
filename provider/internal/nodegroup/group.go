package nodegroup

import (
	"slices"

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
func (o Options) check(problems *input.Problems, managed bool) {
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
			problems.Refuse(o.Labels.At(key), "%v", masked(err, o.Labels.Meta, "is not a label that a node can have; check its key and value"))
		}
	}
}

// masked keeps a reason that may quote its input away from a secret one.
func masked(err error, about input.Meta, instead string) string {
	if about.Secret {
		return instead
	}
	return err.Error()
}

// readTaints checks taints and respells their effects for kubelet.
func readTaints(problems *input.Problems, whole input.Meta, given []ManagedTaint, managed bool) input.Value[[]nodeos.Taint] {
	taints := input.Value[[]nodeos.Taint]{Meta: whole}
	if whole.Given {
		taints.V = []nodeos.Taint{}
	}
	for _, taint := range given {
		effect, _, err := nodeos.ParseEffect(taint.Effect.V)
		if err != nil && taint.Effect.Known() {
			problems.Refuse(taint.Effect, "%v", masked(err, taint.Effect.Meta, "must be NoSchedule, PreferNoSchedule or NoExecute"))
		}
		if err != nil || !taint.Key.Known() {
			taints.Unknown = true
			effect = "NoSchedule"
		}
		read := nodeos.Taint{Key: taint.Key.V, Value: taint.Value.V, Effect: effect}
		if err := nodeos.CheckTaint(read, managed); err != nil && taint.Key.Known() {
			problems.Refuse(taint.Key, "%v", masked(err, whole, "is not a taint that a node can have; check its key and value"))
		}
		if taint.Key.Known() && taint.Effect.Known() && slices.ContainsFunc(taints.V, func(t nodeos.Taint) bool { return t.Key == read.Key && t.Effect == effect }) {
			problems.Doubt(taint.Key, "repeats a taint's key and effect, which Kubernetes rejects; keep one")
		}
		taints.V = append(taints.V, read)
	}
	return taints
}

// fit fills in the sizes that were left out so that they suit those that were given.
func (c ScalingConfig) fit() ScalingConfig {
	low := input.First(c.Min, input.Derive(func() int { return min(1, c.Desired.Or(1).V, c.Max.Or(1).V) }, c.Desired, c.Max))
	desired := input.First(c.Desired, input.Derive(func() int { return max(low.V, min(2, c.Max.Or(2).V)) }, c.Min, c.Max))
	high := input.First(c.Max, input.Derive(func() int { return max(2, low.V, desired.V) }, c.Min, c.Desired))
	if low.Known() && high.Known() {
		// Only a size that ignoreScalingChanges has left behind can be out of range here.
		desired.V = min(max(desired.V, low.V), high.V)
	}
	return ScalingConfig{low, desired, high}
}

func (c ScalingConfig) check(problems *input.Problems, smallestMax int, desiredIsIgnored bool) {
	const largest = 100_000
	problems.Between(c.Min, 0, largest)
	problems.Between(c.Desired, 0, largest)
	problems.Between(c.Max, smallestMax, largest)
	desired := c.Desired.If(!desiredIsIgnored)
	for _, pair := range [][2]input.Value[int]{{c.Min, desired}, {desired, c.Max}, {c.Min, c.Max}} {
		if low, high := pair[0], pair[1]; low.Known() && high.Known() && low.V > high.V {
			problems.Refuse(low, "is above %s (%v); lower one or raise the other", high.Path, high)
		}
	}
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
