package nodegroup

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/hold"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
)

const templateType = "aws:ec2/launchTemplate:LaunchTemplate"

// ownTemplate is the user's launch template, which a managed group attaches exactly.
type ownTemplate struct {
	template
	byName bool
	// unseen means that we have never read the version in use: only a template's latest can be described.
	unseen bool
	// probablyCustom means that the latest version names an image. A group cannot move
	// between versions that do and do not, so the one in use will too.
	probablyCustom bool
}

// templateState is what we read of a launch template, in the shape of the resource's outputs.
type templateState struct {
	ID               input.Value[string]   `pulumi:"id"`
	Name             input.Value[string]   `pulumi:"name"`
	LatestVersion    input.Value[int]      `pulumi:"latestVersion"`
	DefaultVersion   input.Value[int]      `pulumi:"defaultVersion"`
	ImageID          input.Value[string]   `pulumi:"imageId"`
	InstanceType     input.Value[string]   `pulumi:"instanceType"`
	UserData         input.Value[string]   `pulumi:"userData"`
	ShutdownBehavior input.Value[string]   `pulumi:"instanceInitiatedShutdownBehavior"`
	SecurityGroups   input.Value[[]string] `pulumi:"vpcSecurityGroupIds"`
	Interfaces       []templateInterface   `pulumi:"networkInterfaces"`
	Profile          struct {
		Name input.Value[string] `pulumi:"name"`
		ARN  input.Value[string] `pulumi:"arn"`
	} `pulumi:"iamInstanceProfile"`
	Market struct {
		Type string `pulumi:"marketType"`
	} `pulumi:"instanceMarketOptions"`
	Hibernation struct {
		Configured bool `pulumi:"configured"`
	} `pulumi:"hibernationOptions"`
}

type templateInterface struct {
	SubnetID       input.Value[string]   `pulumi:"subnetId"`
	SecurityGroups input.Value[[]string] `pulumi:"securityGroups"`
}

func (a ManagedArgs) checkBesideTemplate(problems *input.Collector) {
	reference := a.LaunchTemplate.V
	for _, other := range append(input.GivenIn(a.TemplateOptions), a.DiskSize.Meta, a.RemoteAccess.Meta, a.IMDSv2.Meta) {
		if other.Given {
			problems.Refuse(other, "cannot be combined with launchTemplate, which is attached as it is; set it in that template, or remove launchTemplate")
		}
	}
	problems.Exclusive(reference.ID, reference.Name)
	if reference.ID.Absent() && reference.Name.Absent() {
		problems.Refuse(a.LaunchTemplate, "needs the template's id or its name")
	}
}

func (g *managed) planOwnTemplate() {
	reference := g.a.LaunchTemplate.V
	state, inStack := g.readOwnTemplate(reference)
	version := g.numberOf(reference.Version, state)
	g.own = ownTemplate{
		template: template{id: input.First(reference.ID, state.ID.Expected()), name: reference.Name, version: version},
		byName:   reference.Name.Given && reference.ID.Absent(),
	}
	// A version that is unknown while the template is being changed is the one that this update makes.
	latest := input.Map(state.LatestVersion.Expected(), strconv.Itoa)
	followsLatest := strings.EqualFold(reference.Version.V, "$Latest") || reference.Version.Unknown
	seen := version.Known() && version.V == latest.V ||
		inStack && (state.ID.Expected().Unknown || followsLatest && version.Unknown || latest.Unknown && g.isNextVersion())
	switch recalled, certain := g.recallVersion(state, seen); {
	case seen:
		g.resolveOwnImage(state)
		g.checkOwnTemplate(state)
	case certain:
		g.resolveOwnImage(recalled)
	default:
		g.planUnseenVersion(recalled)
	}
}

// isNextVersion reports whether the version in use is the one that this update adds to the template.
func (g *managed) isNextVersion() bool {
	past := lookup.LaunchTemplate(g.s, g.own.id, g.own.name)
	return past.Known() && strconv.Itoa(past.V.LatestVersion+1) == g.own.version.V
}

// recallVersion holds the image and the instance type of the version in use, for when it is no longer the latest.
// If it was not the latest even at first, they are a guess from the one that was, which later versions leave alone.
func (g *managed) recallVersion(latest templateState, seen bool) (_ templateState, certain bool) {
	key := input.Derive(func() string { return g.own.id.V + " " + g.own.version.V }, g.own.id, g.own.version)
	offer := input.Derive(func() string { return fmt.Sprint(latest.ImageID.V, ",", latest.InstanceType.V, ",", seen) }, latest.ImageID, latest.InstanceType)
	held := hold.Keep(g.s, g.s.Name+"-template", key, offer)
	imageID, rest, _ := strings.Cut(held.V, ",")
	instanceType, wasSeen, _ := strings.Cut(rest, ",")
	return templateState{ImageID: input.NonZero(input.Of(imageID, held)), InstanceType: input.NonZero(input.Of(instanceType, held))}, wasSeen == "true"
}

func (g *managed) resolveOwnImage(state templateState) {
	imageID, instanceType := state.ImageID, input.List(state.InstanceType).If(!state.InstanceType.Absent())
	imageID.Path, instanceType.Path = g.a.LaunchTemplate.Path, g.a.LaunchTemplate.Path
	g.custom = !imageID.Absent()
	g.resolveHardware(input.First(g.InstanceTypes, instanceType))
	g.resolveImage(imageID, false)
}

// planUnseenVersion goes by what the program states, and takes no more than hints from the guess.
func (g *managed) planUnseenVersion(guess templateState) {
	g.own.unseen, g.own.probablyCustom = true, guess.ImageID.Known()
	types := input.List(guess.InstanceType).If(g.set.EKSPicksImage)
	if !g.AMIType.Absent() {
		// The program's word must beat a guess at the architecture.
		types = input.Unknown[[]string]()
	}
	g.resolveHardware(input.First(g.InstanceTypes, types))
	if ami := lookup.Image(g.s, guess.ImageID); strings.EqualFold(ami.V.Platform, string(nodeos.Windows)) {
		// Windows nodes need their own kind of access.
		g.OperatingSystem = g.OperatingSystem.Or(nodeos.Windows)
	}
	g.resolveImage(input.Value[string]{}, false)
}

// readOwnTemplate prefers the resource in this stack, which shows the update under way. A lookup shows only the past.
func (g *managed) readOwnTemplate(reference TemplateReference) (state templateState, inStack bool) {
	named := input.First(reference.ID, reference.Name)
	for _, candidate := range g.s.DependenciesOfType(g.a.LaunchTemplate.Meta, templateType) {
		state = component.Read[templateState](g.s, candidate)
		if named.Unknown && slices.Contains(named.Deps, candidate) || named.Known() && (named.V == state.ID.V || named.V == state.Name.V) {
			return state, true
		}
	}
	found := lookup.LaunchTemplate(g.s, reference.ID, reference.Name)
	if found.Absent() && named.Given {
		g.s.Refuse(named, "there is no such launch template in this account and region; if this program creates it, pass its id output")
	}
	return describedTemplate(found.Expected()), false
}

func describedTemplate(found input.Value[ec2.LookupLaunchTemplateResult]) (state templateState) {
	t := found.V
	text := func(content string) input.Value[string] {
		return input.NonZero(input.Derive(func() string { return content }, found))
	}
	list := func(content []string) input.Value[[]string] { return input.Of(content, found) }
	state.ID, state.Name, state.ImageID, state.InstanceType = text(t.Id), text(t.Name), text(t.ImageId), text(t.InstanceType)
	state.UserData, state.ShutdownBehavior, state.SecurityGroups = text(t.UserData), text(t.InstanceInitiatedShutdownBehavior), list(t.VpcSecurityGroupIds)
	state.LatestVersion = input.Derive(func() int { return t.LatestVersion }, found)
	state.DefaultVersion = input.Derive(func() int { return t.DefaultVersion }, found)
	for _, card := range t.NetworkInterfaces {
		state.Interfaces = append(state.Interfaces, templateInterface{text(card.SubnetId), list(card.SecurityGroups)})
	}
	for _, profile := range t.IamInstanceProfiles {
		state.Profile.Name, state.Profile.ARN = text(profile.Name), text(profile.Arn)
	}
	for _, market := range t.InstanceMarketOptions {
		state.Market.Type = market.MarketType
	}
	for _, hibernation := range t.HibernationOptions {
		state.Hibernation.Configured = hibernation.Configured
	}
	return state
}

// numberOf resolves $Latest and $Default. EKS reads them back as numbers, so sent as they are they would differ forever.
func (g *managed) numberOf(version input.Value[string], state templateState) input.Value[string] {
	for alias, number := range map[string]input.Value[int]{"$Latest": state.LatestVersion, "$Default": state.DefaultVersion} {
		if strings.EqualFold(version.V, alias) {
			return input.Derive(func() string { return strconv.Itoa(number.V) }, version, number.Expected())
		}
	}
	switch number, err := strconv.Atoi(version.V); {
	case !version.Known():
	case err != nil || number < 1:
		g.s.Refuse(version, "must be a version number, $Latest or $Default")
	case state.LatestVersion.Known() && number > state.LatestVersion.V && !g.s.Preview():
		g.s.Refuse(version, "the template's latest version is %v; use that or an earlier one", state.LatestVersion)
	}
	return version
}

// checkOwnTemplate applies https://docs.aws.amazon.com/eks/latest/userguide/launch-templates.html.
func (g *managed) checkOwnTemplate(state templateState) {
	at := g.a.LaunchTemplate
	onInterfaces, hasSubnet := input.Value[[]string]{}, false
	for _, card := range state.Interfaces {
		onInterfaces, hasSubnet = input.Concat(onInterfaces, card.SecurityGroups), hasSubnet || card.SubnetID.Given
	}
	for reason, broken := range map[string]bool{
		"names an instance type, and so does instanceTypes; keep one of them":              state.InstanceType.Known() && len(g.InstanceTypes.V) > 0,
		"has an instance profile, but EKS builds its own from the node role; remove it":    state.Profile.Name.Given || state.Profile.ARN.Given,
		"puts a network interface in a subnet; remove that, and use subnetIds":             hasSubnet,
		"requests spot instances; remove that, and set capacityType to SPOT":               state.Market.Type == "spot",
		"sets hibernation or a shutdown behaviour, which EKS forbids; remove it":           state.Hibernation.Configured || state.ShutdownBehavior.Known(),
		"has security groups on both the instance and an interface; keep them on just one": len(state.SecurityGroups.V) > 0 && len(onInterfaces.V) > 0,
		"names no image, which amiType CUSTOM and Ubuntu need; add one":                    !g.custom && (g.wantsCustomType() || g.image.os.V == nodeos.Ubuntu),
		"names an image, beside which EKS takes no amiType but CUSTOM; remove amiType":     state.ImageID.Known() && g.AMIType.Known() && !g.wantsCustomType(),
	} {
		if broken {
			g.s.RefuseIfStrict(at, "the template %s", reason)
		}
	}
	groups, primary := input.Concat(state.SecurityGroups, onInterfaces), g.cluster.PrimarySecurityGroupID
	if groups.Known() && len(groups.V) > 0 && !slices.Contains(groups.V, primary.V) {
		g.s.Warn(at, "the template names security groups, so EKS leaves out the cluster's; add the Cluster's primarySecurityGroupId, or equal rules")
	}
	g.checkOwnUserData(state.UserData)
}

func (g *managed) checkOwnUserData(encoded input.Value[string]) {
	at, ami := g.a.LaunchTemplate, g.image.described.V
	if _, stock := nodeos.Recognize(ami.Name, ami.Platform); stock && encoded.Absent() {
		g.s.RefuseIfStrict(at, "the template names an image but has no user data, and EKS adds none to a custom image, so its nodes would never join; "+
			"add the bootstrap, or give amiId in place of launchTemplate")
	}
	if !encoded.Known() {
		return
	}
	text, err := base64.StdEncoding.DecodeString(encoded.V)
	if err != nil {
		g.s.Refuse(at, "the template's user data is not base64; encode it")
		return
	}
	// An older group may run a system that EKS chose, so only a stated one can be held against it.
	if g.custom || g.set.EKSPicksImage || g.AMIType.Given || g.OperatingSystem.Given {
		g.report(at.Meta, nodeos.CheckDocument(g.image.os.V, string(text), !g.custom))
	}
}
