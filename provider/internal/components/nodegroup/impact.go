package nodegroup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/impact"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// mixCause stands for a mixed instances policy, whose inputs are causes of their own.
const mixCause = "instance mix"

// resolveEdits takes the inputs of the group's own kind, and the name of the component that declares them.
func (g spec) resolveEdits(s *component.Scope, args any, name string, plan nodePlan, how launch, mix any) impact.Edits {
	causes := impact.CausesIn(s, args, name)
	if delete(causes, g.Version.Path); plan.image.AMI.Absent() {
		causes.Add("version", plan.image.Version)
	}
	if how.merged {
		// EKS gives these to running nodes.
		delete(causes, g.Labels.Path)
		delete(causes, g.taints.Path)
	}
	cni := g.cluster.CNI.V
	causes.Add("defaults", g.cluster.DefaultsName)
	causes.Add(impact.Refresh, g.refresh.OfCluster)
	causes.Add(impact.PodLimit, input.NonZero(cni.PrefixDelegation), cni.CustomNetwork)
	causes.Add(impact.Authority, g.cluster.CA)
	causes.Add(impact.Tags, g.allTags(), g.TagSpecifications)
	causes.Add(mixCause, mix)
	edits := impact.Resolve(s, causes)
	if edits.Has(impact.PodLimit) {
		s.Report(g.checkPodLimitStays(how))
	}
	if edits.Has(impact.PodLimit) || state.IsNew(s) {
		s.Report(g.checkPrefixes(how, plan.hardware))
	}
	if how.merged || !g.UserData.Absent() {
		return edits.Without(impact.PodLimit, impact.Authority)
	}
	return edits
}

// checkPodLimitStays is for a CNI that has changed, and a group whose user data does not follow it.
// https://docs.aws.amazon.com/eks/latest/userguide/cni-increase-ip-addresses-procedure.html
func (g spec) checkPodLimitStays(how launch) (problems input.Problems) {
	warn := func(source, fix string) {
		problems.Warn(input.Path("cluster"), "has changed how the CNI gives out addresses, but this group keeps the "+
			"pod limit that %s; to get the new one, %s", source, fix)
	}
	switch {
	case how.merged:
		warn("EKS worked out at its creation", "give it another nodeGroupNamePrefix")
	case !g.UserData.Absent() || g.kind == external:
		warn("your own user data gives it", "set max-pods there")
	case g.cluster.CNI.V.PrefixDelegation.V && g.defaults().PrefixModePods == 0:
		warn("its image works out", "set --max-pods in kubeletExtraArgs, which rolls it")
	}
	return problems
}

// checkPrefixes is for types on which the CNI falls back to single addresses, though our user data raises the limit.
func (g spec) checkPrefixes(how launch, hardware nodeimage.Hardware) (problems input.Problems) {
	raises := g.cluster.CNI.V.PrefixDelegation.V && g.defaults().PrefixModePods > 0 &&
		!how.merged && g.UserData.Absent() && g.kind != external
	for _, described := range hardware.Described {
		if raises && described.V.Hypervisor == "xen" {
			problems.Warn(hardware.Types, "%v is no Nitro type and gets no prefixes, so its nodes take more pods than "+
				"they have addresses for; use a newer type, or set --max-pods in kubeletExtraArgs",
				input.Of(described.V.InstanceType, hardware.Types))
		}
	}
	return problems
}

// templateCauses name the parts of a launch template that can change with no input of the group edited.
var templateCauses = map[string]string{
	"imageId": "its image", "userData": "its user data", "iamInstanceProfile": "its instance profile",
	"networkInterfaces": "its security groups", "vpcSecurityGroupIds": "its security groups",
}

// planReason prefers the inputs that were edited to their effects.
func planReason(edits impact.Edits, hasMoved bool, template launchtemplate.Reference, effects ...string) string {
	if hasMoved {
		return "its cluster changed"
	}
	for _, key := range template.Altered {
		if cause, named := templateCauses[key]; named && !slices.Contains(effects, cause) {
			effects = append(effects, cause)
		}
	}
	return edits.Without(impact.Tags, mixCause).Or(effects...).Reason()
}

const (
	templateChanged = "its launch template changed"
	toldToReplace   = "Pulumi replaces the group"
)

// noteTags tells of tags that have reached the template, while the group stays on an earlier version of it.
func noteTags(s *component.Scope, edits impact.Edits, template launchtemplate.Reference) {
	isEdited := edits.Has(impact.Tags) || edits == nil && slices.Contains(template.Altered, "tagSpecifications")
	if isEdited && template.IsBehind() && state.IsUpdating(s) {
		s.Note("%s: keeps its nodes. The group has the new tags now; its instances, their volumes and their "+
			"interfaces get them with the next roll", s.Name)
	}
}

// managedImpact is what the line of a managed group needs beside the engine's step.
type managedImpact struct {
	edits    impact.Edits
	hasMoved bool
	template launchtemplate.Reference
	imageID  input.Value[string]
	// unsent are inputs that the AWS provider is told to ignore.
	unsent []string
	// replacedBy names what differs from the running group and cannot be changed in it.
	replacedBy func(liveGroup) []string
	keepsPin   bool
	// ignoresDesired means that the step carries the size of an earlier update, which is not sent.
	ignoresDesired bool
}

// managedStep is what the line reads of a group's inputs, or of its outputs.
type managedStep struct {
	savedManaged
	AMIType input.Value[string] `pulumi:"amiType"`
	Pace    UpdateConfig        `pulumi:"updateConfig"`
	Force   bool                `pulumi:"forceUpdateVersion"`
}

func (m managedImpact) say(s *component.Scope, change component.Change) {
	before := input.Read[managedStep](property.New(change.Before))
	asked := input.Read[managedStep](property.New(change.Asked))
	rolling := []string{"launchTemplate.version", "version", "releaseVersion"}
	rolls := slices.ContainsFunc(rolling, func(path string) bool {
		return change.Alters(path) && !input.At(change.Asked, path).IsNull() && !slices.Contains(m.unsent, path)
	})
	size := planCeiling(asked.Scaling.Desired.If(!m.ignoresDesired && change.Alters("scalingConfig.desiredSize")),
		asked.Scaling.Max.If(change.Alters("scalingConfig.maxSize")))
	if !rolls && size.Absent() && !change.Replaces() {
		return
	}
	id := splitID(before.ID)
	live := impact.Find(s, func(s *component.Scope) liveGroup {
		return lookup.NodeGroup(s, input.First(before.Cluster, id.cluster), input.First(before.Name, id.name))
	})
	line := impact.Line{Who: s.Name, Nodes: lookup.SizeOf(live)}
	switch {
	case live.Absent() && !m.hasMoved:
		return
	case change.Replaces():
		line.Does, line.How, line.Because = "replaces", []string{"all at once", "drained by EKS"}, m.whyReplaced(live)
	case rolls:
		// The AWS provider changes the pace only after the roll.
		line.Does, line.How = "rolls", append(describeRoll(before.Pace, asked.Force), describeShrink(line, size)...)
		line.Because = cmp.Or(planReason(m.edits, false, m.template), templateChanged)
	default:
		// Scaling in asks for no eviction, and so heeds no disruption budget.
		sayShrinks(s, line, size, "drained by EKS with no regard to disruption budgets")
		return
	}
	line.From, line.To = m.findReleases(s, before, asked)
	line.Say(s)
}

func (m managedImpact) whyReplaced(live liveGroup) string {
	if live.V.Status == createFailed {
		return "EKS failed to create the group"
	}
	var effects []string
	for _, what := range m.replacedBy(live) {
		effects = append(effects, "its "+what)
	}
	if m.keepsPin {
		reason := cmp.Or(planReason(m.edits, false, m.template), templateChanged)
		return reason + ", and a roll would leave the pinned releaseVersion"
	}
	return cmp.Or(planReason(m.edits, m.hasMoved, m.template, effects...), toldToReplace)
}

func describeRoll(pace UpdateConfig, force bool) []string {
	atOnce := strconv.Itoa(pace.MaxUnavailable.Or(1).V)
	if percent := pace.MaxUnavailablePercentage.V; percent > 0 {
		atOnce = strconv.Itoa(percent) + "%"
	}
	if force {
		return []string{atOnce + " at a time", "drained by EKS, by force if need be"}
	}
	return []string{atOnce + " at a time", "drained by EKS"}
}

// findReleases gives the release that the group runs, and the one that it will. For an image of the user's, EKS
// reports its ID as the release.
func (m managedImpact) findReleases(s *component.Scope, before, asked managedStep) (from, to input.Value[string]) {
	if !m.imageID.Absent() {
		return findImageReleases(s, before.Release.If(nodeimage.IsCustomType(before.AMIType)), m.imageID)
	}
	return before.Release, impact.Find(s, func(s *component.Scope) input.Value[string] {
		if !asked.Release.Absent() {
			return asked.Release
		}
		amiType, version := input.First(asked.AMIType, before.AMIType), input.First(asked.Version, before.Version)
		return nodeimage.FindReleaseFor(s, amiType.V, version)
	})
}

// findImageReleases names two images by their releases, or by their IDs if one has none.
func findImageReleases(s *component.Scope, fromID, toID input.Value[string]) (from, to input.Value[string]) {
	if !input.Differ(fromID, toID) {
		return from, to
	}
	from, to = nodeimage.FindReleaseOf(s, fromID), nodeimage.FindReleaseOf(s, toID)
	if from.V == "" || to.V == "" {
		return fromID, toID
	}
	return from, to
}

// planCeiling takes the sizes that a step changes, and gives the most nodes that it leaves. Where a scaler owns the
// desired size, only the maximum tells.
func planCeiling(desired, most input.Value[int]) input.Value[int] {
	return input.First(desired.IfKnown(), most.IfKnown())
}

func shrinks(line impact.Line, size input.Value[int]) bool {
	return line.Nodes.Known() && size.Known() && size.V < line.Nodes.V
}

// describeShrink is for a group that also rolls.
func describeShrink(line impact.Line, size input.Value[int]) []string {
	if !shrinks(line, size) {
		return nil
	}
	return []string{fmt.Sprintf("and shrinks to %v", size)}
}

func sayShrinks(s *component.Scope, line impact.Line, size input.Value[int], how string) {
	if shrinks(line, size) {
		line.Does, line.How = "removes", []string{how}
		line.Nodes.V, line.Because = line.Nodes.V-size.V, fmt.Sprintf("its size goes from %d to %v", line.Nodes.V, size)
		line.Say(s)
	}
}

// scalingImpact is what the line of a self-managed group needs beside the engine's step.
type scalingImpact struct {
	edits    impact.Edits
	hasMoved bool
	template launchtemplate.Reference
	unsent   []string
	// drains means that the nodes that are running have the termination handler's tag and hook.
	drains             bool
	ignoresDesired     bool
	lastImage, imageID input.Value[string]
}

// scalingStep is what the line reads of a group's inputs, or of its outputs.
type scalingStep struct {
	Name    input.Value[string]   `pulumi:"name"`
	Desired input.Value[int]      `pulumi:"desiredCapacity"`
	Max     input.Value[int]      `pulumi:"maxSize"`
	Subnets input.Value[[]string] `pulumi:"vpcZoneIdentifiers"`
	Refresh input.Value[any]      `pulumi:"instanceRefresh"`
}

func (m scalingImpact) say(s *component.Scope, change component.Change) {
	before := input.Read[scalingStep](property.New(change.Before))
	asked := input.Read[scalingStep](property.New(change.Asked))
	rolls := !asked.Refresh.Absent() && slices.ContainsFunc(launchPaths, func(path string) bool {
		return change.Alters(path) && !slices.Contains(m.unsent, path)
	})
	moves := !change.Creates && (asked.Subnets.Unknown || !sameItems(before.Subnets.V, asked.Subnets.V))
	size := planCeiling(asked.Desired.If(!m.ignoresDesired && change.Alters("desiredCapacity")),
		asked.Max.If(change.Alters("maxSize")))
	if !rolls && !moves && !change.Replaces() && size.Absent() {
		return
	}
	line := impact.Line{Who: s.Name, Does: "replaces", How: []string{describeDrain(m.drains)}}
	switch line.Nodes = findScalingGroupSize(s, before.Name); {
	case line.Nodes.Absent() && !m.hasMoved:
		return
	case change.Replaces():
		line.How = []string{"all at once", impact.NotDrained}
		line.Because = cmp.Or(planReason(m.edits, m.hasMoved, m.template), toldToReplace)
	case rolls:
		line.How = append(line.How, describeShrink(line, size)...)
		line.Because = cmp.Or(planReason(m.edits, false, m.template), templateChanged)
	case moves:
		line.How = append(line.How, describeShrink(line, size)...)
		line.Does, line.Because = "may replace some of", "its subnets changed, and Auto Scaling balances its zones"
	default:
		sayShrinks(s, line, size, line.How[0])
		return
	}
	if rolls || change.Replaces() {
		line.From, line.To = findImageReleases(s, m.lastImage, m.imageID)
	}
	line.Say(s)
}

func describeDrain(byHandler bool) string {
	if byHandler {
		return "drained by the termination handler"
	}
	return impact.NotDrained
}

func findScalingGroupSize(s *component.Scope, name input.Value[string]) input.Value[int] {
	return impact.Find(s, func(s *component.Scope) input.Value[int] { return lookup.ScalingGroupSize(s, name) })
}

// SayDefaultGroupGoes is for a Cluster that has no default group, and may have had one.
func SayDefaultGroupGoes(s *component.Scope) {
	if last := FindLastScalingGroup(s); last.Given && state.IsUpdating(s) && s.Err() == nil {
		line := impact.Line{Who: s.Name, Does: "removes", Nodes: findScalingGroupSize(s, last)}
		line.How, line.Because = []string{"all at once", impact.NotDrained}, "it no longer has a default group"
		if !line.Nodes.Absent() {
			line.Say(s)
		}
	}
}
