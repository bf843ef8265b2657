//go:build provider

package provider

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

func emulate(t *testing.T) *Emulated {
	world, err := Emulate(t.Context(), run)
	require.NoError(t, err)
	t.Cleanup(func() {
		_, unanswered := world.Calls(context.Background(), harness.Result{})
		assert.NoError(t, errors.Join(unanswered, world.Close()))
	})
	return world
}

func player(t *testing.T, world World) *Player {
	began := time.Now()
	return &Player{World: world, Run: run, Limit: 10 * time.Minute, Say: func(format string, args ...any) {
		t.Logf("%4.0fs "+format, append([]any{time.Since(began).Seconds()}, args...)...)
	}}
}

func TestScenarios(t *testing.T) {
	t.Parallel()
	for _, s := range scenarios(t) {
		t.Run(s.Name, func(t *testing.T) {
			t.Parallel()
			real := player(t, emulate(t))
			playsWell := assert.NoError(t, real.Play(t.Context(), s), "through the real provider")

			world, err := Sandbox(run)
			require.NoError(t, err)
			defer func() { assert.NoError(t, world.Close()) }()
			modelled := player(t, world)
			if assert.NoError(t, modelled.Play(t.Context(), s), "on the sandbox") && playsWell {
				assert.Equal(t, strings.Join(real.Transcript, "\n"), strings.Join(modelled.Transcript, "\n"),
					"the sandbox took other steps than the real provider")
			}
		})
	}
}

// TestTheQuickstartDeploys is the part that `make test` has time for. The provider waits up to a minute before it
// deletes a cluster.
func TestTheQuickstartDeploys(t *testing.T) {
	t.Parallel()
	all := scenarios(t)
	quickstart := all[slices.IndexFunc(all, func(s Scenario) bool { return s.Name == "quickstart" })]
	require.NoError(t, player(t, emulate(t)).Deploy(t.Context(), quickstart))
}
