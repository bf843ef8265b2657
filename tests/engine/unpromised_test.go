package engine

import (
	"path/filepath"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// The plugin leans on these behaviours of the engine, and Pulumi promises none of them. Each test shows one with no
// component of ours, so that a new CLI which breaks it says which.

const bareProject, thingType = "resources: {}", "test:index:Thing"

// rawOutputs reads the outputs of a resource through the SDK's unsupported door, as the plugin does.
func rawOutputs(ctx *pulumi.Context, state *pulumi.ResourceState) (map[string]any, error) {
	got, err := internals.UnsafeAwaitOutput(ctx.Context(), pulumi.InternalGetRawOutputs(state))
	outputs, _ := got.Value.(resource.PropertyMap)
	return outputs.Mappable(), err
}

func fetchOutputs(ctx *pulumi.Context, urn pulumi.URN) (map[string]any, error) {
	var found pulumi.CustomResourceState
	if err := ctx.RegisterResource(thingType, "thing", nil, &found, pulumi.URN_(string(urn))); err != nil {
		return nil, err
	}
	return rawOutputs(ctx, &found.ResourceState)
}

// withThing registers a component, and stores the outputs that a step returns.
func withThing(t *testing.T, step func(*pulumi.Context, pulumi.URN) (pulumi.Map, error)) string {
	return runInstead(t, func(ctx *pulumi.Context) error {
		var thing pulumi.ResourceState
		if err := ctx.RegisterComponentResource(thingType, "thing", &thing); err != nil {
			return err
		}
		urn, err := internals.UnsafeAwaitOutput(ctx.Context(), thing.URN())
		if err != nil {
			return err
		}
		outputs, err := step(ctx, urn.Value.(pulumi.URN))
		if err != nil {
			return err
		}
		return ctx.RegisterResourceOutputs(&thing, outputs)
	})
}

func storing(t *testing.T, key, value string) string {
	return withThing(t, func(*pulumi.Context, pulumi.URN) (pulumi.Map, error) {
		return pulumi.Map{key: pulumi.String(value)}, nil
	})
}

func TestTheEngineShowsAComponentItsLastOutputsButOnlyOnceItIsRegistered(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(bareProject, storing(t, "image", "ami-1"))
	var own pulumi.URN
	h.Preview("", withThing(t, func(ctx *pulumi.Context, urn pulumi.URN) (pulumi.Map, error) {
		last, err := fetchOutputs(ctx, urn)
		assert.Equal(t, "ami-1", last["image"])
		own = urn
		return pulumi.Map{}, err
	}))

	// So a State cannot have what it keeps as its inputs, where a diff would show it.
	h.RequireFailure(h.TryPreview("", runInstead(t, func(ctx *pulumi.Context) error {
		_, err := fetchOutputs(ctx, own)
		return err
	})), "unknown resource")
}

func TestTheEngineTakesALaterWriteOfACustomResourcesOutputs(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(bareProject, runInstead(t, func(ctx *pulumi.Context) error {
		var queue pulumi.CustomResourceState
		if err := ctx.RegisterResource("aws:sqs/queue:Queue", "queue", nil, &queue); err != nil {
			return err
		}
		return ctx.RegisterResourceOutputs(&queue, pulumi.Map{"written": pulumi.String("later")})
	}))
	contains(t, "the state", stateText(h), `"written"`)
}

func TestTheEngineLeavesKeysWithTwoUnderscoresOutOfASavedPlan(t *testing.T) {
	t.Parallel()
	h := harness.New(t, usual(harness.Options{Env: []string{"PULUMI_EXPERIMENTAL=true"}}))
	plan := filepath.Join(t.TempDir(), "plan.json")
	h.Preview(bareProject, storing(t, "__result", "planned"), "--save-plan", plan)
	h.Up("", storing(t, "__result", "found"), "--plan", plan)
	h.Preview("", storing(t, "result", "planned"), "--save-plan", plan)
	h.RequireFailure(h.TryUp("", storing(t, "result", "found"), "--plan", plan), "violates plan")
}

func TestTheEngineGivesOutTheCheckpointAndCrashesIfThereIsNone(t *testing.T) {
	t.Parallel()
	var saved map[string]any
	reading := runInstead(t, func(ctx *pulumi.Context) error {
		return ctx.Invoke("pulumi:pulumi:readStackResourceOutputs", map[string]any{"stackName": ctx.Stack()}, &saved)
	})
	h := start(t)
	h.RequireFailure(h.TryPreview(bareProject, reading), "nil pointer dereference")
	h.Up("", storing(t, "image", "ami-1"))
	h.Preview("", reading)
	thing := sandbox.Object(saved).Obj("outputs")["urn:pulumi:sandbox::test::"+thingType+"::thing"]
	assert.Equal(t, map[string]any{"type": thingType, "outputs": map[string]any{"image": "ami-1"}}, thing)
}

func TestTheEngineReplacesOnInitError(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("name: prod"))
	other := h.Another("addons")
	failWait(other, sandbox.Create, sandbox.Addon, `resources:
  exporter:
    type: aws:eks:Addon
    properties: {clusterName: prod, addonName: eks-pod-identity-agent}
    options: {replaceOnChanges: ["#initerror"], deleteBeforeReplace: true}`)
	assert.NotEmpty(t, changesLike(other.Up(""), "replace Addon exporter"))
}
