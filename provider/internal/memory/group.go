package memory

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// ImageChoice is what the choice of a stock image depends on.
type ImageChoice struct {
	Region, Parameter, Refresh input.Value[string]
	// Pinned is the last releaseVersion that the program had, if it has had one.
	Pinned input.Value[string]
}

// Image keeps the stock image that was the newest when it was chosen.
func Image(group string, choice ImageChoice, newest input.Value[string]) Hold[input.Value[string]] {
	key := spaced(choice.Region, choice.Parameter, choice.Refresh)
	if !choice.Pinned.Absent() {
		key = spaced(key, choice.Pinned)
	}
	return firstValue(group+"-image", key, newest)
}

// RunningImage is what a group was found to boot. Its key stands for all that the answer depends on.
type RunningImage struct {
	Key     input.Value[string] `pulumi:"key"`
	ID      input.Value[string] `pulumi:"id,verbatim"`
	Release input.Value[string] `pulumi:"release,verbatim"`
}

// The notes of a group's image.
var (
	Running = Note[RunningImage]{"running"}
	// PinnedRelease is the last value of releaseVersion.
	PinnedRelease = Note[Text]{"releaseVersion"}
	// ImageParameter is the path in SSM that a preview reads.
	ImageParameter = Note[Text]{"imageParameter"}
	// DevicePlugin names the one that a preview has said the group needs.
	DevicePlugin = Note[Text]{"devicePlugin"}
)

// TemplateContent is what we keep of one version of a launch template that the program brings.
type TemplateContent struct {
	ImageID, InstanceType input.Value[string]
	// Exact means that it was read from that very version. Otherwise it is a guess from the latest of the time.
	Exact bool
}

// TemplateVersion keeps a version's content for when it is no longer the latest, which alone can be looked up.
func TemplateVersion(group string, id, version input.Value[string], content TemplateContent) Hold[TemplateContent] {
	offer := input.Derive(func() string {
		return fmt.Sprintf("%s,%s,%t", content.ImageID.V, content.InstanceType.V, content.Exact)
	}, content.ImageID, content.InstanceType)
	hold := firstValue(group+"-template", spaced(id, version), offer)
	return parsed(hold, func(kept input.Value[string]) TemplateContent {
		imageID, rest, _ := strings.Cut(kept.V, ",")
		instanceType, exact, _ := strings.Cut(rest, ",")
		return TemplateContent{
			ImageID:      input.NonZero(input.Of(imageID, kept)),
			InstanceType: input.NonZero(input.Of(instanceType, kept)),
			Exact:        exact == "true",
		}
	})
}

// StickyOptions says which are set of the options whose old value the AWS provider keeps when none is sent.
type StickyOptions struct {
	MetadataIPv6, MetadataTags, Repair, Strategy bool
	// Volumes are in the template's order, by which the provider matches them.
	Volumes []StickyVolume
}

// StickyVolume is StickyOptions for one volume.
type StickyVolume struct {
	Size, IOPS, Throughput bool
}

func (o *StickyOptions) words() vocabulary {
	words := vocabulary{
		"metadataIpv6": &o.MetadataIPv6, "metadataTags": &o.MetadataTags, "repair": &o.Repair, "strategy": &o.Strategy,
	}
	for i := range o.Volumes {
		words[fmt.Sprint("size", i)] = &o.Volumes[i].Size
		words[fmt.Sprint("iops", i)] = &o.Volumes[i].IOPS
		words[fmt.Sprint("throughput", i)] = &o.Volumes[i].Throughput
	}
	return words
}

// Words spells the options for a note.
func (o StickyOptions) Words() input.Value[[]string] { return o.words().raised() }

// With adds the options that some words stand for.
func (o StickyOptions) With(words input.Value[[]string]) StickyOptions {
	o.Volumes = slices.Clone(o.Volumes)
	o.words().raise(words)
	return o
}

// GroupOptions keeps which of those options a group has ever asked for.
func GroupOptions(group string, now StickyOptions) Hold[StickyOptions] {
	read := func(kept properties) StickyOptions { return now.With(kept.Seen) }
	return Hold[StickyOptions]{group + "-options", properties{Seen: now.Words()}, read}
}

// Isolated keeps whether a group's nodes have ever been outside the security group that EKS makes.
func Isolated(group string, now bool) Hold[bool] { return ever(group+"-isolated", now) }

// FailureTrigger follows a GroupTrigger.
func FailureTrigger(failures int) string {
	if failures == 0 {
		return ""
	}
	return fmt.Sprint(" failures=", failures)
}

// GroupTrigger is a managed group's replacement trigger. Another spelling would replace every group.
func GroupTrigger(template, customImage, typeInTemplate bool) string {
	return fmt.Sprintf("template=%t customImage=%t typeInTemplate=%t", template, customImage, typeInTemplate)
}
