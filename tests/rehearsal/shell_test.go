//go:build rehearsal

package rehearsal

import (
	"bufio"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnyProjectFileCanBeCopiedIntoTheShell(t *testing.T) {
	t.Parallel()
	u := newUser(t, map[string]string{
		"Pulumi.yaml":   "---\n" + small + "stackConfigDir: stacks\n...\n",
		"indented.yaml": "  " + strings.ReplaceAll(small+"stackConfigDir: stacks\n", "\n", "\n  "),
		"flow.yaml":     `{"name": "shop", "runtime": "yaml", "resources": {"prod": {"type": "eks:Cluster"}}}`,
	})
	u.stdin = "pulumi preview && cp indented.yaml Pulumi.yaml && pulumi preview && pulumi config get aws:region"
	ran := u.sandbox("shell")
	assert.Equal(t, 0, ran.status, ran.String())

	require.NoError(t, os.Rename(u.dir+"/flow.yaml", u.dir+"/Pulumi.yaml"))
	assert.Empty(t, u.up(0).Warnings)
}

func TestASignalEndsTheShellAndAllThatItStarted(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM} {
		u := newUser(t, map[string]string{"Pulumi.yaml": small})
		u.stdin = "trap '' TERM HUP; (sleep 600 & echo $!); sleep 600" // The first is an orphan, as a plugin may be.
		cmd, scratch := u.command("shell")
		printed, err := cmd.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, cmd.Start())
		line, err := bufio.NewReader(printed).ReadString('\n')
		require.NoError(t, err)
		child, err := strconv.Atoi(strings.TrimSpace(line))
		require.NoError(t, err)

		require.NoError(t, cmd.Process.Signal(signal))
		require.EqualError(t, cmd.Wait(), "exit status 2")
		u.requireNoScratch(scratch)
		assert.Eventually(t, func() bool {
			status, err := os.ReadFile("/proc/" + strconv.Itoa(child) + "/stat")
			return err != nil || strings.Contains(string(status), ") Z ")
		}, time.Minute, 10*time.Millisecond)
	}
}
