package kubeapi

import (
	"context"
	"io"
	"slices"

	"github.com/spf13/pflag"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
)

// cliSession is what `aws eks get-token` calls its session. A trust policy, or a user name in aws-auth, may rely on it.
const cliSession = "EKSGetTokenAuth"

// signer does what `aws eks get-token` does.
type signer struct {
	settings awsread.Settings
	cluster  string
	client   *awsread.Client
}

// newSigner reads the command's arguments, since a claim's state has nothing else to say whose token it needs.
// It returns nil for any command that the plugin did not write.
func newSigner(command *api.ExecConfig, provider *awsread.Settings) *signer {
	flags := pflag.NewFlagSet("aws", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	text := func(name string) *string { return flags.String(name, "", "") }
	region, cluster, role, profile := text("region"), text("cluster-name"), text("role"), text("profile")
	text("output")
	if command.Command != "aws" || flags.Parse(command.Args) != nil ||
		!slices.Equal(flags.Args(), []string{"eks", "get-token"}) {
		return nil
	}
	s := &signer{cluster: *cluster}
	if provider != nil {
		s.settings = *provider
	} else {
		s.settings.Profile, s.settings.Role.Session = *profile, awsread.Session{RoleARN: *role, Name: cliSession}
	}
	s.settings.Region = *region
	return s
}

// sign makes a token for each request. That calls AWS only when a session must begin.
func (s *signer) sign(ctx context.Context) (token string, err error) {
	if s.client == nil {
		if s.client, err = awsread.New(ctx, s.settings); err != nil {
			return "", err
		}
	}
	return s.client.Token(ctx, s.settings.Region, s.cluster)
}
