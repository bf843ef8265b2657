package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

const platform = `resources:
  cluster:
    type: eks:Cluster
    properties: { name: main, authenticationMode: API, skipDefaultNodeGroup: true }
`

const team = `  web-N:
    type: eks:ManagedNodeGroup
    properties: { cluster: "${cluster}", instanceTypes: [m7g.large], labels: { team: team-N } }
  batch-N:
    type: eks:NodeGroupV2
    properties: { cluster: "${cluster}", operatingSystem: Bottlerocket, instanceType: m6i.large }
  people-N:
    type: eks:Access
    properties:
      cluster: ${cluster}
      principalArn: arn:aws:iam::111122223333:role/team-N
      policies: [Edit]
      namespaces: [team-N]
  pods-N:
    type: eks:PodIdentity
    properties: { cluster: "${cluster}", namespace: team-N, serviceAccount: app, policies: [AmazonS3ReadOnlyAccess] }
`

// BenchmarkCommands times each command that a user runs on one stack, with checkpoints and the stock YAML host.
func BenchmarkCommands(b *testing.B) {
	for _, teams := range []int{3, 30} {
		b.Run(fmt.Sprint(teams, "-teams"), func(b *testing.B) {
			program := platform
			for i := range teams {
				program += strings.ReplaceAll(team, "-N", fmt.Sprint("-", i))
			}
			spent := map[string]time.Duration{}
			for b.Loop() {
				runCommands(b, program, spent)
			}
			for command, total := range spent {
				b.ReportMetric(total.Seconds()/float64(b.N), "s/"+command)
			}
		})
	}
}

func runCommands(b *testing.B, program string, spent map[string]time.Duration) {
	w, err := harness.Open(harness.Options{Installed: true})
	require.NoError(b, err)
	defer func() { require.NoError(b, w.Close()) }()
	stack, err := w.NewStack(b.Context(), "teams")
	require.NoError(b, err)
	stack.Checkpoints, stack.StockHost = true, true
	require.NoError(b, stack.SetProgram(program))

	pulumi := func(args ...string) *exec.Cmd { return stack.Command(b.Context(), args...) }
	own := func(name string, args ...string) *exec.Cmd {
		cmd := exec.CommandContext(b.Context(), filepath.Join(w.Root, "bin", name), args...)
		cmd.Dir, cmd.Env = stack.Dir, w.Env()
		return cmd
	}
	measure := func(name string, cmd *exec.Cmd) {
		began := time.Now()
		printed, err := cmd.CombinedOutput()
		spent[name] += time.Since(began)
		require.NoError(b, err, "%s: %s", name, printed)
	}
	measure("first-preview", pulumi("preview"))
	measure("first-update", pulumi("up", "--yes", "--skip-preview"))
	w.Cloud.DelayLookups(200 * time.Millisecond)
	measure("preview", pulumi("preview", "--expect-no-changes"))
	measure("update", pulumi("up", "--yes", "--skip-preview"))
	measure("refresh", pulumi("refresh", "--yes", "--skip-preview"))
	measure("doctor", own("pulumi-eks", "doctor", "main"))
	measure("import", own("pulumi-eks", "import", "main", "--out", filepath.Join(w.Dir, "imported")))
	measure("destroy", pulumi("destroy", "--yes", "--skip-preview"))
	measure("rehearsal", own("pulumi-eks-sandbox", "up"))
}
