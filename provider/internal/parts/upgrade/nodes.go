package upgrade

import (
	"cmp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/running"
)

// nodes are a managed group, or else all the other instances that run one image.
type nodes struct {
	// Name is the group's. For instances it is that of what launched one of them, or else that one's ID.
	Name input.Value[string] `pulumi:"name"`
	// Version is absent if the image's name does not tell it.
	Version input.Value[input.Version] `pulumi:"version"`
	Count   int                        `pulumi:"count"`
}

func (m Move) findGroups(s *component.Scope) []nodes {
	groups := component.Each(s, input.Items(lookup.NodeGroups(s, m.Cluster)), func(name input.Value[string]) nodes {
		group := lookup.NodeGroup(s, m.Cluster, name)
		if !group.Known() {
			return nodes{}
		}
		// EKS does not know what a custom image runs, and gives its ID as the release.
		if nodeimage.IsCustomType(input.Of(group.V.AmiType)) {
			return nodes{Name: name, Version: findVersionOf(s, group.V.ReleaseVersion)}
		}
		return nodes{Name: name, Version: input.Of(input.Version(group.V.Version))}
	})
	return slices.DeleteFunc(groups, func(group nodes) bool { return group.Name.Absent() })
}

// findInstances describes one instance for each image, however many there are.
// It leaves out Auto Mode's, which EKS takes back itself.
func (m Move) findInstances(s *component.Scope) (found []nodes) {
	matching := func(filters lookup.Filters) []string {
		return lookup.Instances(s, running.OwnedBy(m.Cluster, filters)).V
	}
	left := matching(nil)
	for _, tag := range []string{running.ManagedTag, running.AutoModeTag} {
		left = running.Without(left, matching(lookup.Filters{"tag:" + tag: {"*"}}))
	}
	for len(left) > 0 {
		id := left[0]
		instance, alike := lookup.Instance(s, input.Of(id)), []string{id}
		if instance.Unknown {
			// The lookup has failed, and so has the run.
			return nil
		}
		if image := instance.V.Ami; image != "" {
			alike = append(alike, matching(lookup.Filters{"image-id": {image}})...)
		}
		before := len(left)
		if left = running.Without(left, alike); instance.Known() {
			name := cmp.Or(instance.V.Tags[lookup.GroupTag], instance.V.Tags[running.KarpenterTag], id)
			version := findVersionOf(s, instance.V.Ami)
			found = append(found, nodes{input.Of(name, m.Cluster), version, before - len(left)})
		}
	}
	return found
}

func findVersionOf(s *component.Scope, imageID string) input.Value[input.Version] {
	image := lookup.Image(s, input.NonZero(input.Of(imageID))).V
	recognized, _ := nodeos.Recognize(image.Name, image.Platform)
	return input.NonZero(input.Of(input.Version(recognized.KubernetesVersion)))
}

func (m Move) checkGroups(groups []nodes) (problems input.Problems) {
	for _, group := range groups {
		if problems.Add(m.checkTold(group)); group.Version.V.Minor() > m.To.V.Minor() {
			problems.Add(m.refuseRollback("the managed group %q runs %v; set the group's version to %q, "+
				"and change any amiId or releaseVersion to one for that", group.Name, group.Version, m.To))
		}
	}
	return problems
}

func (m Move) checkInstances(byImage []nodes) (problems input.Problems) {
	for _, alike := range byImage {
		if problems.Add(m.checkTold(alike)); alike.Version.V.Minor() > m.To.V.Minor() {
			problems.Add(m.refuseRollback("nodes outside managed groups run %v (%d on the image of %q); "+
				"set version to %q on their groups or their Karpenter (nodeGroupOptions.version for the default "+
				"group), change any amiId or releaseVersion to one for that, and wait until they are replaced",
				alike.Version, alike.Count, alike.Name, m.To))
		}
	}
	return problems
}

func (m Move) checkTold(n nodes) (problems input.Problems) {
	if n.Version.Absent() {
		problems.Warn(m.To, "the image of %q does not tell its version of Kubernetes; "+
			"see with `kubectl get nodes` that no node is newer than %v", n.Name, m.To)
	}
	return problems
}
