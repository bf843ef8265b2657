package provider

import (
	"context"
	"errors"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// Real is the user's own account, behind their own pulumi-aws.
type Real struct {
	Account
	workspace  *harness.Workspace
	id, region string
}

// OpenReal prepares a scratch backend for the account with this id. It calls nothing. Close removes the backend.
func OpenReal(run, id, region string) (*Real, error) {
	workspace, err := harness.Open(harness.Options{OwnAccount: true, Env: []string{"AWS_DEFAULT_REGION=" + region}})
	if err != nil {
		return nil, err
	}
	account := Account{Root: workspace.Root, Env: workspace.Env(), Run: run, Shared: true}
	return &Real{account, workspace, id, region}, nil
}

// Close removes the stacks' state.
func (r *Real) Close() error { return r.workspace.Close() }

// Workspace is World's.
func (r *Real) Workspace() *harness.Workspace { return r.workspace }

// Config is World's. The provider may find other credentials than Account does, so it checks the id too.
func (r *Real) Config() map[string]any {
	return map[string]any{"aws:region": r.region, "aws:allowedAccountIds": []string{r.id}}
}

// Inject is World's.
func (*Real) Inject(context.Context, Failure, Mode) (func() error, error) {
	return nil, errors.New("no failure can be injected into a real account")
}

// Calls is World's.
func (*Real) Calls(_ context.Context, run harness.Result) ([]string, error) {
	return callsOfSteps(run), nil
}
