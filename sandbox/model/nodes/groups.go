// Package nodes describes every kind of node group in the same terms, and launches the groups' instances.
package nodes

import (
	"cmp"
	"maps"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// GroupKind is a way of running pods.
type GroupKind = account.Kind

// The kinds of group that are judged.
const (
	Managed     = account.ManagedGroup
	SelfManaged = account.SelfManaged
	Fargate     = account.Fargate
	AutoMode    = account.AutoMode
	Karpenter   = account.Karpenter
)

// Group describes a set of nodes in the same terms for every kind.
type Group struct {
	Kind GroupKind
	// Name is the resource's name in the program, or its id if no program made it.
	Name    string
	Cluster string
	RoleARN string
	// Size is the desired number of nodes, and 1 where EKS brings nodes on demand.
	Size           int
	Image          store.Image
	InstanceTypes  []string
	Subnets        []store.Subnet
	SecurityGroups []string
	// Template is the launch template version in use, if there is one.
	Template props.Object
}

type Pool struct {
	Group
	ID        string
	EntryType string
	// State is that of the group's resource.
	State      props.Object
	Namespaces []string
	// SubnetIDs include any that are gone. Profile names the instance profile, of a group that has its own.
	SubnetIDs []string
	Profile   string
	// Machines are the instances that it had when someone last looked.
	Machines []store.EC2Instance
	// Broken says why the group cannot even launch, as when it LacksTemplate.
	Broken        error
	LacksTemplate bool
	// Failure is why AWS could not create it.
	Failure error
}

// Groups lists everything that runs pods.
func Groups(s *store.Store) []Pool {
	var found []Pool
	for _, r := range s.All(kinds.NodeGroup) {
		found = append(found, ManagedGroup(s, r))
	}
	for _, r := range s.All(kinds.AutoScalingGroup) {
		if r.Cluster == "" { // The others are those of managed groups.
			found = append(found, selfManagedGroup(s, r))
		}
	}
	for _, r := range s.All(kinds.FargateProfile) {
		g := newGroup(s, Fargate, r, r.Cluster, "podExecutionRoleArn", "subnetIds")
		g.EntryType = access.FargateEntry
		for _, selector := range r.State.Objs("selectors") {
			g.Namespaces = append(g.Namespaces, selector.Str("namespace"))
		}
		found = append(found, g)
	}
	for _, r := range s.Where(kinds.Cluster, "computeConfig.enabled", true) {
		if r.State.Has("computeConfig.nodePools") {
			g := newGroup(s, AutoMode, r, r.ID, "computeConfig.nodeRoleArn", "vpcConfig.subnetIds")
			g.EntryType = access.AutoEntry
			found = append(found, g)
		}
	}
	for _, r := range append(s.All(kinds.HelmRelease), s.Rehearsal.InClusters()...) {
		for _, spec := range nodeClassesIn(map[string]any(r.State)) {
			found = append(found, karpenterGroup(s, r, spec))
		}
	}
	return found
}

// newGroup starts a group with the cluster security group, which EKS attaches to whatever it launches.
func newGroup(s *store.Store, kind GroupKind, r *store.Record, cluster, rolePath, subnetsPath string) Pool {
	g := Pool{ID: r.ID, State: r.State, EntryType: access.LinuxEntry}
	g.Group = Group{Kind: kind, Name: cmp.Or(r.Name(), r.ID), Cluster: cluster, RoleARN: r.State.Str(rolePath), Size: 1}
	g.SubnetIDs, g.Machines = r.State.Strs(subnetsPath), r.Instances
	g.Subnets, g.Broken = network.SubnetsOfOneVPC(s, g.SubnetIDs)
	if r.Failed {
		g.Failure = r.Cause
	}
	if owner := s.Get(kinds.Cluster, cluster); owner != nil {
		g.SecurityGroups = []string{owner.State.Str("vpcConfig.clusterSecurityGroupId")}
	}
	return g
}

func ManagedGroup(s *store.Store, r *store.Record) Pool {
	g := newGroup(s, Managed, r, r.Cluster, "nodeRoleArn", "subnetIds")
	if spec := r.State.Obj("launchTemplate"); spec != nil {
		g.use(machines.TemplateVersion(s, spec.Str("id"), "", spec.Str("version")))
	}
	if own := machines.TemplateSecurityGroups(g.Template); len(own) > 0 {
		g.SecurityGroups = own
	}
	g.Size = r.State.Int("scalingConfig.desiredSize")
	g.InstanceTypes = InstanceTypesOf(r.State.Strs("instanceTypes"), g.Template, "t3.medium")
	g.Run(r.Image)
	return g
}

func selfManagedGroup(s *store.Store, r *store.Record) Pool {
	g := newGroup(s, SelfManaged, r, "", "", "vpcZoneIdentifiers")
	g.use(machines.GroupTemplate(s, r.State))
	g.Size, g.SecurityGroups = r.State.Int("desiredCapacity"), machines.TemplateSecurityGroups(g.Template)
	var overrides []string
	for _, override := range r.State.Objs("mixedInstancesPolicy.launchTemplate.overrides") {
		overrides = append(overrides, override.Str("instanceType"))
	}
	g.InstanceTypes = InstanceTypesOf(overrides, g.Template, "m1.small")
	g.Profile, g.RoleARN = machines.ProfileName(g.Template), roleIn(s, machines.ProfileOf(s, g.Template))
	for _, key := range props.SortedKeys(g.InstanceTags()) {
		if name, ok := strings.CutPrefix(key, clusters.OwnershipTag); ok {
			g.Cluster = name
		}
	}
	g.Run(machines.ImageOf(s, g.Template))
	return g
}

func (g *Pool) use(template props.Object, err error) {
	g.Template, g.Broken, g.LacksTemplate = template, cmp.Or(err, g.Broken), err != nil
}

// InstanceTags are those that a self-managed group gives a new instance.
func (g Pool) InstanceTags() map[string]string { return instanceTags(g.State.Objs("tags"), g.Template) }

func (g *Pool) Run(image store.Image) {
	g.Image = image
	if image.OS == boot.Windows {
		g.EntryType = access.WindowsEntry
	}
}

// instanceTags are those of a new instance. Where both have a key, the group's value wins over the template's.
func instanceTags(groupTags []props.Object, template props.Object) map[string]string {
	tags := map[string]string{}
	for _, spec := range template.Objs("tagSpecifications") {
		if spec["resourceType"] == "instance" {
			maps.Copy(tags, spec.Map("tags"))
		}
	}
	for _, tag := range groupTags {
		if tag.Bool("propagateAtLaunch") {
			tags[tag.Str("key")] = tag.Str("value")
		}
	}
	return tags
}

func InstanceTypesOf(own []string, template props.Object, fallback string) []string {
	if len(own) > 0 {
		return own
	}
	return []string{cmp.Or(template.Str("instanceType"), fallback)}
}
