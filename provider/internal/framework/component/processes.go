package component

import (
	"context"
	"errors"
	"strings"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

var errTwoProcesses = errors.New("this component shares a resource with one that runs under another eks provider, " +
	"and each provider would register it. Give a cluster and all its components the same provider, or the same " +
	"version in their resource options: pulumi-eks's SDK names its own version, and a component that is declared " +
	"by its type names none")

// claim fails if another process of this plugin has claimed the same thing in this deployment. The engine starts one
// for each provider and version. All that they have in common is the engine, which takes the name of a hook only once.
func (s *Scope) claim(what string) {
	type key string
	name := "eks-shared-" + input.Digest(what)
	err := Shared(s.Run, key(name), func() error {
		return s.CallMonitor(func(ctx context.Context, monitor rpc.ResourceMonitorClient) error {
			// No resource has the hook, so it is never called.
			hook := &rpc.RegisterResourceHookRequest{Name: name, Callback: &rpc.Callback{Target: s.Monitor}}
			_, err := monitor.RegisterResourceHook(ctx, hook)
			return err
		})
	})
	if err != nil && strings.Contains(err.Error(), "already registered") {
		err = errTwoProcesses
	}
	s.Fail(err)
}
