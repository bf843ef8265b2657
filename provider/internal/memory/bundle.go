package memory

import (
	"maps"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
)

// A bundle is one Hold resource with several Holds as its parts. The engine works through every resource on every
// run, and Pulumi Cloud bills for each. Only Holds whose offers are all known at one moment can share a resource.

// The bundles, by what follows the component's name in theirs.
const (
	GroupBundle  = "-holds"
	AddonsBundle = "-addons-installed"
)

// Compact is the note of a component that has bundles. One that was deployed without them never gets them.
var Compact = Note[Text]{"compact"}

// Part is a Hold of any kind, as a bundle takes it.
type Part struct {
	name  string
	offer properties
}

// Part offers the Hold to a bundle.
func (h Hold[T]) Part() Part { return Part{h.name, h.offer} }

// bundle is both the inputs and the state of one. Its keys leave out the component's name, which may change.
type bundle struct {
	Parts map[string]properties `pulumi:"parts"`
}

// partKey leads from a component's Hold to its place in a bundle.
type partKey struct {
	component urn.URN
	name      string
}

// RecallBundle registers a bundle. From then on, recalling one of its parts registers nothing.
func RecallBundle(s *component.Scope, suffix string, parts ...Part) {
	keyOf := func(part Part) string { return strings.TrimPrefix(part.name, s.Name+"-") }
	offered := bundle{map[string]properties{}}
	for _, part := range parts {
		offered.Parts[keyOf(part)] = withRecorded(s, part.name, part.offer)
	}
	child := component.NewEKS(s, Token, s.Name+suffix, offered)
	state := component.State[bundle](child)
	// A skipped step leaves a part out. It then reads as a Hold does whose step was skipped.
	missing := component.State[properties](child)
	for _, part := range parts {
		kept, found := state.Parts[keyOf(part)]
		if !found {
			kept = missing
		}
		write := func(next properties) {
			all := maps.Clone(state.Parts)
			all[keyOf(part)] = next
			child.SetOutputs(output.Encode(bundle{all}))
		}
		component.Shared(s.Run, partKey{s.Self().URN(), part.name}, func() *registered {
			return &registered{offer: part.offer, kept: kept, write: write}
		})
	}
}

// findPart is nil for a Hold that is in no bundle.
func findPart(s *component.Scope, name string) *registered {
	return component.Shared(s.Run, partKey{s.Self().URN(), name}, func() *registered { return nil })
}

// RecallCompact reports whether the component has bundles. If it has no notes, isDue decides.
func RecallCompact(s *component.Scope, isDue bool) bool {
	isCompact := Last(s, Compact).Text.Given || isDue && !s.HasRecord()
	if isCompact {
		s.RecordFounding(Compact.name, Text{input.Of("true")})
	}
	return isCompact
}
