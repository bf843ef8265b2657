package kubeapi

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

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

// fetchToken runs the kubeconfig's token command, with no terminal. client-go can run it too, but cannot stop one
// that hangs, does not return what a failing one printed, and quotes in its error an answer that may hold a token.
func fetchToken(ctx context.Context, command *api.ExecConfig) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, tokenTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, command.Command, command.Args...)
	cmd.WaitDelay = time.Second // a child of the command may hold its output open
	cmd.Env = os.Environ()
	for _, variable := range command.Env {
		cmd.Env = append(cmd.Env, variable.Name+"="+variable.Value)
	}
	const execInfo = `{"apiVersion":%q,"kind":"ExecCredential","spec":{"interactive":false}}`
	cmd.Env = append(cmd.Env, "KUBERNETES_EXEC_INFO="+fmt.Sprintf(execInfo, command.APIVersion))

	output, err := cmd.Output()
	var credential struct{ Status struct{ Token string } }
	var exit *exec.ExitError
	var problem string
	switch {
	case errors.Is(err, exec.ErrNotFound), errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("the token command %q %w. Install the AWS CLI "+
			"(https://docs.aws.amazon.com/cli/latest/userguide/getting-started-install.html) and put it on PATH",
			command.Command, errNoCommand)
	case json.Unmarshal(output, &credential) == nil && credential.Status.Token != "":
		return credential.Status.Token, nil
	case ctx.Err() != nil:
		problem = "did not finish in time"
	case errors.As(err, &exit):
		problem = fmt.Sprintf("failed (%v): %s", exit, strings.Join(strings.Fields(string(exit.Stderr)), " "))
	case err != nil:
		problem = "could not be run: " + err.Error()
	default:
		problem = "printed no token" // what it did print may still hold one
	}
	return "", fmt.Errorf("the token command %q %s. Check that `aws eks get-token` works here without a prompt, "+
		"with the profile and role of providerCredentialOpts", command.Command, strings.TrimSuffix(problem, "."))
}
