//go:build provider

package provider

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

const emulatedAccount = "123456789012"

// testAWS prepares the command behind `make test-aws`, for a user whose account is the emulators'.
func testAWS(t *testing.T, world *Emulated, args ...string) *exec.Cmd {
	// A clean-up that cannot delete something would go on trying for an hour.
	ctx, cancel := context.WithTimeout(t.Context(), 15*time.Minute)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, filepath.Join(world.Root, "bin", "test-aws"), args...)
	cmd.Env = slices.Concat(world.Env, []string{
		"PATH=" + os.Getenv("PATH"), "TMPDIR=" + t.TempDir(),
		"PULUMI_DEBUG_PROVIDERS=" + world.Providers, "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true",
	})
	return cmd
}

func list(t *testing.T, world *Emulated) Inventory {
	found, err := world.List(t.Context())
	require.NoError(t, err)
	return found
}

func requireUnchanged(t *testing.T, world *Emulated, before Inventory) {
	t.Helper()
	after := list(t, world)
	require.Empty(t, after.Beyond(before), "left in the account")
	require.Empty(t, before.Beyond(after), "gone from the account")
}

func TestAWSStartsOnlyInTheAccountThatItIsGiven(t *testing.T) {
	t.Parallel()
	world := emulate(t)
	for refusal, args := range map[string][]string{
		"run `make test-aws ACCOUNT=": {},
		"not 111122223333":            {"-account", "111122223333"},
		"no harmless scenario":        {"-account", emulatedAccount, "-only", "failing"},
		"is not the id of a run":      {"-account", emulatedAccount, "-clean", "admin"},
	} {
		printed, err := testAWS(t, world, args...).CombinedOutput()
		assert.Error(t, err, "%q", args)
		assert.Contains(t, string(printed), refusal)
		if len(args) == 0 {
			assert.Regexp(t, `in all +\d+ minutes +\$\d`, string(printed))
		}
	}
	calls, err := world.Calls(t.Context(), harness.Result{})
	require.NoError(t, err)
	assert.Equal(t, []string{"GetCallerIdentity"}, slices.Compact(calls))
}

func TestAWSDeletesTheLogsThatADestroyKeeps(t *testing.T) {
	t.Parallel()
	world := emulate(t)
	require.NoError(t, world.Do(t.Context(), "keep an audit log")) // It is another run's.
	before := list(t, world)
	printed, err := testAWS(t, world, "-account", emulatedAccount, "-only", "auto-mode").CombinedOutput()
	require.NoError(t, err, "%s", printed)
	assert.Contains(t, string(printed), "deleted /aws/eks/")
	requireUnchanged(t, world, before)
}

var cleanCommand = regexp.MustCompile(`CLEAN=(\w+)`)

func TestAWSCleansUpHoweverItIsStopped(t *testing.T) {
	t.Parallel()
	for _, stop := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
		t.Run(stop.String(), func(t *testing.T) {
			t.Parallel()
			world := emulate(t)
			before := list(t, world)
			cmd := testAWS(t, world, "-account", emulatedAccount, "-only", "quickstart")
			cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
			output, err := cmd.StdoutPipe()
			require.NoError(t, err)
			require.NoError(t, cmd.Start())
			var printed strings.Builder
			for lines := bufio.NewScanner(output); lines.Scan(); {
				printed.WriteString(lines.Text() + "\n")
				// The second signal finds it cleaning up. Like a terminal's, each goes to the whole group.
				if strings.HasSuffix(lines.Text(), "up is green") || strings.HasPrefix(lines.Text(), "Deleting") {
					require.NoError(t, syscall.Kill(-cmd.Process.Pid, stop))
				}
			}
			require.Error(t, cmd.Wait())
			if stop == syscall.SIGKILL {
				require.NotEmpty(t, list(t, world).Beyond(before))
				id := cleanCommand.FindStringSubmatch(printed.String())[1]
				cleaned, err := testAWS(t, world, "-account", emulatedAccount, "-clean", id).CombinedOutput()
				require.NoError(t, err, "%s", cleaned)
				printed.Write(cleaned)
			}
			assert.Regexp(t, `deleted ekstest\w+-cluster-eksCluster`, printed.String())
			requireUnchanged(t, world, before)
		})
	}
}
