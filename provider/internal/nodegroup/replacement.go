package nodegroup

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// shape is the part of a managed group that EKS cannot change in place.
type shape struct {
	amiType, capacityType, roleARN input.Value[string]
	instanceTypes, subnets         input.Value[[]string]
	diskSize                       input.Value[int]
	template                       template
}

// replacementTrigger covers the changes that the AWS provider plans as an update and AWS then rejects:
// dropping a template, dropping a custom image, and moving the instance type into the template.
func (g *managed) replacementTrigger(planned shape) pulumi.ResourceOption {
	if g.own.unseen || g.image.os.Unknown && g.AMIID.Absent() && !g.custom || g.hardware.types.Unknown && len(g.hardware.types.V) == 0 {
		// The engine takes no trigger to mean no change.
		return pulumi.Composite()
	}
	// This text is in users' state. Another spelling would replace every group.
	return pulumi.ReplacementTrigger(pulumi.String(fmt.Sprintf("template=%t customImage=%t typeInTemplate=%t",
		!planned.template.version.Absent(), g.custom, g.typeInTemplate())))
}

// refuseDeletingFirst stops the replacement of a group with a fixed name. Two groups cannot share
// a name, so the old one and all its nodes would go before the new one started.
func (g *managed) refuseDeletingFirst(planned shape) {
	name := g.a.Name
	if !name.Known() {
		return
	}
	found := lookup.NodeGroup(g.s, g.cluster.Name, name)
	if !found.Known() {
		return
	}
	live := found.V
	differs := func(v input.Value[string], actual string) bool { return v.Known() && actual != "" && v.V != actual }
	sorted := func(ids []string) []string { return slices.Sorted(slices.Values(ids)) }
	hasTemplate := !planned.template.version.Absent()
	// A group reports a disk size only if it has no template.
	otherTemplate := hasTemplate && len(live.LaunchTemplates) == 0 && live.DiskSize > 0
	for _, used := range live.LaunchTemplates {
		otherTemplate = !hasTemplate || planned.template.id.Unknown || differs(planned.template.id, used.Id)
	}
	var changed []string
	for what, replaces := range map[string]bool{
		"image type":      differs(planned.amiType, live.AmiType) || live.AmiType == customAMIType && !g.custom && !g.own.unseen,
		"capacity type":   differs(planned.capacityType, live.CapacityType),
		"role":            differs(planned.roleARN, live.NodeRoleArn) || g.role.Name.Unknown,
		"subnets":         planned.subnets.Known() && !slices.Equal(sorted(planned.subnets.V), sorted(live.SubnetIds)),
		"disk size":       planned.diskSize.Known() && planned.diskSize.V != live.DiskSize,
		"launch template": otherTemplate,
		"remote access":   !hasTemplate && g.remoteAccessChanges(live.RemoteAccesses),
		"instance types": planned.instanceTypes.Known() && !slices.Equal(planned.instanceTypes.V, live.InstanceTypes) ||
			g.typeInTemplate() && len(live.InstanceTypes) > 1,
	} {
		if replaces {
			changed = append(changed, what)
		}
	}
	if len(changed) > 0 {
		g.s.Refuse(name, "changing the group's %s replaces it, and with a fixed name all its nodes would be deleted first; "+
			"use nodeGroupNamePrefix, or give a new name in the same update", strings.Join(sorted(changed), " and "))
	}
}

func (g *managed) remoteAccessChanges(live []eks.GetNodeGroupRemoteAccess) bool {
	wanted := g.a.RemoteAccess
	for _, actual := range live {
		same := actual.Ec2SshKey == wanted.V.KeyName.V &&
			slices.Equal(slices.Sorted(slices.Values(actual.SourceSecurityGroupIds)), slices.Sorted(slices.Values(wanted.V.SourceGroups.V)))
		return !same && !wanted.Unknown
	}
	// An empty list says that there is none. As with the other fields, no answer is no change.
	return live != nil && wanted.V.KeyName.Known()
}
