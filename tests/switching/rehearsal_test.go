package switching

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/rehearsal"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

func TestARehearsalShowsThatTheSwitchChangesNothing(t *testing.T) {
	t.Parallel()
	for _, aws := range []string{schemas.AWS6, schemas.AWS7} {
		t.Run(aws, func(t *testing.T) {
			t.Parallel()
			s := upstreamStack(t, oldCluster{world: sandbox.Options{AWS: aws}})
			s.addSelfManaged()
			s.save()
			state, err := s.Pulumi(t.Context(), "stack", "export")
			require.NoError(t, err)
			dir, program := t.TempDir(), "name: "+s.Project+"\nruntime: yaml\n"+with(common)
			require.NoError(t, os.WriteFile(filepath.Join(dir, "state.json"), state, 0o600))
			require.NoError(t, os.WriteFile(filepath.Join(dir, "Pulumi.yaml"), []byte(program), 0o600))

			cmd := exec.CommandContext(t.Context(), filepath.Join(s.Root, "bin", "pulumi-eks-sandbox"),
				"up", "--from", "state.json", "--json")
			cmd.Dir, cmd.Env = dir, s.Env()
			printed, err := cmd.Output()
			require.NoError(t, err, "%s", printed)
			var report rehearsal.Report
			require.NoError(t, json.Unmarshal(printed, &report))
			assert.Empty(t, report.Changes)
			assert.Empty(t, report.Impact)
			assert.Len(t, report.Groups, 2)
			assert.Equal(t, report.Before, report.Groups)
		})
	}
}
