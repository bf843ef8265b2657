package nodegroup

import (
	"regexp"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
)

// The limits of the EKS API. The AWS provider adds 26 characters to a prefix, and Pulumi 8 to a name that it makes up.
const (
	maxGroupName     = 63
	maxGroupPrefix   = maxGroupName - 26
	maxComponentName = maxGroupName - 8
	maxTaints        = 50
	maxInstanceTypes = 20
)

var groupNamePattern = regexp.MustCompile(`^[0-9A-Za-z][\w-]*$`)

// check refuses what is wrong whatever the cluster.
func (a ManagedArgs) check(componentName string) (problems input.Problems) {
	if a.kind() == external {
		problems.Add(a.checkBesideTemplate())
	}
	problems.Add(
		a.Options.check(a.kind()),
		a.checkName(componentName),
		a.CheckBesideDocument(a.document()),
		a.ScalingConfig.V.check(1, a.leavesSizeAlone()),
		a.UpdateConfig.V.check(),
		a.RepairConfig.V.check(),
	)
	remote := a.RemoteAccess.V
	problems.Exclusive(a.DiskSize, a.VolumeSize)
	problems.Exclusive(a.IMDSv2, a.MetadataOptions.V.Tokens)
	problems.Exclusive(remote.KeyName, a.KeyName, input.NonZero(a.PublicKey))
	if remote.SourceGroups.Given && remote.KeyName.Absent() {
		problems.Refuse(remote.KeyName, "is required with sourceSecurityGroupIds; name a key pair")
	}
	if a.AMIID.Given && a.AMIType.Known() && !nodeimage.IsCustomType(a.AMIType) {
		problems.Refuse(a.AMIType, "EKS takes only CUSTOM beside an image of your own; "+
			"remove it, and name the image's system in operatingSystem if need be")
	}
	if len(a.Taints.V) > maxTaints {
		problems.Refuse(a.Taints, "EKS allows %d taints; remove some", maxTaints)
	}
	if len(a.InstanceTypes.V) > maxInstanceTypes {
		problems.Refuse(a.InstanceTypes, "EKS allows %d instance types; remove some", maxInstanceTypes)
	}
	return problems
}

func (a ManagedArgs) checkName(componentName string) (problems input.Problems) {
	problems.Exclusive(a.Name, a.NamePrefix)
	name, limit, fix := a.Name, maxGroupName, "change it"
	switch {
	case !a.NamePrefix.Absent():
		name, limit = a.NamePrefix, maxGroupPrefix
	case a.Name.Absent():
		name, limit = input.Of(componentName, a.Name), maxComponentName
		fix = "rename the component, or set nodeGroupNamePrefix"
	}
	switch {
	case !name.Known():
	case len(name.V) > limit:
		problems.RefuseUnlessRunning(name, "the group's name, %q, may have at most %d characters, "+
			"so that it fits EKS's %d with any suffix; %s", name, limit, maxGroupName, fix)
	case !groupNamePattern.MatchString(name.V):
		problems.RefuseUnlessRunning(name, "the group's name, %q, must start with a letter or digit "+
			"and have only those, - and _; %s", name, fix)
	}
	return problems
}

func (a ManagedArgs) checkBesideTemplate() (problems input.Problems) {
	others := append(input.GivenIn(a.TemplateOptions), a.DiskSize.Meta, a.RemoteAccess.Meta, a.IMDSv2.Meta)
	for _, other := range others {
		if other.Given {
			problems.Refuse(other, "cannot be combined with launchTemplate, which is attached as it is; "+
				"set it in that template, or remove launchTemplate")
		}
	}
	reference := a.LaunchTemplate.V
	problems.Exclusive(reference.ID, reference.Name)
	if reference.ID.Absent() && reference.Name.Absent() {
		problems.Refuse(a.LaunchTemplate, "needs the template's id or its name")
	}
	return problems
}
