//go:build conformance && linux

// Package realnode joins real kubelets to a real API server, through the real aws-iam-authenticator. Only containers,
// STS and EC2 are pretended.
//
// Kubelet would write this machine's sysctls and cgroups, and the authenticator would call AWS. So a test runs in
// namespaces of its own, with no network but loopback, and kubelet runs there as nobody, under bubblewrap.
package realnode

import (
	"net"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

var namespaces = []string{"--net", "--mount", "--pid", "--fork", "--mount-proc", "--kill-child"}

// Isolated runs the calling test again in new namespaces, and calls test there. It skips where they cannot be had.
func Isolated(t *testing.T, test func(*Cluster)) {
	const marker = "REALNODE_ISOLATED"
	if os.Getenv(marker) != "" {
		interfaces, err := net.Interfaces()
		require.NoError(t, err)
		for _, found := range interfaces {
			require.Zero(t, found.Flags&net.FlagUp, "%s is up, so this is not a new network namespace", found.Name)
		}
		said, err := exec.Command("ip", "link", "set", "lo", "up").CombinedOutput()
		require.NoError(t, err, "%s", said)
		test(start(t))
		return
	}
	if os.Geteuid() != 0 {
		t.Skip("NO REAL KUBELET WAS RUN: its namespaces need root")
	}
	if said, err := exec.Command("unshare", append(namespaces, "true")...).CombinedOutput(); err != nil {
		t.Skipf("NO REAL KUBELET WAS RUN: this machine refuses its namespaces: %v: %s", err, said)
	}
	self, err := os.Executable()
	require.NoError(t, err)
	// unshare ignores SIGTERM. Once it is killed, so is all that it started.
	cmd := exec.CommandContext(t.Context(), "unshare", append(namespaces, self, "-test.run=^"+t.Name()+"$")...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	cmd.Env = append(os.Environ(), marker+"=true", "AWS_EC2_METADATA_DISABLED=true", "AWS_REGION=us-east-1",
		"AWS_ACCESS_KEY_ID=dummy", "AWS_SECRET_ACCESS_KEY=dummy", "AWS_ENDPOINT_URL=http://127.0.0.1:9")
	cmd.Stdout, cmd.Stderr = t.Output(), t.Output()
	require.NoError(t, cmd.Run())
}
