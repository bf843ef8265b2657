package provider

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil/rpcerror"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/eks"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// partialFault returns the error that FailPartially has for an operation.
func partialFault(c *store.Change, op store.Op) error {
	for _, f := range c.Faults {
		if f.Late && f.Err != nil && !c.Kind.InKubernetes() && f.Match.Matches(c.Call(op)) {
			return f.Err
		}
	}
	return nil
}

// ApplyCreation saves a new resource and waits for it. It takes the lock itself.
func ApplyCreation(ctx context.Context, c *store.Change) (*structpb.Struct, error) {
	defer c.Lock()()
	if err := c.Admit(ctx, c.Call(store.Create)); err != nil {
		return nil, refusal(c, store.Create, err)
	}
	c.Doomed = partialFault(c, store.Create)
	if err := create(c); err != nil {
		return nil, refusal(c, store.Create, err)
	}
	// The provider gives it an id only once it has read it back.
	if c.Doomed != nil && c.Kind == kinds.SecurityGroupRule {
		return nil, refusal(c, store.Create, c.Doomed)
	}
	// The provider saves nothing of a capability that fails to start.
	if c.Doomed != nil && c.Kind == kinds.Capability {
		c.Record.Fail(c.Doomed)
		return nil, refusal(c, store.Create, c.Doomed)
	}
	if c.Doomed != nil {
		return nil, partialState(c, store.Create, c.Record.ID, c.Doomed)
	}
	if err := Settle(ctx, c); err != nil {
		if c.Kind == kinds.NodeGroup && ctx.Err() == nil { // An add-on is merely degraded, until nodes come.
			c.Record.Fail(err)
		}
		return nil, partialState(c, store.Create, c.Record.ID, err)
	}
	return props.ToWire(Shown(c, c.Record.State)), c.Linger(ctx, c.Call(store.Create))
}

// ApplyUpdate saves a change and waits for it. It takes the lock itself.
func ApplyUpdate(ctx context.Context, c *store.Change, id string) (*structpb.Struct, error) {
	defer c.Lock()()
	err := c.Admit(ctx, c.Call(store.Update))
	// The engine sends one only after a creation that half failed.
	if err == nil && c.Kind == kinds.RolePolicyAttachment {
		err = errors.New("doesn't support update")
	}
	updates := plannedUpdates(c)
	if doomed := partialFault(c, store.Update); err == nil && doomed != nil {
		dropLastCall(c)
		if err = Update(c, id); err == nil {
			err = doomed
			startUpdates(c, updates)(doomed)
		}
	}
	var before store.Record
	if r := c.Get(c.Kind, id); r != nil {
		before = *r
	}
	if err == nil {
		err = Update(c, id)
	}
	if err != nil {
		return nil, failedUpdate(c, id, err)
	}
	end := startUpdates(c, updates)
	err = Settle(ctx, c)
	end(err)
	if err != nil {
		if c.Kind == kinds.NodeGroup && ctx.Err() == nil { // EKS goes back to the nodes that worked.
			c.Record.State, c.Record.Image, c.Record.Instances = before.State, before.Image, before.Instances
		}
		return nil, failedUpdate(c, id, err)
	}
	return props.ToWire(Shown(c, withPlannedSets(c, c.Record.State))), c.Linger(ctx, c.Call(store.Update))
}

// failedUpdate leaves the planned values in the state whatever the cause, as Terraform's SDK does.
func failedUpdate(c *store.Change, id string, cause error) error {
	if !c.Kind.UsesSDK() {
		return refusal(c, store.Update, cause)
	}
	if r := c.Get(c.Kind, id); r != nil {
		// No read can take back the settings that only the provider knows.
		for _, key := range localSettings {
			r.State.Set(key, c.Planned[key])
		}
	}
	return partialState(c, store.Update, id, cause)
}

// withPlannedSets reports each set as it was planned, whatever AWS has, as Terraform's SDK does after every update.
// A capability is not even read back.
func withPlannedSets(c *store.Change, state props.Object) props.Object {
	state = state.Clone()
	if c.Kind == kinds.Capability {
		state.Set(eks.ArgoCDMappings, c.KnownPlan().Get(eks.ArgoCDMappings))
		state.Set(eks.ArgoCDAccess, c.KnownPlan().Get(eks.ArgoCDAccess))
	}
	if c.Kind.UsesSDK() {
		for _, path := range Behaviours[c.Kind].Sets {
			planned := c.Planned.Get(path)
			if !strings.Contains(path, "*") && state.HasBlockOf(path) &&
				!strings.Contains(props.Encode(planned), props.Unknown) {
				state.Set(path, planned)
			}
		}
	}
	return state
}

var localSettings = []string{
	"resolveConflictsOnCreate", "resolveConflictsOnUpdate", "preserve", "forceUpdateVersion", "instanceRefresh",
	"skipDestroy",
}

func refusal(c *store.Change, op store.Op, err error) error {
	return fmt.Errorf("%s %s: %w", op, c.Kind.Short(), err)
}

func partialState(c *store.Change, op store.Op, id string, cause error) error {
	state := c.KnownPlan()
	state["id"] = id
	reason := fmt.Sprintf("waiting for %s (%s) %s: %v", c.Kind.Short(), id, op, cause)
	return rpcerror.WithDetails(rpcerror.New(codes.Unknown, reason), &rpc.ErrorResourceInitFailed{
		Id:         id,
		Properties: props.ToWire(Shown(c, state)),
		Reasons:    []string{reason},
	})
}

// Settle waits for a saved resource to become ready, for as long as the deployment is doing something else. It
// releases the lock meanwhile.
func Settle(ctx context.Context, c *store.Change) error {
	await := Behaviours[c.Kind].Await
	if await == nil || c.Rehearsal.Hurries() {
		return nil
	}
	for {
		err := await(c)
		idle := time.Since(c.LastActivity) > c.Patience && !slices.ContainsFunc(c.Faults, (*store.Fault).Holding)
		if err == nil || idle || ctx.Err() != nil || c.Creating() && c.Record.Failed {
			return err
		}
		c.Mu.Unlock()
		time.Sleep(50 * time.Millisecond)
		c.Mu.Lock()
	}
}

// Locate admits a call about an existing resource, and returns its key.
func Locate(ctx context.Context, c *store.Change, op store.Op, id string) (string, error) {
	if err := c.Admit(ctx, c.Call(op)); err != nil {
		return "", err
	}
	return keyOf(c, id)
}
