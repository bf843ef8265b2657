package nodeimage

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// LookAhead starts the lookups of a group's hardware and image. Which stock image that is depends on the hardware,
// so it goes by the last update's.
func LookAhead(s *component.Scope, types input.Value[[]string], imageID input.Value[string]) {
	for _, name := range typeNames(types) {
		lookup.Ahead(s,
			func(s *component.Scope) { lookup.InstanceType(s, name) },
			func(s *component.Scope) { lookup.ZonesOffering(s, name) },
		)
	}
	lookup.Ahead(s, func(s *component.Scope) { lookup.Image(s, imageID) })
	LookAheadInSSM(s)
}

// LookAheadInSSM starts to read the parameter that the component's last update noted.
func LookAheadInSSM(s *component.Scope) {
	parameter := state.ImageParameter.Last(s)
	lookup.Ahead(s, func(s *component.Scope) { lookup.PublicParameter(s, parameter) })
}

// KeepParameter tells the next preview which parameter it will need: that of the image that our template names,
// or else that of the release, if the group follows EKS's.
func KeepParameter(s *component.Scope, image Image, newest Newest, followsRelease bool) {
	release := image.parameter(nodeos.Variant.ReleaseParameter).If(followsRelease)
	if parameter := input.First(newest.choice.Parameter, release); parameter.Known() {
		state.ImageParameter.Set(s, parameter)
	}
}
