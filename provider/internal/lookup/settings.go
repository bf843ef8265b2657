package lookup

import (
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// ProviderSetting is an output of the component's AWS provider, or for the default one an aws: key of the stack.
func ProviderSetting(s *component.Scope, name string) input.Value[any] {
	if s.AWSProvider.Absent() {
		// Scope.Config drops empty text, which for a proxy means none.
		text, set := s.Ctx.GetConfig("aws:" + name)
		return input.Of[any](text).If(set)
	}
	return component.Read[input.Value[map[string]input.Value[any]]](s, s.AWSProvider.V.URN).V[name]
}

// ProviderSettings are all that bear on calls to AWS. They are always secret, and unknown if one of them is.
func ProviderSettings(s *component.Scope) (input.Value[awsread.Settings], error) {
	sources := []input.Source{input.Meta{Secret: true}}
	settings, err := awsread.ParseSettings(func(name string) any {
		setting := ProviderSetting(s, name)
		sources = append(sources, setting)
		return setting.IfKnown().V
	})
	return input.Derive(func() awsread.Settings { return settings }, sources...), err
}
