package nodegroup

import (
	"encoding/base64"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

const capacityBlock = "CAPACITY_BLOCK"

// launch is what only one kind of group, or only its declaring, knows about a template.
type launch struct {
	instanceType   input.Value[string]
	profileName    input.Value[string]
	spotPrice      input.Value[string]
	securityGroups input.Value[[]string]
	instanceTags   tags.Tags
}

// template is the launch template in use.
type template struct {
	id, name, version input.Value[string]
	placementGroup    input.Value[string]
}

func (o Options) checkLaunch(problems *input.Collector) {
	metadata, reservation := o.MetadataOptions.V, o.CapacityReservation.V
	problems.Between(metadata.HopLimit, 1, 64)
	if metadata.Endpoint.V == "disabled" {
		problems.RefuseIfStrict(metadata.Endpoint, "a node reads its user data and credentials from the metadata service, so it cannot join without it; "+
			"leave it enabled, and keep pods out with httpPutResponseHopLimit: 1")
	}
	problems.Exclusive(reservation.ID, reservation.ResourceGroupARN, reservation.Preference)
	if o.CapacityType.V == capacityBlock && reservation.ID.Absent() && !o.CapacityReservation.Unknown {
		problems.RefuseIfStrict(o.CapacityType, "needs the block to launch into; set capacityReservation.id")
	}
	if o.CapacityType.V == "SPOT" && (reservation.ID.Given || reservation.ResourceGroupARN.Given) {
		problems.Refuse(o.CapacityReservation, "spot instances cannot use reserved capacity; remove it or capacityType")
	}
	switch {
	case o.EFA.V && o.PlacementZone.Absent():
		problems.Refuse(o.PlacementZone, "is required with enableEfaSupport, since a placement group lies in one zone; name the zone")
	case o.PlacementZone.Given && !input.MayBeTrue(o.EFA):
		problems.RefuseIfStrict(o.PlacementZone, "has no effect without enableEfaSupport; set that, or remove this")
	}
	for _, specification := range o.TagSpecifications.V {
		tags.Check(problems, specification.Tags)
		if !specification.Tags.Unknown && len(specification.Tags.V) == 0 {
			problems.RefuseIfStrict(specification.Tags, "EC2 needs at least one tag here; add one, or remove the item")
		}
		if specification.ResourceType.Absent() {
			problems.Refuse(specification.ResourceType, "is required; use instance, volume or network-interface")
		}
	}
}

// maxTemplateName leaves room, in EC2's 128 characters, for the suffix that Pulumi adds.
const maxTemplateName = 128 - 8

var templateNamePattern = regexp.MustCompile(`^[A-Za-z0-9()./_-]+$`)

func (g *group) templateName() string { return g.s.Name + "-launchTemplate" }

// checkTemplate refuses a template that EC2 would.
func (g *group) checkTemplate() {
	if name := g.templateName(); len(name) > maxTemplateName || !templateNamePattern.MatchString(name) {
		g.s.RefuseIfStrict(input.Path("name"), "the component's name becomes the launch template's, so it may have only letters, digits and ()./_- "+
			"and at most %d characters; rename the component", maxTemplateName-len(name)+len(g.s.Name))
	}
	tags.Check(g.s.Collector, g.allTags())
	if g.MetadataOptions.V.InstanceTags.V == "enabled" {
		g.s.RefuseIfStrict(g.MetadataOptions.V.InstanceTags, "EC2 refuses to launch with it when a tag's key has a slash, "+
			"as every node's kubernetes.io/cluster tag does; remove it")
	}
}

func (g *group) declareTemplate(l launch) template {
	var imageID, placementGroup input.Value[string]
	keyName := g.KeyName
	g.s.Parallel(
		func() { imageID = g.imageID() },
		func() { placementGroup = g.declarePlacementGroup() },
		func() {
			if key := input.NonZero(g.PublicKey); !key.Absent() {
				keyName = component.New(g.s, ec2.NewKeyPair, g.s.Name+"-keyPair", &ec2.KeyPairArgs{
					PublicKey: output.String(key), Tags: output.StringMap(g.ownTags()),
				}).ID()
			}
		},
	)
	args := &ec2.LaunchTemplateArgs{
		ImageId:             output.String(imageID),
		InstanceType:        output.String(l.instanceType),
		KeyName:             output.String(keyName),
		UserData:            output.String(input.Map(g.userData, func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) })),
		BlockDeviceMappings: g.blockDevices(),
		MetadataOptions:     g.metadata(),
		TagSpecifications:   g.tagSpecifications(l.instanceTags),
		Tags:                output.StringMap(g.ownTags()),
	}
	// EC2 takes security groups on the instance or on its interfaces, never both.
	if !g.managed || !g.PublicIPAddress.Absent() || input.MayBeTrue(g.EFA) {
		args.NetworkInterfaces = g.interfaces(l.securityGroups)
	} else {
		args.VpcSecurityGroupIds = output.Strings(l.securityGroups)
	}
	if !l.profileName.Absent() {
		args.IamInstanceProfile = ec2.LaunchTemplateIamInstanceProfileArgs{Name: output.String(l.profileName)}
	}
	if !g.DetailedMonitoring.Absent() {
		args.Monitoring = ec2.LaunchTemplateMonitoringArgs{Enabled: output.Bool(g.DetailedMonitoring)}
	}
	if !placementGroup.Absent() {
		args.Placement = ec2.LaunchTemplatePlacementArgs{GroupName: output.String(placementGroup)}
	}
	g.setMarket(args, l.spotPrice)

	created := component.New(g.s, ec2.NewLaunchTemplate, g.templateName(), args)
	state := component.State[templateState](created)
	return template{created.ID(), state.Name.Expected(), input.Map(state.LatestVersion.Expected(), strconv.Itoa), placementGroup}
}

// ownTags are for the children that pulumi-eks leaves untagged. Only a managed group has tags there.
func (g *group) ownTags() tags.Tags { return g.allTags().If(g.set.TagEverything || !g.managed) }

func (g *group) setMarket(args *ec2.LaunchTemplateArgs, spotPrice input.Value[string]) {
	if g.CapacityType.V == capacityBlock {
		args.InstanceMarketOptions = ec2.LaunchTemplateInstanceMarketOptionsArgs{MarketType: pulumi.String("capacity-block")}
	} else if !spotPrice.Absent() || defaults.TakenAsSet(g.s.Collector, g.set, spotPrice) {
		args.InstanceMarketOptions = ec2.LaunchTemplateInstanceMarketOptionsArgs{
			MarketType:  pulumi.String("spot"),
			SpotOptions: ec2.LaunchTemplateInstanceMarketOptionsSpotOptionsArgs{MaxPrice: output.String(spotPrice)},
		}
	}
	if reservation := g.CapacityReservation.V; !g.CapacityReservation.Absent() {
		args.CapacityReservationSpecification = ec2.LaunchTemplateCapacityReservationSpecificationArgs{
			CapacityReservationPreference: output.String(reservation.Preference),
			CapacityReservationTarget: output.Block[ec2.LaunchTemplateCapacityReservationSpecificationCapacityReservationTargetPtrInput](
				!input.First(reservation.ID, reservation.ResourceGroupARN).Absent(),
				ec2.LaunchTemplateCapacityReservationSpecificationCapacityReservationTargetArgs{
					CapacityReservationId:               output.String(reservation.ID),
					CapacityReservationResourceGroupArn: output.String(reservation.ResourceGroupARN),
				}),
		}
	}
}

func (g *group) metadata() ec2.LaunchTemplateMetadataOptionsPtrInput {
	m := g.MetadataOptions.V
	if g.set.RequireIMDSv2 {
		// With one hop, a pod that is not on the host's network cannot borrow the node's credentials.
		m.Endpoint, m.Tokens, m.HopLimit = m.Endpoint.Or("enabled"), m.Tokens.Or("required"), m.HopLimit.Or(1)
	} else if g.MetadataOptions.Absent() {
		return nil
	}
	return ec2.LaunchTemplateMetadataOptionsArgs{
		HttpEndpoint: output.String(m.Endpoint), HttpTokens: output.String(m.Tokens), HttpPutResponseHopLimit: output.Int(m.HopLimit),
		HttpProtocolIpv6: output.String(m.IPv6), InstanceMetadataTags: output.String(m.InstanceTags),
	}
}

// tagSpecifications carry tags to what EC2 launches. Tags on the template or on the group reach none of it.
func (g *group) tagSpecifications(instanceTags tags.Tags) ec2.LaunchTemplateTagSpecificationArrayInput {
	common, given := g.ownTags(), g.TagSpecifications
	specifications := input.Derive(func() (all []ec2.LaunchTemplateTagSpecification) {
		add := func(resourceType string, added map[string]string) {
			i := slices.IndexFunc(all, func(s ec2.LaunchTemplateTagSpecification) bool { return *s.ResourceType == resourceType })
			if i < 0 {
				i, all = len(all), append(all, ec2.LaunchTemplateTagSpecification{ResourceType: &resourceType, Tags: map[string]string{}})
			}
			maps.Copy(all[i].Tags, added)
		}
		if len(common.V) > 0 {
			for _, resourceType := range []string{"instance", "volume", "network-interface"} {
				add(resourceType, common.V)
			}
		}
		if len(instanceTags.V) > 0 {
			add("instance", instanceTags.V)
		}
		for _, specification := range given.V {
			add(strings.ToLower(specification.ResourceType.V), specification.Tags.V)
		}
		return all
	}, common, instanceTags, given)
	return output.As[ec2.LaunchTemplateTagSpecificationArrayInput](specifications.If(specifications.Unknown || len(specifications.V) > 0))
}
