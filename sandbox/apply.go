package sandbox

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil/rpcerror"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/types/known/structpb"
)

// FailPartially makes matching creations and updates of AWS resources end with err after AWS has accepted them, until
// lift is called. The provider then reports what it planned, with no attribute that AWS would have filled in. The
// engine records that as the outputs, notes an init error, and keeps the old inputs of an update.
//
// After a creation the resource exists. A cluster, managed group, add-on or Fargate profile has Failed for good: it
// runs nothing and takes no update but of tags. Its status is CREATE_FAILED, or a cluster's FAILED. Neither the
// resource nor the lookup of an add-on has a status. An Auto Scaling group launches nothing.
//
// An update fails at the provider's last call, and those before it stand; see lastCalls. So a roll or an upgrade that
// EKS accepts and then fails changes nothing, while a change that IAM accepts is made, and only the reading back fails.
//
// The next update finds no difference. For the init error the engine still sends an update, which changes nothing,
// waits for nothing, and succeeds with what it reads from AWS, but for sets. A refresh clears the init error. A
// resource whose nodes never come ends in the same way, with no fault injected.
func (s *Sandbox) FailPartially(match Match, err error) (lift func()) {
	_, lift = s.inject(&fault{match: match, err: err, late: true})
	return lift
}

// Failures names the live resources that AWS accepted and could not create.
func (s *Sandbox) Failures() []string {
	defer s.lock()()
	var names []string
	for _, kind := range slices.Sorted(maps.Keys(failedStatus)) {
		for _, r := range s.all(kind) {
			if r.Failed {
				names = append(names, kind.Short()+" "+r.Name())
			}
		}
	}
	return names
}

// ResumeLaunches gives their instances to the Auto Scaling groups that have launched nothing, as AWS does by itself
// once the cause has gone.
func (s *Sandbox) ResumeLaunches() {
	defer s.lock()()
	for _, r := range s.all(AutoScalingGroup) {
		r.Failed = false
	}
}

// failedStatus has the kinds whose creation can fail for good, and the status that they then show.
var failedStatus = map[Kind]string{
	Cluster: "FAILED", NodeGroup: "CREATE_FAILED", FargateProfile: "CREATE_FAILED", Addon: "", AutoScalingGroup: "",
}

func (r *record) fail(cause error) {
	r.Failed, r.cause = true, cause
	if status := failedStatus[r.Kind]; status != "" && r.status == "" {
		r.State["status"] = status
	}
}

// partialFault returns the error that FailPartially has for an operation.
func (c *change) partialFault(op Op) error {
	for _, f := range c.faults {
		if f.late && f.err != nil && !c.kind.inKubernetes() && f.match.matches(c.call(op)) {
			return f.err
		}
	}
	return nil
}

// applyCreation saves a new resource and waits for it. It takes the lock itself.
func (c *change) applyCreation(ctx context.Context) (*structpb.Struct, error) {
	defer c.lock()()
	if err := c.admit(ctx, c.call(Create)); err != nil {
		return nil, c.refusal(Create, err)
	}
	c.doomed = c.partialFault(Create)
	if err := c.create(); err != nil {
		return nil, c.refusal(Create, err)
	}
	if c.doomed != nil && c.kind == SecurityGroupRule { // The provider gives it an id only once it has read it back.
		return nil, c.refusal(Create, c.doomed)
	}
	if c.doomed != nil {
		return nil, c.partialState(Create, c.record.ID, c.doomed)
	}
	if err := c.settle(ctx); err != nil {
		if c.kind == NodeGroup && ctx.Err() == nil { // An add-on is merely degraded, until nodes come.
			c.record.fail(err)
		}
		return nil, c.partialState(Create, c.record.ID, err)
	}
	return toWire(c.shown(c.record.State)), c.linger(ctx, c.call(Create))
}

// applyUpdate saves a change and waits for it. It takes the lock itself.
func (c *change) applyUpdate(ctx context.Context, id string) (*structpb.Struct, error) {
	defer c.lock()()
	err := c.admit(ctx, c.call(Update))
	if err == nil && c.kind == RolePolicyAttachment { // The engine sends one only after a creation that half failed.
		err = errors.New("doesn't support update")
	}
	updates := c.plannedUpdates()
	if doomed := c.partialFault(Update); err == nil && doomed != nil {
		c.dropLastCall()
		if err = c.update(id); err == nil {
			err = doomed
			c.startUpdates(updates)(doomed)
		}
	}
	var before record
	if r := c.get(c.kind, id); r != nil {
		before = *r
	}
	if err == nil {
		err = c.update(id)
	}
	if err != nil {
		return nil, c.failedUpdate(id, err)
	}
	end := c.startUpdates(updates)
	err = c.settle(ctx)
	end(err)
	if err != nil {
		if c.kind == NodeGroup && ctx.Err() == nil { // EKS goes back to the nodes that worked.
			c.record.State, c.record.image = before.State, before.image
		}
		return nil, c.failedUpdate(id, err)
	}
	return toWire(c.shown(c.withPlannedSets(c.record.State))), c.linger(ctx, c.call(Update))
}

// failedUpdate leaves the planned values in the state whatever the cause, as Terraform's SDK does.
func (c *change) failedUpdate(id string, cause error) error {
	if !c.kind.usesSDK() {
		return c.refusal(Update, cause)
	}
	if r := c.get(c.kind, id); r != nil {
		// No read can take back the settings that only the provider knows.
		for _, key := range localSettings {
			r.State.Set(key, c.planned[key])
		}
		for _, path := range behaviours[c.kind].sets {
			in := func(state Object) string { return canonical(state.Get(path), true) }
			if in(c.planned) != in(c.prior) && in(c.planned) != in(r.State) {
				c.unsentSets = append(c.unsentSets, path+" of "+r.Name())
			}
		}
	}
	return c.partialState(Update, id, cause)
}

// withPlannedSets reports each set as it was planned, whatever AWS has, as Terraform's SDK does after every update.
func (c *change) withPlannedSets(state Object) Object {
	state = state.clone()
	if c.kind.usesSDK() {
		for _, path := range behaviours[c.kind].sets {
			planned := c.planned.Get(path)
			if !strings.Contains(path, "*") && state.hasBlockOf(path) && !strings.Contains(encode(planned), unknown) {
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

func (c *change) refusal(op Op, err error) error {
	return fmt.Errorf("%s %s: %w", op, c.kind.Short(), err)
}

func (c *change) partialState(op Op, id string, cause error) error {
	state := c.knownPlan()
	state["id"] = id
	reason := fmt.Sprintf("waiting for %s (%s) %s: %v", c.kind.Short(), id, op, cause)
	return rpcerror.WithDetails(rpcerror.New(codes.Unknown, reason), &rpc.ErrorResourceInitFailed{
		Id:         id,
		Properties: toWire(c.shown(state)),
		Reasons:    []string{reason},
	})
}

// knownPlan is the planned state, less what only AWS can tell.
func (c *change) knownPlan() Object {
	return asObject(without(map[string]any(c.planned), func(value any) bool { return value == unknown }))
}

// settle waits for a saved resource to become ready, for as long as the deployment is doing something else. It
// releases the lock meanwhile.
func (c *change) settle(ctx context.Context) error {
	await := behaviours[c.kind].await
	if await == nil || c.rehearsal.hurries() {
		return nil
	}
	for {
		err := await(c)
		idle := time.Since(c.lastActivity) > c.patience && !slices.ContainsFunc(c.faults, (*fault).holding)
		if err == nil || idle || ctx.Err() != nil {
			return err
		}
		c.mu.Unlock()
		time.Sleep(50 * time.Millisecond)
		c.mu.Lock()
	}
}
