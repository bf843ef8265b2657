// Package launchtemplate plans and declares the launch template of any kind of node group.
package launchtemplate

import (
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// CapacityBlock is the capacityType of nodes that launch into a reserved block.
const CapacityBlock = "CAPACITY_BLOCK"

// Group is what a template needs to know of its node group.
type Group struct {
	// Name is the component's.
	Name    string
	Managed bool
	// Merged means that EKS picks the image and adds its own bootstrap to our user data.
	Merged bool
	// Document is the user's whole user data, if there is one.
	Document input.Value[string]
	Labels   input.Value[map[string]string]
	Taints   input.Value[[]nodeos.Taint]
	// Tags go on all that EC2 launches, and InstanceTags on the instances alone.
	Tags, InstanceTags tags.Tags

	CapacityType, SpotPrice input.Value[string]
	// InstanceType is absent where the group itself lists the types.
	InstanceType input.Value[string]

	podLimit input.Value[int]
	ownImage bool
}

// Template is the plan of a launch template.
type Template struct {
	Options
	group    Group
	userData input.Value[string]
	// allCards is absent unless a running group's user data may have a higher pod limit.
	allCards input.Value[string]
	// volumes is Unknown only if their number is.
	volumes  input.Value[[]Volume]
	metadata input.Value[MetadataOptions]
	// market is how EC2 sells the instances. It is empty for on demand.
	market string
	// interfaces is absent if the security groups go on the instance. EC2 takes them on one or the other.
	interfaces input.Value[[]networkInterface]
	// asked has the sticky options that are set, and hasHad those too that are spelled out because they once were.
	asked, hasHad Sticky

	tags              tags.Tags
	tagSpecifications input.Value[[]ec2.LaunchTemplateTagSpecification]
}

// Plan decides all of a template but what other resources supply.
func Plan(
	o Options, g Group, cluster clusterinfo.Info, image nodeimage.Image, hardware nodeimage.Hardware,
) (Template, input.Problems) {
	set := cluster.Defaults()
	g.ownImage = !image.AMI.Absent()
	g.podLimit = planPodLimit(g, cluster, image.OS.V, hardware, onDefaultCard)
	userData, userDataProblems := planUserData(o.BootOptions, g, cluster, image.OS)
	userDataProblems.Add(checkPodLimit(g.podLimit, userData, o.KubeletExtraArgs))
	o.VolumeSize = input.First(o.VolumeSize, hardware.DiskSize(image, set))
	volumes, volumeProblems := planVolumes(o, g, image, set)
	volumeProblems.Add(hardware.CheckLocalStorage(o.LocalStorage))
	market, marketProblems := planMarket(g, set)
	childTags := ChildTags(g.Tags, g.Managed, set)
	refresh := tags.One(refreshTag, o.ImageRefresh.If(g.Merged))
	t := Template{
		Options:           o,
		group:             g,
		userData:          userData,
		volumes:           volumes,
		metadata:          planMetadata(o.MetadataOptions, set.Metadata),
		market:            market,
		interfaces:        planInterfaces(o, g.Managed, hardware),
		tags:              childTags,
		tagSpecifications: planTagSpecifications(childTags, tags.Merge(refresh, g.InstanceTags), o.TagSpecifications),
	}
	t.allCards = planAllCards(t, cluster, image.OS, hardware)
	return t, slices.Concat(userDataProblems, volumeProblems, marketProblems, checkAccepted(o, g))
}

func planMarket(g Group, set defaults.Set) (string, input.Problems) {
	switch countsAsSet, problems := classic.CountsAsSet(set, g.SpotPrice); {
	case g.CapacityType.V == CapacityBlock:
		return "capacity-block", nil
	case !g.SpotPrice.Absent() || countsAsSet:
		return "spot", problems
	}
	return "", nil
}

func planMetadata(given input.Value[MetadataOptions], byDefault defaults.Metadata) input.Value[MetadataOptions] {
	if byDefault == (defaults.Metadata{}) {
		return given
	}
	m := given.V
	m.Endpoint = m.Endpoint.Or("enabled")
	m.Tokens = m.Tokens.Or(byDefault.Tokens)
	m.HopLimit = m.HopLimit.Or(byDefault.HopLimit)
	m.InstanceTags = m.InstanceTags.OrIf(byDefault.InstanceTags != "", byDefault.InstanceTags)
	return input.Of(m)
}

type networkInterface struct {
	publicAddress input.Value[bool]
	// efa is the interface's type, or empty for an ordinary one, which leaves card and device to EC2.
	efa          string
	card, device int
}

// GivenSecurityGroups are those that the user adds, given either way.
func (o Options) GivenSecurityGroups() input.Value[[]string] {
	return input.Concat(input.IDsOf(o.ExtraSecurityGroups), o.ExtraSecurityGroupIDs)
}

// planInterfaces gives a node one network interface, or with EFA one for each network card that takes an adapter.
// A managed group needs none unless an option lives there.
func planInterfaces(o Options, managed bool, hardware nodeimage.Hardware) input.Value[[]networkInterface] {
	if !input.MayBeTrue(o.EFA) {
		only := networkInterface{publicAddress: o.PublicIPAddress}
		return input.Of([]networkInterface{only}).If(!managed || !o.PublicIPAddress.Absent())
	}
	if len(hardware.Described) == 0 {
		return input.Unknown[[]networkInterface](hardware.Types)
	}
	interfaces := []networkInterface{{publicAddress: o.PublicIPAddress, efa: "efa"}}
	cards, adapters := hardware.Described[0].V.MaximumNetworkCards, hardware.Described[0].V.EfaMaximumInterfaces
	device := 1
	switch {
	case adapters > 1 && adapters == cards-1:
		// The first card takes only ENA, as on p6-b300.
		// https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/efa-acc-inst-types.html
		interfaces[0].efa, device = "interface", 0
	case adapters > 0:
		cards = min(cards, adapters)
	}
	for card := 1; card < cards; card++ {
		interfaces = append(interfaces, networkInterface{efa: "efa-only", card: card, device: device})
	}
	return input.Of(interfaces)
}
