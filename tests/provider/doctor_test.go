//go:build provider

package provider

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/doctor"
	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

func TestDoctor(t *testing.T) {
	t.Parallel()
	world := emulate(t)
	var complaints strings.Builder
	build := python(t.Context(), world.Root, world.Env, "account.faulty")
	build.Stderr = &complaints
	printed, err := build.Output()
	require.NoError(t, err, complaints.String())
	var clusters []string
	require.NoError(t, json.Unmarshal(printed, &clusters))
	_, err = world.Calls(t.Context(), harness.Result{})
	require.NoError(t, err)

	for _, cluster := range clusters {
		command := exec.CommandContext(t.Context(), filepath.Join(world.Root, "bin", "pulumi-eks"),
			"doctor", cluster, "--json", "--skip-kubernetes")
		command.Env = world.Env
		printed, _ := command.Output() // The status is checked below.
		var report doctor.Report
		require.NoError(t, json.Unmarshal(printed, &report), cluster)
		require.Len(t, report.Groups, 1, cluster)
		var broken []string
		for _, f := range report.Groups[0].Findings.With(judge.DoesNotJoin) {
			broken = append(broken, f.Rule)
		}
		if cluster == "sound" {
			// moto has no quotas of EC2's.
			assert.Empty(t, report.Groups[0].Findings.Ignoring([]string{"vcpu-quota"}), "%s", printed)
			assert.Len(t, report.Groups[0].Instances, 1)
			assert.Zero(t, command.ProcessState.ExitCode())
		} else {
			assert.Contains(t, broken, cluster, "%s", printed)
			assert.Equal(t, 1, command.ProcessState.ExitCode(), cluster)
		}
	}

	calls, err := world.Calls(t.Context(), harness.Result{})
	require.NoError(t, err)
	require.NotEmpty(t, calls)
	for _, call := range calls {
		assert.Regexp(t, `^(\w+[:.])?(Describe|List|Get)`, call)
	}
}
