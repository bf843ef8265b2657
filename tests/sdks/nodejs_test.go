//go:build sdks

package sdks

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

func TestTypeScript(t *testing.T) {
	t.Parallel()
	p := newProject(t, "typescript")
	p.run(absolute(t, repository+"/tools/package-sdk.sh"), "nodejs", "../../dist")
	p.npmInstall()
	theirs := read(t, "testdata/switch.ts")
	ours := strings.Replace(theirs, `"@pulumi/eks"`, `"pulumi-eks-go"`, 1)

	t.Run("quickstart", func(t *testing.T) {
		p := p.in(t)
		examples := p.writeExamples("../../sdk/nodejs/*.ts", "typescript", ` *`, ".ts")
		p.typeCheck(append(examples, "index.ts")...)
		h := harness.New(t, harness.Options{})
		requireQuickstart(t, h, serveLanguage(t, h, p.launchNode))
	})
	t.Run("from pulumi-eks's SDK to ours", func(t *testing.T) {
		p := p.in(t)
		p.npmInstall("@pulumi/eks@3.9.1")
		p.write("index.ts", theirs)
		requireSwitch(t, p.launchNode, func() {
			p.write("index.ts", ours)
			p.typeCheck("index.ts")
		})
	})
	t.Run("on pulumi-aws v7", func(t *testing.T) {
		p := p.in(t)
		// npm refuses this if our package does not allow v7.
		p.npmInstall("@pulumi/aws@7.48.0")
		p.write("index.ts", ours)
		p.typeCheck("index.ts")
		h := harness.New(t, harness.Options{})
		deploy(t, h, serveLanguage(t, h, p.launchNode))
		requireReferencesResolve(t, h)
	})
}

func (p project) npmInstall(packages ...string) {
	p.t.Helper()
	p.run("npm", append([]string{"install", "--ignore-scripts", "--no-audit", "--no-fund"}, packages...)...)
}

func (p project) typeCheck(files ...string) {
	p.t.Helper()
	p.write("check.json", fmt.Sprintf(`{"extends": "./tsconfig.json", "files": ["%s"]}`, strings.Join(files, `", "`)))
	p.run("node_modules/.bin/tsc", "--noEmit", "--project", "check.json")
}

func (p project) launchNode(ctx context.Context, req *rpc.RunRequest) *exec.Cmd {
	args := []string{
		"node_modules/@pulumi/pulumi/cmd/run", "--monitor", req.MonitorAddress, "--engine", engineAddress(req),
		"--organization", req.Organization, "--project", req.Project, "--stack", req.Stack, "--pwd", p.dir,
	}
	if req.DryRun {
		args = append(args, "--dry-run")
	}
	cmd := p.launch("node", append(args, ".")...)(ctx, req)
	// typeCheck has checked the types, once.
	cmd.Env = []string{"PULUMI_NODEJS_TYPESCRIPT=true", "PULUMI_NODEJS_TRANSPILE_ONLY=true"}
	return cmd
}
