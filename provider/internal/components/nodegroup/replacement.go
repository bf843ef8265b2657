package nodegroup

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

// planTrigger covers the changes that the AWS provider plans as an update and AWS then rejects:
// dropping a template, dropping a custom image, and moving the instance type into the template.
func planTrigger(m machines, l launch) string {
	mayNeedCustom := m.image.OS.Unknown && !l.customImage
	typesUncounted := m.hardware.Types.Unknown && len(m.hardware.Types.V) == 0
	if l.unseen || mayNeedCustom || typesUncounted {
		return ""
	}
	// Stacks have this text, and another spelling would replace every group.
	return fmt.Sprintf("template=%t customImage=%t typeInTemplate=%t", l.hasTemplate(), l.customImage, l.typeInTemplate)
}

// liveGroup is a managed group as EKS describes it.
type liveGroup = input.Value[eks.LookupNodeGroupResult]

// groupID names a managed group.
type groupID struct{ cluster, name input.Value[string] }

// findLastManaged names the group that the component's last complete update left. It runs until its replacement does.
func findLastManaged(s *component.Scope) groupID {
	return splitID(input.IDOf(component.Previous[ManagedOutputs](s).NodeGroup).IfKnown())
}

func splitID(id input.Value[string]) groupID {
	cluster, name, _ := strings.Cut(id.V, ":")
	return groupID{input.Part(id, cluster).If(id.Given), input.Part(id, name).If(id.Given)}
}

// takesNewName reports whether the program moves a running group to a fixed name, or to another cluster with one.
func (g managedGroup) takesNewName(last groupID) bool {
	same := input.Equal(g.Name, last.name) && input.Equal(g.cluster, last.cluster)
	return g.Name.Given && last.name.Given && !same
}

// findFixedName finds the running group, if the program gives it a name.
func findFixedName(s *component.Scope, cluster clusterinfo.Info, name input.Value[string]) liveGroup {
	if !name.Known() {
		return liveGroup{}
	}
	return lookup.NodeGroup(s, cluster.Name, name)
}

// checkKeepsName stops the replacement of a group with a fixed name. Two groups cannot share a name, so the
// old one and all its nodes would go before the new one started. What is yet to be declared may be absent.
func (g managedGroup) checkKeepsName(
	found liveGroup, nodeRole role.Role, templateID input.Value[string],
) (problems input.Problems) {
	if changed := g.replacedBy(found, nodeRole, templateID); len(changed) > 0 && found.V.Status != createFailed {
		problems.Refuse(g.Name, "changing the group's %s replaces it, and with a fixed name all its nodes would be "+
			"deleted first; use nodeGroupNamePrefix, or give a new name in the same update",
			strings.Join(changed, " and "))
	}
	return problems
}

// replacedBy names what differs from a running group, and cannot be changed in it.
func (g managedGroup) replacedBy(
	found liveGroup, nodeRole role.Role, templateID input.Value[string],
) (changed []string) {
	if !found.Known() {
		return nil
	}
	live := found.V
	dropsCustomImage := live.AmiType == nodeimage.CustomAMIType && !g.customImage && !g.unseen
	otherTypes := g.InstanceTypes.Known() && !slices.Equal(g.InstanceTypes.V, live.InstanceTypes)
	for what, replaces := range map[string]bool{
		"image type":      differs(g.amiType, live.AmiType) || dropsCustomImage,
		"capacity type":   differs(g.CapacityType, live.CapacityType),
		"role":            differs(g.roleARN(nodeRole), live.NodeRoleArn) || nodeRole.Name.Unknown,
		"subnets":         g.SubnetIDs.Known() && !sameItems(g.SubnetIDs.V, live.SubnetIds),
		"disk size":       g.DiskSize.Known() && g.DiskSize.V != live.DiskSize,
		"launch template": g.changesTemplate(live, templateID),
		"remote access":   !g.hasTemplate() && g.changesRemoteAccess(live.RemoteAccesses),
		"instance types":  otherTypes || g.typeInTemplate && len(live.InstanceTypes) > 1,
	} {
		if replaces {
			changed = append(changed, what)
		}
	}
	slices.Sort(changed)
	return changed
}

func (g managedGroup) changesTemplate(live eks.LookupNodeGroupResult, id input.Value[string]) bool {
	if len(live.LaunchTemplates) == 0 {
		// A group reports a disk size only if it has no template.
		return g.hasTemplate() && live.DiskSize > 0
	}
	return !g.hasTemplate() || id.Unknown || differs(id, live.LaunchTemplates[0].Id)
}

func (g managedGroup) changesRemoteAccess(live []eks.GetNodeGroupRemoteAccess) bool {
	wanted := g.RemoteAccess.V
	if len(live) == 0 {
		// An empty list says that there is none. As with the other fields, no answer is no change.
		return live != nil && wanted.KeyName.Known()
	}
	same := live[0].Ec2SshKey == wanted.KeyName.V && sameItems(live[0].SourceSecurityGroupIds, wanted.SourceGroups.V)
	return !same && !g.RemoteAccess.Unknown
}

func differs(planned input.Value[string], actual string) bool {
	return planned.Known() && actual != "" && planned.V != actual
}

func sameItems(a, b []string) bool {
	distinct := func(items []string) []string { return slices.Compact(slices.Sorted(slices.Values(items))) }
	return slices.Equal(distinct(a), distinct(b))
}
