//go:build rehearsal

package rehearsal

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheCommandsOfThePageOnImportingWorkInAShell(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile(filepath.Join(repository, "docs", "importing.md"))
	require.NoError(t, err)
	var commands string
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		if !strings.HasPrefix(block[1], "pulumi convert") {
			commands += block[1]
		}
	}
	for name, c := range map[string]struct {
		first, want string
		args        []string
	}{
		"a deployed cluster": {first: "pulumi up --yes --skip-preview >/dev/null\n", want: `aws:eks:Addon .* imported`},
		"an assumed cluster": {args: []string{"--cluster", "production"}, want: `aws:eks:Cluster .* imported`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newUser(t, map[string]string{"Pulumi.yaml": strings.Replace(small, "API", "API, name: production", 1)})
			u.stdin = "set -e\n" + c.first + commands
			ran := u.sandbox(append([]string{"shell"}, c.args...)...)
			assert.Equal(t, 0, ran.status, ran.String())
			assert.Regexp(t, c.want, ran.stdout)
		})
	}
}
