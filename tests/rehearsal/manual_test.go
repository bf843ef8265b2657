//go:build rehearsal

package rehearsal

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// TestTheManualsMocksAndPolicyPackRun writes out the files of docs/testing-a-program.md, each of which begins with its
// name. It is here because this suite has Python's host.
func TestTheManualsMocksAndPolicyPackRun(t *testing.T) {
	t.Parallel()
	dir, sdk := t.TempDir(), t.TempDir()
	read := func(name string) []byte {
		text, err := os.ReadFile(filepath.Join(repository, name))
		require.NoError(t, err)
		return text
	}
	write := func(name string, text []byte) {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), text, 0o600))
	}
	run := func(program string, args ...string) string {
		cmd := exec.CommandContext(t.Context(), program, args...)
		cmd.Dir = dir
		printed, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s", printed)
		return string(printed)
	}
	namedFile := regexp.MustCompile("(?s)```(?:python|yaml)\n# (\\S+)\n(.*?)```")
	for _, file := range namedFile.FindAllSubmatch(read("docs/testing-a-program.md"), -1) {
		write(string(file[1]), file[2])
	}
	write("__main__.py", read("examples/quickstart-python/__main__.py"))
	require.NoError(t, os.CopyFS(sdk, os.DirFS(filepath.Join(repository, "sdk", "python"))))
	run("python3", "-m", "venv", "policy/venv")
	run("policy/venv/bin/pip", "install", "--quiet", "--no-compile", sdk, "pulumi_aws==7.48.0", "pulumi_policy==1.21.0")

	assert.Contains(t, run("policy/venv/bin/python", "-m", "unittest", "test_program"), "Ran 2 tests")

	host, err := filepath.Abs(filepath.Join(repository, "bin", "conda", "python-host", "bin"))
	require.NoError(t, err)
	options, pack := harness.Options{Path: []string{host}}, "--policy-pack="+filepath.Join(dir, "policy")
	for h := range harness.ExampleStacks(t, "quickstart", options) {
		h.RequireFailure(h.TryPreview("", pack), "closed-endpoint", "Set publicAccessCidrs")
	}
	write("hardened/Pulumi.yaml", regexp.MustCompile("(?s)```yaml\n(.*?)```").FindSubmatch(read("docs/security.md"))[1])
	for h := range harness.ProjectStacks(t, filepath.Join(dir, "hardened"), options) {
		h.Up("", pack)
	}
}
