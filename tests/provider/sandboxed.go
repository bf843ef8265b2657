package provider

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// Sandboxed is the sandbox, as a world.
type Sandboxed struct {
	*sandbox.Sandbox
	workspace *harness.Workspace
	run       string
}

// Sandbox starts one. Close stops it.
func Sandbox(run string) (*Sandboxed, error) {
	workspace, err := harness.Open(harness.Options{
		Sandbox: sandbox.Options{AWS: schemas.AWS7, Patience: time.Minute}, Installed: true,
	})
	if err != nil {
		return nil, err
	}
	return &Sandboxed{workspace.Cloud, workspace, run}, nil
}

// Close stops the sandbox.
func (s *Sandboxed) Close() error { return s.workspace.Close() }

// Workspace is World's.
func (s *Sandboxed) Workspace() *harness.Workspace { return s.workspace }

// Config is World's.
func (*Sandboxed) Config() map[string]any { return nil }

// Calls is World's.
func (*Sandboxed) Calls(_ context.Context, run harness.Result) ([]string, error) {
	return callsOfSteps(run), nil
}

// List is World's. It adds to a resource's state what only AWS's API shows, as account/kinds.py words it.
func (s *Sandboxed) List(_ context.Context, kinds ...Kind) (Inventory, error) {
	found := Inventory{}
	for _, token := range sandbox.Kinds() {
		kind := kindOf(string(token))
		if kind == "" || len(kinds) > 0 && !slices.Contains(kinds, kind) {
			continue
		}
		found[kind] = map[string]json.RawMessage{}
		for _, r := range s.Resources(token) {
			if token == sandbox.Addon && r.Failed {
				r.State["status"] = "CREATE_FAILED"
			}
			if token == sandbox.AutoScalingGroup {
				r.State["running"], r.State["rolls"] = len(s.Instances(r.Name())), r.Rolls
			}
			description, err := json.Marshal(r.State)
			if err != nil {
				return nil, err
			}
			found[kind][r.ID] = description
		}
	}
	return found, nil
}

// Inject is World's.
func (s *Sandboxed) Inject(_ context.Context, f Failure, mode Mode) (func() error, error) {
	op, kind := f.Subject()
	tokens := sandbox.Kinds()
	at := slices.IndexFunc(tokens, func(token sandbox.Kind) bool { return kindOf(string(token)) == kind })
	if at < 0 {
		return nil, fmt.Errorf("the sandbox has no %s", kind)
	}
	fail := map[Mode]func(sandbox.Match, error) func(){Denied: s.Fail, Failed: s.FailPartially}[mode]
	lift := fail(sandbox.Match{Op: sandbox.Op(op), Kind: tokens[at]}, sandbox.ErrDenied)
	return func() error { lift(); return nil }, nil
}

// Do is World's. It does to the sandbox what account/events.py does to an account.
func (s *Sandboxed) Do(_ context.Context, event string) error {
	switch event {
	case "scale out":
		return errors.Join(
			s.scaleOut(sandbox.NodeGroup, "scalingConfig.desiredSize"),
			s.scaleOut(sandbox.AutoScalingGroup, "desiredCapacity"),
		)
	case "keep an audit log":
		_, err := s.Add(sandbox.LogGroup, sandbox.Object{
			"name":     "/aws/eks/" + s.run + "-audited/cluster",
			"kmsKeyId": "arn:aws:kms:us-west-2:111122223333:key/audit",
		})
		return err
	case "resume launches":
		s.ResumeLaunches()
		return nil
	case "delete failed clusters":
		return s.removeWhere(sandbox.Cluster, func(cluster sandbox.Resource) bool { return cluster.Failed })
	case "delete failed capabilities":
		return s.removeWhere(sandbox.Capability, func(capability sandbox.Resource) bool { return capability.Failed })
	case "revoke the offices' rules":
		return s.removeWhere(sandbox.SecurityGroupRule, func(rule sandbox.Resource) bool {
			return strings.HasPrefix(rule.State.Str("cidrBlocks.0"), "192.168.")
		})
	}
	return fmt.Errorf("there is no event %q", event)
}

func (s *Sandboxed) scaleOut(kind sandbox.Kind, size string) (err error) {
	const scaledSize = 3
	for _, group := range s.Resources(kind) {
		if group.URN != "" { // The others are EKS's own, behind managed groups.
			err = errors.Join(err, s.Edit(kind, group.ID, func(state sandbox.Object) { state.Set(size, scaledSize) }))
		}
	}
	return err
}

func (s *Sandboxed) removeWhere(kind sandbox.Kind, goes func(sandbox.Resource) bool) (err error) {
	for _, r := range s.Resources(kind) {
		if goes(r) {
			err = errors.Join(err, s.Remove(kind, r.ID))
		}
	}
	return err
}
