package lookup

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
)

var errProviderUnknown = errors.New("the AWS provider's identity is not known")

// Reader reads AWS directly, as the component's AWS provider. It is made on first use, once in a deployment.
// An error means that the plugin cannot act as that provider. It does not fail the scope, and is safe to show.
func Reader(s *component.Scope) (awsread.Reader, error) {
	type key struct {
		provider urn.URN
		release  string
	}
	if s.Offline {
		return nil, errProviderUnknown
	}
	made := component.Shared(s.Run, key{s.AWSProvider.V.URN, s.AWSRelease}, func() answer[awsread.Client] {
		client, err := connect(component.NewScope(s.Name, s.Request))
		return answer[awsread.Client]{client, err}
	})
	if made.err != nil {
		return nil, fmt.Errorf("the plugin cannot read AWS as the AWS provider: %w", made.err)
	}
	return made.result, nil
}

func connect(s *component.Scope) (*awsread.Client, error) {
	caller, region := Caller(s), Region(s)
	settings, err := ProviderSettings(s)
	// The scope's own error is the provider's, and may quote a secret.
	if s.Err() != nil || !caller.Known() || !region.Known() || settings.Unknown {
		return nil, errProviderUnknown
	}
	if err != nil {
		return nil, err
	}
	settings.V.Region = region.V
	client, err := awsread.New(s.Ctx.Context(), settings.V)
	if err != nil {
		return nil, err
	}
	// The settings are not the whole story: envVarMappings gives a provider an environment that we cannot see.
	principal, err := client.Principal(s.Ctx.Context())
	if err != nil || principal != awsread.PrincipalOf(caller.V.Arn) {
		return nil, cmp.Or(err, errors.New("its settings and this environment lead to another principal"))
	}
	return client, nil
}
