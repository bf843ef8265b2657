package clusterinfo

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// Signer is what the plugin signs a cluster's tokens with, where its kubeconfig cannot say that.
type Signer struct {
	// Settings are those of the cluster's AWS provider. They are absent if the kubeconfig says enough.
	Settings input.Value[awsread.Settings]
	// Expires means that the settings may hold a token, which a later run cannot use.
	Expires bool
}

// FindSigner goes by which settings the provider has, and not by their values, so that a preview and its update agree.
func (i Info) FindSigner(s *component.Scope) Signer {
	return lookup.Through(s, i.AWSProvider, "", func(s *component.Scope) Signer {
		has := func(names ...string) bool {
			return slices.ContainsFunc(names, func(name string) bool { return lookup.ProviderSetting(s, name).Given })
		}
		expires := has("token", "assumeRoleWithWebIdentity")
		// A profile alone is in the kubeconfig.
		needed := expires || has("accessKey", "assumeRole", "assumeRoles") ||
			has("sharedConfigFiles", "sharedCredentialsFiles")
		// Other credentials than the provider's come from providerCredentialOpts.
		if !needed || !i.Credentials.V.mayEqual(FindProviderCredentials(s)) {
			return Signer{}
		}
		// The AWS provider reports a malformed setting itself.
		settings, err := lookup.ProviderSettings(s)
		return Signer{Settings: settings.If(err == nil), Expires: expires}
	})
}

func (c Credentials) mayEqual(other Credentials) bool {
	same := func(a, b input.Value[string]) bool { return a.Unknown == b.Unknown && a.V == b.V }
	return same(c.Profile, other.Profile) && same(c.RoleARN, other.RoleARN)
}
