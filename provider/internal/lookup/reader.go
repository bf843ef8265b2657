package lookup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

var errProviderUnknown = errors.New("the AWS provider's identity is not known")

// Reader reads AWS directly, as the component's AWS provider. It is made on first use, once in a deployment.
// An error means that the plugin cannot act as that provider. It does not fail the scope, and is safe to show.
func Reader(s *component.Scope) (awsread.Reader, error) {
	if s.Offline {
		return nil, errProviderUnknown
	}
	asked := key{provider: s.AWSProvider.V.URN, release: s.AWSRelease, what: "the reader"}
	client, err := component.SharedOrError(s.Run, asked, func() (*awsread.Client, error) {
		return connect(component.NewScope(s.Name, s.Request))
	})
	if err != nil {
		return nil, fmt.Errorf("the plugin cannot read AWS as the AWS provider: %w", err)
	}
	return client, nil
}

func connect(s *component.Scope) (*awsread.Client, error) {
	setting := ProviderSetting(s, "region")
	if setting.Unknown {
		return nil, errProviderUnknown
	}
	stated, _ := setting.V.(string)
	// Only the provider can say where it acts if it names no region, but it nearly always shares our environment.
	region, guess := stated, cmp.Or(stated, os.Getenv("AWS_REGION"))
	guessing, giveUp := context.WithCancel(s.Ctx.Context())
	defer giveUp()
	var caller input.Value[string]
	var client *awsread.Client
	var principal string
	var err error
	s.Parallel(
		func() { caller = Caller(s) },
		func() { client, principal, err = findClient(guessing, s, guess) },
		func() {
			if stated == "" {
				region = Region(s).IfKnown().V
			}
			if region != guess {
				giveUp()
			}
		},
	)
	if region != guess {
		client, principal, err = findClient(s.Ctx.Context(), s, region)
	}
	// The scope's own error is the provider's, and may quote a secret.
	if s.Err() != nil || !caller.Known() {
		return nil, errProviderUnknown
	}
	// The settings are not the whole story: envVarMappings gives a provider an environment that we cannot see.
	if err != nil || principal != awsread.PrincipalOf(caller.V) {
		return nil, cmp.Or(err, errors.New("its settings and this environment lead to another principal"))
	}
	return client, nil
}

// findClient also asks STS whom the client acts as.
func findClient(ctx context.Context, s *component.Scope, region string) (_ *awsread.Client, principal string, _ error) {
	settings, err := ProviderSettings(s)
	if err != nil || settings.Unknown || region == "" {
		return nil, "", cmp.Or(err, errProviderUnknown)
	}
	settings.V.Region = region
	client, err := awsread.New(s.Ctx.Context(), settings.V)
	if err == nil {
		principal, err = client.Principal(ctx)
	}
	return client, principal, err
}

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
