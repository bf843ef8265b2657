package nodegroup

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// externalTemplate is the launch template that a program brings, which a managed group attaches exactly.
type externalTemplate struct {
	// latest describes the template's latest version, which alone the AWS provider can read.
	latest launchtemplate.State
	// inStack means that it was read from a resource, which shows the update under way. A lookup shows only the past.
	inStack bool
	missing bool
}

// resolveExternal learns what it can of the image and the hardware from the program's template.
func resolveExternal(s *component.Scope, g spec, args ManagedArgs) (machines, launch) {
	given := args.LaunchTemplate
	found := findExternal(s, given)
	reference, problems := planReference(given.V, found, s.Preview())
	s.Report(problems)

	isLatest := found.isLatest(given.V.Version, reference.Version) ||
		found.inStack && found.latest.LatestVersion.Expected().Unknown && findIsNext(s, reference)
	content := templateContent{
		ImageID:      found.latest.ImageID,
		InstanceType: found.latest.InstanceType,
		Exact:        isLatest,
	}
	isNew := !isLatest && findIsNewlyChosen(s, reference)
	if isNew {
		content = findOlder(s, reference, content)
	}
	kept := resolveContent(s, reference, content, isNew && content.Exact)
	if !isLatest {
		content = kept
	}

	how := planExternalLaunch(reference, content)
	platform := lookup.Image(s, content.ImageID.If(how.unseen)).V.Platform
	types, request := g.planExternalImage(given.Path, content, platform)
	m := g.resolveImage(s, types, request)
	if isLatest {
		s.Report(checkExternal(args, found.latest, m.image, g.cluster))
	}
	return m, how
}

// templateContent is what we keep of one version of such a template.
type templateContent struct {
	ImageID, InstanceType input.Value[string]
	// Exact means that it was read from that very version. Otherwise it is a guess from the latest of the time.
	Exact bool
}

// findIsNewlyChosen is false for a version that the group runs already. To learn more of that one could roll it.
func findIsNewlyChosen(s *component.Scope, version launchtemplate.Reference) bool {
	settled := state.GivenTemplate.Settled(s).For
	if input.Equal(settled, state.Purpose(version.ID, version.Version)) && !state.IsNew(s) {
		return false
	}
	saved := s.SavedChild(managedToken, s.Name)
	if saved.Len() == 0 {
		return state.IsNew(s) || settled.Given
	}
	runs := input.Read[TemplateReference](saved.Get("launchTemplate"))
	isSame := input.Equal(runs.ID, version.ID) || input.Equal(runs.Name, version.Name)
	return !isSame || !input.Equal(runs.Version, version.Version)
}

// findOlder reads a version that is not the latest. It gives back the guess if the plugin cannot read AWS itself.
func findOlder(s *component.Scope, version launchtemplate.Reference, guess templateContent) templateContent {
	reader, err := lookup.Reader(s)
	if err != nil || !version.ID.Known() || !version.Version.Known() {
		return guess
	}
	found, err := reader.Template(s.Ctx.Context(), awsread.TemplateRef{ID: version.ID.V, Version: version.Version.V})
	if err != nil {
		return guess
	}
	return templateContent{
		ImageID:      input.NonZero(input.Of(found.Image, version.ID, version.Version)),
		InstanceType: input.NonZero(input.Of(found.Type, version.ID, version.Version)),
		Exact:        true,
	}
}

// resolveContent keeps a version's content for when it is no longer the latest. With overrule, it forgets what a failed
// update has guessed.
func resolveContent(
	s *component.Scope, version launchtemplate.Reference, now templateContent, overrule bool,
) templateContent {
	spelled := input.Derive(func() string {
		return fmt.Sprintf("%s,%s,%t", now.ImageID.V, now.InstanceType.V, now.Exact)
	}, now.ImageID, now.InstanceType)
	purpose := state.Purpose(version.ID, version.Version)
	kept := state.Remember(s, state.GivenTemplate, purpose, spelled)
	if overrule {
		kept = spelled
		state.GivenTemplate.Set(s, state.Choice{For: purpose, Value: kept})
	}
	imageID, rest, _ := strings.Cut(kept.V, ",")
	instanceType, exact, _ := strings.Cut(rest, ",")
	return templateContent{
		ImageID:      input.NonZero(input.Of(imageID, kept)),
		InstanceType: input.NonZero(input.Of(instanceType, kept)),
		Exact:        exact == "true",
	}
}

func findExternal(s *component.Scope, given input.Value[TemplateReference]) externalTemplate {
	named := input.First(given.V.ID, given.V.Name)
	for _, candidate := range s.DependenciesOfType(given.Meta, launchtemplate.Token) {
		state := component.Read[launchtemplate.State](s, candidate)
		comesFrom := named.Unknown && slices.Contains(named.Deps, candidate)
		if comesFrom || named.Known() && (named.V == state.ID.V || named.V == state.Name.V) {
			return externalTemplate{latest: state, inStack: true}
		}
	}
	found := lookup.LaunchTemplate(s, given.V.ID, given.V.Name)
	return externalTemplate{latest: launchtemplate.StateOf(found.Expected()), missing: found.Absent()}
}

// planReference keeps the template's name only if the program goes by that.
func planReference(
	given TemplateReference, found externalTemplate, preview bool,
) (launchtemplate.Reference, input.Problems) {
	version, problems := planVersionNumber(given.Version, found.latest, preview)
	if named := input.First(given.ID, given.Name); found.missing && named.Given {
		problems.Refuse(named, "there is no such launch template in this account and region; "+
			"if this program creates it, pass its id output")
	}
	return launchtemplate.Reference{
		ID:      input.First(given.ID, found.latest.ID.Expected()),
		Name:    given.Name.If(given.Name.Given && given.ID.Absent()),
		Version: version,
	}, problems
}

// planVersionNumber resolves $Latest and $Default. EKS reads them back as numbers, so they would differ for ever.
func planVersionNumber(
	version input.Value[string], latest launchtemplate.State, preview bool,
) (_ input.Value[string], problems input.Problems) {
	numbered := func(number input.Value[int]) input.Value[string] {
		return input.Derive(func() string { return strconv.Itoa(number.V) }, version, number.Expected())
	}
	switch number, err := strconv.Atoi(version.V); {
	case strings.EqualFold(version.V, "$Latest"):
		return numbered(latest.LatestVersion), nil
	case strings.EqualFold(version.V, "$Default"):
		return numbered(latest.DefaultVersion), nil
	case !version.Known():
	case err != nil || number < 1:
		problems.Refuse(version, "must be a version number, $Latest or $Default")
	case latest.LatestVersion.Known() && number > latest.LatestVersion.V && !preview:
		problems.Refuse(version, "the template's latest version is %v; "+
			"use that or an earlier one", latest.LatestVersion)
	}
	return version, problems
}

// isLatest reports whether the version in use is the one that was read. It takes the version as given and as a number.
func (t externalTemplate) isLatest(given, number input.Value[string]) bool {
	if latest := input.Map(t.latest.LatestVersion.Expected(), strconv.Itoa); number.Known() && number.V == latest.V {
		return true
	}
	// A version that is unknown while the template is being changed is the one that this update makes.
	followsLatest := strings.EqualFold(given.V, "$Latest") || given.Unknown
	return t.inStack && (t.latest.ID.Expected().Unknown || followsLatest && number.Unknown)
}

// findIsNext reports whether the version in use is the one that this update adds to the template.
func findIsNext(s *component.Scope, reference launchtemplate.Reference) bool {
	past := lookup.LaunchTemplate(s, reference.ID, reference.Name)
	return past.Known() && strconv.Itoa(past.V.LatestVersion+1) == reference.Version.V
}

func planExternalLaunch(reference launchtemplate.Reference, content templateContent) launch {
	if content.Exact {
		return launch{external: reference, customImage: !content.ImageID.Absent()}
	}
	return launch{external: reference, unseen: true, probablyCustom: content.ImageID.Known()}
}

// planExternalImage takes no more than hints from content that is a guess, such as the platform of its image.
func (g spec) planExternalImage(
	path string, content templateContent, platform string,
) (types input.Value[[]string], request nodeimage.Request) {
	request = g.imageRequest()
	types = input.List(content.InstanceType)
	switch {
	case content.Exact:
		request.ID = content.ImageID
		types = types.If(!content.InstanceType.Absent())
		request.ID.Path, types.Path = path, path
		return input.First(g.InstanceTypes, types), request
	case !g.AMIType.Absent():
		// What the program states must beat a guess at the architecture.
		types = input.Unknown[[]string]()
	case !g.cluster.Defaults().SendAMIType:
		types = input.Value[[]string]{}
	}
	request.ID = input.Value[string]{}
	// Windows nodes need their own kind of access.
	hinted := nodeos.OfPlatform(platform)
	request.OS = request.OS.OrIf(hinted != "", hinted)
	return input.First(g.InstanceTypes, types), request
}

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
		// An older group may run a system that EKS chose, so only a stated one can be checked.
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
