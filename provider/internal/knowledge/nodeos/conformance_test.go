//go:build conformance

package nodeos

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type parsedScript struct {
	Errors     []string
	Parameters map[string][]string
}

// parseWithPowerShell takes whole user data. One process serves all, since it is slow to start.
func parseWithPowerShell(t *testing.T, documents []string) (parsed []parsedScript) {
	var scripts []string
	for _, document := range documents {
		script, _, _ := strings.Cut(strings.TrimPrefix(document, powerShellOpen), powerShellClose)
		scripts = append(scripts, script)
	}
	text, err := json.Marshal(scripts)
	require.NoError(t, err)
	home := t.TempDir()
	file := filepath.Join(home, "scripts.json")
	require.NoError(t, os.WriteFile(file, text, 0o600))

	const pwsh = "../../../../bin/conda/powershell/bin/pwsh"
	cmd := exec.CommandContext(t.Context(), pwsh, "-NoProfile", "-File", "testdata/parameters.ps1", file)
	cmd.Stderr = t.Output()
	cmd.Env = append(os.Environ(), "HOME="+home, "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
		"POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off")
	printed, err := cmd.Output()
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(printed, &parsed))
	require.Len(t, parsed, len(documents))
	return parsed
}

func TestPowerShellReadsWhatWentIn(t *testing.T) {
	var documents []string
	var wanted []node
	for _, m := range modesOf(Windows) {
		for round := range rounds {
			boot, want := newGenerator(round).boot(t, Windows, m)
			slices.Sort(want.flags)
			documents, wanted = append(documents, mustRender(t, Windows, boot)), append(wanted, want)
		}
	}
	for i, script := range parseWithPowerShell(t, documents) {
		one := func(name string) string { return strings.Join(script.Parameters[name], "") }
		require.Empty(t, script.Errors, documents[i])
		require.Equal(t, wanted[i], node{
			cluster: Cluster{
				one("EKSClusterName"), one("APIServerEndpoint"), one("Base64ClusterCA"), one("ServiceCIDR"),
			},
			flags:   oneItemEach(strings.Fields(one("KubeletExtraArgs"))),
			scripts: script.Parameters["Value"],
		}, documents[i])
	}
}

func TestPowerShellParsesEveryInputAndFindsAMistake(t *testing.T) {
	whole := mustRender(t, Windows, everyInput(Windows, selfManaged))
	parsed := parseWithPowerShell(t, []string{whole, strings.ReplaceAll(whole, "\n'@", "")})
	assert.Empty(t, parsed[0].Errors)
	assert.NotEmpty(t, parsed[1].Errors)
}
