package memory

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// Note is an entry of a component's record: what was true when its last complete update ended.
// Undoing a failed edit brings a note's truth back, which it cannot do for a Hold.
// A stack has no notes until this release has updated it, so their absence must mean "as before".
type Note[T any] struct{ name string }

// Last reads a note. Its fields are absent if there is none.
func Last[T any](s *component.Scope, note Note[T]) T { return component.Recorded[T](s, note.name) }

// Keep writes a note for the next update.
func Keep[T any](s *component.Scope, note Note[T], content T) { s.Record(note.name, content) }

// Text is a note of one text.
type Text struct {
	Text input.Value[string] `pulumi:"text,verbatim"`
}

// RecallLasting gives an input, or else the value that it last had, so that removing it changes nothing.
func RecallLasting(s *component.Scope, note Note[Text], given input.Value[string]) input.Value[string] {
	lasting := input.First(given, Last(s, note).Text)
	if !lasting.Absent() {
		Keep(s, note, Text{lasting})
	}
	return lasting
}

// The notes that hold one text.
var (
	// ImageRefresh and AddonRefresh are the last values of those inputs.
	ImageRefresh = Note[Text]{"imageRefresh"}
	AddonRefresh = Note[Text]{"addonRefresh"}
	// Defaults names the set of a component whose cluster is not a Cluster of its stack.
	Defaults = Note[Text]{"defaults"}
	// EntryType is the type of access entry that a group needed, and had.
	EntryType = Note[Text]{"entryType"}
	// Privileged is there while the CNI's DaemonSet has a patch that makes it so.
	Privileged = Note[Text]{"privileged"}
	// ClusterAsked is the version and the mode that a Cluster's program stated.
	ClusterAsked = Note[Text]{"asked"}
	// Protected is there while a cluster has deletion protection.
	Protected = Note[Text]{"deletionProtection"}
	// HadProvider is there once a Cluster has had a Kubernetes provider.
	HadProvider = Note[Text]{"kubernetesProvider"}
	// Account is the service account that a PodIdentity has associated.
	Account = Note[Text]{"account"}
)

// AddonDone is the version that an add-on was seen to run, or "default" if that was left to EKS.
func AddonDone(child string) Note[Text] { return Note[Text]{child + "-done"} }

// AddonPlace is the note of which add-on that was. A change to any of its parts replaces the add-on.
func AddonPlace(child string, cluster, name, namespace input.Value[string]) (Note[Text], Text) {
	return Note[Text]{child + "-place"}, Text{spaced(cluster, name, namespace.Or("-"))}
}

// Words is a note of the words of a Hold that stand for something that really happened.
type Words struct {
	Words input.Value[[]string] `pulumi:"words"`
}

// ConfirmedFeatures are those of a ClusterHistory.
var ConfirmedFeatures = Note[Words]{"features"}

// SubnetChoice is a choice that depended on routes, or on a cluster of another stack.
type SubnetChoice struct {
	From   input.Value[[]string] `pulumi:"from"`
	Chosen input.Value[[]string] `pulumi:"chosen"`
}

// Subnets are the choice of a group or of a Fargate profile.
func Subnets(child string) Note[SubnetChoice] { return Note[SubnetChoice]{child + "-subnets"} }

// TemplateInUse describes a launch template of ours.
type TemplateInUse struct {
	ID input.Value[string] `pulumi:"id"`
	// Version is the one that the group uses. Any later one has the same content, of which Digest is the digest.
	Version input.Value[int]    `pulumi:"version"`
	Latest  input.Value[int]    `pulumi:"latest"`
	Digest  input.Value[string] `pulumi:"digest"`
	// Words are the sticky options that it has really had.
	Words input.Value[[]string] `pulumi:"words"`
}

// Template is a group's launch template.
var Template = Note[TemplateInUse]{"launchTemplate"}

// GroupDone is what a managed group was seen to run.
type GroupDone struct {
	Name   input.Value[string] `pulumi:"name"`
	Digest input.Value[string] `pulumi:"digest"`
}

// Group is a managed group.
var Group = Note[GroupDone]{"group"}

// GroupBounds are the least and the most nodes that a group may have.
type GroupBounds struct {
	Min input.Value[int] `pulumi:"min"`
	Max input.Value[int] `pulumi:"max"`
}

// Bounds are a managed group's.
var Bounds = Note[GroupBounds]{"bounds"}

// ProfileRole is the role in an instance profile of ours, and that profile's replacement trigger.
type ProfileRole struct {
	Name    input.Value[string] `pulumi:"name"`
	ID      input.Value[string] `pulumi:"id"`
	Trigger input.Value[string] `pulumi:"trigger"`
}

// FirstProfileTrigger is the trigger of a profile whose role has never been recreated.
const FirstProfileTrigger = "first"

// Profile is a component's instance profile.
var Profile = Note[ProfileRole]{"instanceProfile"}

// ClusterOf is the EKS cluster that a component was in.
type ClusterOf struct {
	ARN input.Value[string] `pulumi:"arn"`
	// Protector is the URN of its Cluster, if that had deletion protection.
	Protector input.Value[string] `pulumi:"protector"`
}

// InCluster is where a component's add-ons, entries and associations are.
var InCluster = Note[ClusterOf]{"inCluster"}

// Digest stands for a text that is only ever compared.
func Digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}
