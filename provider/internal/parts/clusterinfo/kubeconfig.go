package clusterinfo

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// Credentials are the AWS credentials with which a kubeconfig gets its token.
type Credentials struct {
	// The AWS profile that `aws eks get-token` uses.
	Profile input.Value[string] `pulumi:"profileName"`
	// The ARN of a role that `aws eks get-token` assumes first.
	RoleARN input.Value[string] `pulumi:"roleArn"`
}

// providerSettings are part of the AWS provider's configuration.
type providerSettings struct {
	Profile input.Value[string] `pulumi:"profile"`
	// pulumi-aws v6 takes one role, and v7 a chain. Either arrives as data or as JSON text, depending on the SDK.
	Role  input.Value[any] `pulumi:"assumeRole"`
	Chain input.Value[any] `pulumi:"assumeRoles"`
}

// FindProviderCredentials gives the profile and role that the AWS provider in use is configured with, so that a token
// is fetched for whoever made the cluster. A profile from the deployer's shell is not among them.
func FindProviderCredentials(s *component.Scope) Credentials {
	if s.AWSProvider.Known() {
		return component.Read[providerSettings](s, s.AWSProvider.V.URN).credentials()
	}
	anything := func(text string) any { return text }
	return providerSettings{
		Profile: s.Config("aws:profile"),
		Role:    input.Map(s.Config("aws:assumeRole"), anything),
		Chain:   input.Map(s.Config("aws:assumeRoles"), anything),
	}.credentials()
}

func (p providerSettings) credentials() Credentials {
	// A provider with no settings at all has no outputs, which reads as unknown but not as given.
	assumed := input.First(p.Role.If(p.Role.Given), p.Chain.If(p.Chain.Given))
	return Credentials{Profile: p.Profile.If(p.Profile.Given), RoleARN: input.NonZero(input.Map(assumed, lastRole))}
}

func lastRole(setting any) string {
	text, isText := setting.(string)
	if !isText {
		text = output.JSON(setting)
	}
	var chain []struct{ RoleARN string }
	// The AWS provider reports a malformed setting itself.
	_ = json.Unmarshal([]byte("["+strings.Trim(text, "[] \n")+"]"), &chain)
	slices.Reverse(chain)
	return first(chain).RoleARN
}

// kubeconfigFormat is spelled as pulumi-eks spells it, since any other byte would update the Kubernetes provider.
const kubeconfigFormat = `{"apiVersion":"v1",` +
	`"clusters":[{"cluster":{"server":%s,"certificate-authority-data":%s%s},"name":"kubernetes"}],` +
	`"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],` +
	`"current-context":"aws","kind":"Config",` +
	`"users":[{"name":"aws","user":{"exec":{` +
	`"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":%s,` +
	`"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}`

// Kubeconfig renders a kubeconfig, as JSON, that gets its tokens from the AWS CLI.
func (i Info) Kubeconfig(as Credentials) input.Value[string] {
	return i.ControlPlane.Kubeconfig(as, i.Proxy.If(i.Defaults().ProxyInKubeconfig))
}

// Kubeconfig is Info.Kubeconfig with the proxy, if any, spelled out.
func (c ControlPlane) Kubeconfig(as Credentials, proxy input.Value[string]) input.Value[string] {
	return input.Derive(func() string {
		args := []string{"--region", c.Region().V, "eks", "get-token", "--cluster-name", c.Name.V, "--output", "json"}
		if as.RoleARN.Given {
			args = append(args, "--role", as.RoleARN.V)
		}
		if as.Profile.Given {
			args = append(args, "--profile", as.Profile.V)
		}
		proxyField := ""
		if proxy.Given {
			proxyField = `,"proxy-url":` + output.JSON(proxy.V)
		}
		server, authority := output.JSON(c.Endpoint.V), output.JSON(c.CA.V)
		return fmt.Sprintf(kubeconfigFormat, server, authority, proxyField, output.JSON(args))
	}, c.ARN, c.Name, c.Endpoint, c.CA, as.RoleARN, as.Profile, proxy)
}

// AsObject parses a kubeconfig that Kubeconfig rendered.
func AsObject(kubeconfig input.Value[string]) input.Value[map[string]any] {
	return input.Map(kubeconfig, func(text string) (object map[string]any) {
		_ = json.Unmarshal([]byte(text), &object)
		return object
	})
}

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
