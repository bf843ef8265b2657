package sandbox

import (
	"cmp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/boot"
)

// GroupKind is a way of running pods.
type GroupKind string

// The kinds of group that are judged.
const (
	Managed     GroupKind = "managed"
	SelfManaged GroupKind = "self-managed"
	Fargate     GroupKind = "Fargate"
	AutoMode    GroupKind = "Auto Mode"
	Karpenter   GroupKind = "Karpenter"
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
	Image          Image
	InstanceTypes  []string
	Subnets        []Subnet
	SecurityGroups []string
	// Template is the launch template version in use, if there is one.
	Template Object
}

type group struct {
	Group
	id        string
	entryType string
	// state is that of the group's resource.
	state      Object
	namespaces []string
	// broken says why the group cannot even launch.
	broken error
	// failed is set if EKS could not create it.
	failed bool
}

// groups lists everything that runs pods.
func (s *Sandbox) groups() []group {
	var found []group
	for _, r := range s.all(NodeGroup) {
		found = append(found, s.managedGroup(r))
	}
	for _, r := range s.all(AutoScalingGroup) {
		if r.cluster == "" { // The others are those of managed groups.
			found = append(found, s.selfManagedGroup(r))
		}
	}
	for _, r := range s.all(FargateProfile) {
		g := s.newGroup(Fargate, r, r.cluster, "podExecutionRoleArn", "subnetIds")
		g.entryType = fargateEntry
		for _, selector := range r.State.Objs("selectors") {
			g.namespaces = append(g.namespaces, selector.Str("namespace"))
		}
		found = append(found, g)
	}
	for _, r := range s.where(Cluster, "computeConfig.enabled", true) {
		if r.State.Has("computeConfig.nodePools") {
			g := s.newGroup(AutoMode, r, r.ID, "computeConfig.nodeRoleArn", "vpcConfig.subnetIds")
			g.entryType = autoEntry
			found = append(found, g)
		}
	}
	for _, r := range append(s.all(HelmRelease), s.rehearsal.inClusters()...) {
		for _, spec := range nodeClassesIn(map[string]any(r.State)) {
			found = append(found, s.karpenterGroup(r, spec))
		}
	}
	return found
}

// newGroup starts a group with the cluster security group, which EKS attaches to whatever it launches.
func (s *Sandbox) newGroup(kind GroupKind, r *record, cluster, rolePath, subnetsPath string) group {
	g := group{id: r.ID, state: r.State, entryType: linuxEntry}
	g.Group = Group{Kind: kind, Name: cmp.Or(r.Name(), r.ID), Cluster: cluster, RoleARN: r.State.Str(rolePath), Size: 1}
	g.Subnets, g.broken = s.subnetsOfOneVPC(r.State.Strs(subnetsPath))
	g.failed = r.Failed
	if owner := s.get(Cluster, cluster); owner != nil {
		g.SecurityGroups = []string{owner.State.Str("vpcConfig.clusterSecurityGroupId")}
	}
	return g
}

func (s *Sandbox) managedGroup(r *record) group {
	g := s.newGroup(Managed, r, r.cluster, "nodeRoleArn", "subnetIds")
	if spec := r.State.Obj("launchTemplate"); spec != nil {
		g.Template, g.broken = s.templateVersion(spec.Str("id"), "", spec.Str("version"))
	}
	if own := templateSecurityGroups(g.Template); len(own) > 0 {
		g.SecurityGroups = own
	}
	g.Size = r.State.Int("scalingConfig.desiredSize")
	g.InstanceTypes = instanceTypesOf(r.State.Strs("instanceTypes"), g.Template, "t3.medium")
	g.run(r.image)
	return g
}

func (s *Sandbox) selfManagedGroup(r *record) group {
	g := s.newGroup(SelfManaged, r, "", "", "vpcZoneIdentifiers")
	g.Template, g.broken = s.groupTemplate(r.State)
	g.Size, g.SecurityGroups = r.State.Int("desiredCapacity"), templateSecurityGroups(g.Template)
	var overrides []string
	for _, override := range r.State.Objs("mixedInstancesPolicy.launchTemplate.overrides") {
		overrides = append(overrides, override.Str("instanceType"))
	}
	g.InstanceTypes = instanceTypesOf(overrides, g.Template, "m1.small")
	if profile := s.profileOf(g.Template); profile != nil {
		if role := s.get(Role, profile.State.Str("role")); role != nil {
			g.RoleARN = role.State.Str("arn")
		}
	}
	for _, key := range instanceTagKeys(r.State, g.Template) {
		if name, ok := strings.CutPrefix(key, ownershipTag); ok {
			g.Cluster = name
		}
	}
	g.run(s.imageOf(g.Template))
	return g
}

func (g *group) run(image Image) {
	g.Image = image
	if image.OS == boot.Windows {
		g.entryType = windowsEntry
	}
}

func instanceTagKeys(autoScalingGroup, template Object) []string {
	var keys []string
	for _, tag := range autoScalingGroup.Objs("tags") {
		if tag.Bool("propagateAtLaunch") {
			keys = append(keys, tag.Str("key"))
		}
	}
	for _, spec := range template.Objs("tagSpecifications") {
		if spec["resourceType"] == "instance" {
			keys = append(keys, sortedKeys(spec.Obj("tags"))...)
		}
	}
	return keys
}
