//go:build sdks

package sdks

import (
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

func TestPython(t *testing.T) {
	t.Parallel()
	p := newProject(t, "quickstart-python", "sdk/python")
	p.run("python3", "-m", "venv", "venv")
	p.pipInstall("--requirement", "requirements.txt", "mypy==1.18.2")
	runner := absolute(t, "testdata/run_program.py")
	p.run("venv/bin/mypy", "--config-file", absolute(t, "testdata/mypy.ini"), "__main__.py", runner)
	start := p.launch("venv/bin/python", runner)
	theirs := read(t, "testdata/switch.py")
	ours := strings.Replace(theirs, "import pulumi_eks ", "import pulumi_eks_go ", 1)

	t.Run("quickstart", func(t *testing.T) {
		h := on(t, schemas.AWS7)
		requireQuickstart(t, h, serveLanguage(t, h, start))
	})
	for _, upstream := range upstreams {
		t.Run("from the SDK of pulumi-eks "+upstream.eks+" to ours", func(t *testing.T) {
			p := p.in(t)
			p.pipInstall("pulumi-eks=="+upstream.eks, "pulumi-aws=="+upstream.awsSDK)
			p.run("venv/bin/python", "-m", "pip", "check") // Our package must allow that pulumi-aws.
			p.write("__main__.py", theirs)
			requireSwitch(t, upstream.aws, start, func() { p.write("__main__.py", ours) })
		})
	}
}

func (p project) pipInstall(args ...string) {
	p.t.Helper()
	p.run("venv/bin/python", append([]string{"-m", "pip", "install", "--quiet", "--no-compile"}, args...)...)
}
