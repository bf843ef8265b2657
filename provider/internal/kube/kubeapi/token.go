package kubeapi

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"time"

	"k8s.io/client-go/tools/clientcmd/api"
)

// fetchToken runs the kubeconfig's token command, with no terminal. client-go can run it too, but
// cannot stop one that hangs, and does not return what a failing one printed.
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
