package nodegroup

import (
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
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

func (a ManagedArgs) check(s *component.Scope) {
	options := a.Options
	if !a.LaunchTemplate.Absent() {
		// The user's template names the capacity block, if there is one.
		options.CapacityType = options.CapacityType.If(false)
		a.checkBesideTemplate(s.Collector)
	}
	options.check(s.Collector, true)
	a.checkName(s)
	a.checkWholeDocument(s.Collector, input.NonZero(a.UserData))
	a.ScalingConfig.V.check(s.Collector, 1, a.IgnoreScalingChanges.V)

	update := a.UpdateConfig.V
	s.Exclusive(update.MaxUnavailable, update.MaxUnavailablePercentage)
	s.Between(update.MaxUnavailable, 1, 100)
	s.Between(update.MaxUnavailablePercentage, 1, 100)
	s.Exclusive(a.DiskSize, a.VolumeSize)
	s.Exclusive(a.IMDSv2, a.MetadataOptions.V.Tokens)
	s.Exclusive(a.RemoteAccess.V.KeyName, a.KeyName, input.NonZero(a.PublicKey))
	s.Exclusive(a.ReleaseVersion, a.ImageRefresh)
	if a.RemoteAccess.V.SourceGroups.Given && a.RemoteAccess.V.KeyName.Absent() {
		s.Refuse(a.RemoteAccess.V.KeyName, "is required with sourceSecurityGroupIds; name a key pair")
	}
	if a.AMIID.Given && a.AMIType.Known() && !strings.EqualFold(a.AMIType.V, customAMIType) {
		s.Refuse(a.AMIType, "EKS takes only CUSTOM beside an image of your own; remove it, and name the image's system in operatingSystem if need be")
	}
	if len(a.Taints.V) > maxTaints {
		s.Refuse(a.Taints, "EKS allows %d taints; remove some", maxTaints)
	}
	if len(a.InstanceTypes.V) > maxInstanceTypes {
		s.Refuse(a.InstanceTypes, "EKS allows %d instance types; remove some", maxInstanceTypes)
	}
}

func (a ManagedArgs) checkName(s *component.Scope) {
	s.Exclusive(a.Name, a.NamePrefix)
	name, limit, fix := a.Name, maxGroupName, "change it"
	switch {
	case !a.NamePrefix.Absent():
		name, limit = a.NamePrefix, maxGroupPrefix
	case a.Name.Absent():
		name, limit, fix = input.Of(s.Name, a.Name), maxComponentName, "rename the component, or set nodeGroupNamePrefix"
	}
	switch {
	case !name.Known():
	case len(name.V) > limit:
		s.RefuseIfStrict(name, "the group's name, %q, may have at most %d characters, so that it fits EKS's %d with any suffix; %s", name, limit, maxGroupName, fix)
	case !groupNamePattern.MatchString(name.V):
		s.RefuseIfStrict(name, "the group's name, %q, must start with a letter or digit and have only those, - and _; %s", name, fix)
	}
}

// checkRelease refuses a releaseVersion that EKS would not take.
func (g *managed) checkRelease() {
	release, version := g.a.ReleaseVersion, g.image.version
	switch {
	case !release.Given:
	case g.custom:
		g.s.RefuseIfStrict(release, "has no effect, because the launch template names the image; remove it")
	case release.Known() && version.Known() && g.image.os.Known() && g.image.os.V != nodeos.Bottlerocket && !g.own.unseen &&
		!strings.HasPrefix(release.V, string(version.V)+".") && !strings.HasPrefix(release.V, string(version.V)+"-"):
		g.s.Refuse(release, "is not a release for Kubernetes %v; pin one that is, or set version to the one that it is for", version)
	}
}
