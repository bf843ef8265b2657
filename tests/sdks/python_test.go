//go:build sdks

package sdks

import (
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

func TestPython(t *testing.T) {
	t.Parallel()
	p := newProject(t, "python", "sdk/python")
	p.run("python3", "-m", "venv", "venv")
	p.pipInstall("--requirement", "requirements.txt", "mypy==1.18.2")
	runner := absolute(t, "testdata/run_program.py")
	p.run("venv/bin/mypy", "--config-file", absolute(t, "testdata/mypy.ini"), "__main__.py", runner)
	start := p.launch("venv/bin/python", runner)
	theirs := read(t, "testdata/switch.py")
	ours := strings.Replace(theirs, "import pulumi_eks ", "import pulumi_eks_go ", 1)

	t.Run("quickstart", func(t *testing.T) {
		h := harness.New(t, harness.Options{})
		requireQuickstart(t, h, serveLanguage(t, h, start))
	})
	t.Run("from pulumi-eks's SDK to ours", func(t *testing.T) {
		p := p.in(t)
		p.pipInstall("pulumi-eks==3.9.1")
		p.write("__main__.py", theirs)
		requireSwitch(t, start, func() { p.write("__main__.py", ours) })
	})
	t.Run("on pulumi-aws v7", func(t *testing.T) {
		p := p.in(t)
		// Naming both makes pip refuse this if our package does not allow v7.
		p.pipInstall("pulumi-aws==7.48.0", "../../sdk/python")
		p.write("__main__.py", ours)
		h := harness.New(t, harness.Options{})
		deploy(t, h, serveLanguage(t, h, start))
		requireReferencesResolve(t, h)
	})
}

func (p project) pipInstall(args ...string) {
	p.t.Helper()
	p.run("venv/bin/python", append([]string{"-m", "pip", "install", "--quiet", "--no-compile"}, args...)...)
}
