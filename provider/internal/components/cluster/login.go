package cluster

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// IdentityProvider is an OpenID Connect provider whose tokens the API server accepts.
//
// https://docs.aws.amazon.com/eks/latest/userguide/authenticate-oidc-identity-provider.html
type IdentityProvider struct {
	// The provider's public `https://` URL, as in its tokens' `iss` claim.
	IssuerURL input.Value[string] `pulumi:"issuerUrl,required" change:"replaces the provider's association"`
	// The audience that the tokens must have.
	ClientID input.Value[string] `pulumi:"clientId,required" change:"replaces the provider's association"`
	// The claim that holds the user's name. Default: `sub`.
	UsernameClaim input.Value[string] `pulumi:"usernameClaim" change:"replaces the provider's association"`
	// What goes before that name. `-` means nothing. Default: the issuer's URL and `#`, unless the claim is `email`.
	UsernamePrefix input.Value[string] `pulumi:"usernamePrefix" change:"replaces the provider's association"`
	// The claim that holds the user's groups.
	GroupsClaim input.Value[string] `pulumi:"groupsClaim" change:"replaces the provider's association"`
	// What goes before each group's name, such as `oidc:`.
	GroupsPrefix input.Value[string] `pulumi:"groupsPrefix" change:"replaces the provider's association"`
	// Claims that a token must have, with their values.
	RequiredClaims input.Value[map[string]string] `pulumi:"requiredClaims" change:"replaces the provider's association"`
}

// EKS's limits on a required claim.
const maxClaim, maxClaimValue = 63, 253

func (p IdentityProvider) check() (problems input.Problems) {
	issuer, err := url.Parse(p.IssuerURL.V)
	isPlain := err == nil && issuer.Scheme == "https" && issuer.Host != "" && issuer.RawQuery+issuer.Fragment == ""
	if p.IssuerURL.Known() && (!isPlain || strings.Contains(issuer.Path, "/.well-known")) {
		problems.Refuse(p.IssuerURL, "must be the tokens' iss claim, such as https://login.example.com, "+
			"with no query and without /.well-known/openid-configuration")
	}
	for _, prefix := range []input.Value[string]{p.UsernamePrefix, p.GroupsPrefix} {
		if strings.Contains(prefix.V, "system:") {
			problems.Refuse(prefix, "cannot hold system:, which is Kubernetes's own; use a prefix such as oidc:")
		}
	}
	if p.GroupsPrefix.Given && p.GroupsClaim.Absent() {
		problems.Refuse(p.GroupsPrefix, "has no effect without groupsClaim; name the claim, or remove this")
	}
	claims := p.RequiredClaims
	for _, claim := range input.Keys(claims) {
		value := claims.V[claim]
		if claim == "" || len(claim) > maxClaim || len(value) > maxClaimValue || value == "" && !claims.Unknown {
			problems.Refuse(claims.At(claim), "must have a name of 1 to %d characters, and a value of 1 to %d",
				maxClaim, maxClaimValue)
		}
	}
	return problems
}

func buildLogin(s *component.Scope, given input.Value[IdentityProvider], cluster clusterinfo.Info) {
	if given.Absent() {
		return
	}
	digest := input.Map(given, IdentityProvider.digest)
	s.Report(checkLoginStays(state.Login.Last(s), digest))
	state.Login.Set(s, digest)
	oidc := output.Encode(given.V)
	oidc["identityProviderConfigName"] = pulumi.String("oidc")
	args := &eks.IdentityProviderConfigArgs{
		ClusterName: output.String(cluster.Name),
		Tags:        output.StringMap(cluster.Tags),
	}
	// A cluster takes one. Protecting the cluster must not make it impossible to revoke.
	component.NewWith(s, "aws:eks/identityProviderConfig:IdentityProviderConfig", s.Name+"-identityProvider", args,
		pulumi.Map{"oidc": oidc}, cluster.DeleteFirst(s), pulumi.Protect(false), s.Slow(0))
}

func (p IdentityProvider) digest() string {
	return input.Digest(fmt.Sprintf("%q %q", []string{
		p.IssuerURL.V, p.ClientID.V, p.UsernameClaim.V, p.UsernamePrefix.V, p.GroupsClaim.V, p.GroupsPrefix.V,
	}, p.RequiredClaims.V))
}

func checkLoginStays(before, now input.Value[string]) (problems input.Problems) {
	if input.Differ(before, now) {
		problems.Warn(now, "changes by removing the provider and adding it again, since EKS can do no other, "+
			"so its users cannot sign in for up to an hour, or until the next update if this one fails in between")
	}
	return problems
}
