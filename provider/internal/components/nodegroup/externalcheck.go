package nodegroup

import (
	"encoding/base64"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
)

// checkExternal applies https://docs.aws.amazon.com/eks/latest/userguide/launch-templates.html to a program's template.
func checkExternal(
	args ManagedArgs, t launchtemplate.State, image nodeimage.Image, cluster clusterinfo.Info,
) (problems input.Problems) {
	var onInterfaces input.Value[[]string]
	hasSubnet := false
	for _, card := range t.Interfaces {
		onInterfaces = input.Concat(onInterfaces, card.SecurityGroups)
		hasSubnet = hasSubnet || card.SubnetID.Given
	}
	customType := nodeimage.IsCustomType(args.AMIType)

	forbid := func(broken bool, reason string) {
		if broken {
			problems.RefuseUnlessRunning(args.LaunchTemplate, "the template %s", reason)
		}
	}
	forbid(t.InstanceType.Known() && len(args.InstanceTypes.V) > 0,
		"names an instance type, and so does instanceTypes; keep one of them")
	forbid(t.Profile.Name.Given || t.Profile.ARN.Given,
		"has an instance profile, but EKS builds its own from the node role; remove it")
	forbid(hasSubnet,
		"puts a network interface in a subnet; remove that, and use subnetIds")
	forbid(t.Market.Type == "spot",
		"requests spot instances; remove that, and set capacityType to SPOT")
	forbid(t.Hibernation.Configured || t.ShutdownBehavior.Known(),
		"sets hibernation or a shutdown behaviour, which EKS forbids; remove it")
	forbid(len(t.SecurityGroups.V) > 0 && len(onInterfaces.V) > 0,
		"has security groups on both the instance and an interface; keep them on just one")
	forbid(t.ImageID.Absent() && (customType || image.OS.V.NeedsCustomImage()),
		"names no image, which amiType CUSTOM and Ubuntu need; add one")
	forbid(t.ImageID.Known() && args.AMIType.Known() && !customType,
		"names an image, beside which EKS takes no amiType but CUSTOM; remove amiType")

	groups := input.Concat(t.SecurityGroups, onInterfaces)
	if groups.Known() && len(groups.V) > 0 && !slices.Contains(groups.V, cluster.PrimarySecurityGroupID.V) {
		problems.Warn(args.LaunchTemplate, "the template names security groups, so EKS leaves out the cluster's; "+
			"add the Cluster's primarySecurityGroupId, or equal rules")
	}
	problems.Add(checkExternalUserData(args, t, image, cluster.Defaults()))
	return problems
}

func checkExternalUserData(
	args ManagedArgs, t launchtemplate.State, image nodeimage.Image, set defaults.Set,
) (problems input.Problems) {
	at := args.LaunchTemplate
	if _, stock := nodeos.Recognize(image.AMI.V.Name, image.AMI.V.Platform); stock && t.UserData.Absent() {
		problems.RefuseUnlessRunning(at, "the template names an image but has no user data, and EKS adds none to a "+
			"custom image, so its nodes would never join; add the bootstrap, or give amiId in place of launchTemplate")
	}
	if !t.UserData.Known() {
		return problems
	}
	text, err := base64.StdEncoding.DecodeString(t.UserData.V)
	if err != nil {
		problems.Refuse(at, "the template's user data is not base64; encode it")
		return problems
	}
	merged := t.ImageID.Absent()
	if merged && !set.SendAMIType && !args.AMIType.Given && !args.OperatingSystem.Given {
		// An older group may run a system that EKS chose, so only a stated one can be held against it.
		return problems
	}
	group := launchtemplate.Group{
		Merged:   merged,
		Document: input.Of(string(text), at),
		Labels:   args.Labels,
		Taints:   input.Value[[]nodeos.Taint]{Meta: args.Taints.Meta},
	}
	return append(problems, args.CheckDocument(group, image.OS.V)...)
}
