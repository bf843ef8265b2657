//go:build sdks

package sdks

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

func TestTypeScript(t *testing.T) {
	t.Parallel()
	p := newProject(t, "quickstart-typescript")
	p.run(absolute(t, repository+"/tools/package-sdk.sh"), "nodejs", "../../dist")
	p.npmInstall()
	theirs := read(t, "testdata/switch.ts")
	ours := strings.Replace(theirs, `"@pulumi/eks"`, `"pulumi-eks-go"`, 1)

	t.Run("quickstart", func(t *testing.T) {
		p := p.in(t)
		examples := p.writeExamples("../../sdk/nodejs/*.ts", "typescript", ` *`, ".ts")
		p.typeCheck(append(examples, "index.ts")...)
		h := on(t, schemas.AWS7)
		requireQuickstart(t, h, serveLanguage(t, h, p.launchNode))
	})
	for _, upstream := range upstreams {
		t.Run("from the SDK of pulumi-eks "+upstream.eks+" to ours", func(t *testing.T) {
			p := p.in(t)
			// npm refuses this if our package does not allow that pulumi-aws.
			p.npmInstall("@pulumi/eks@"+upstream.eks, "@pulumi/aws@"+upstream.awsSDK)
			p.write("index.ts", theirs)
			requireSwitch(t, upstream.aws, p.launchNode, func() {
				p.write("index.ts", ours)
				p.typeCheck("index.ts")
			})
		})
	}
}

// TestThePlatformInTypeScript finds no difference when the engine is then given the YAML one.
func TestThePlatformInTypeScript(t *testing.T) {
	t.Parallel()
	p := newProject(t, "platform-typescript", "examples/platform")
	p.run(absolute(t, repository+"/tools/package-sdk.sh"), "nodejs", "../../dist")
	p.npmInstall()
	p.typeCheck("index.ts")

	h := on(t, schemas.AWS7)
	h.Must(h.SetConfig("privateSubnetIds", sandbox.PrivateSubnets))
	h.Must(h.SetConfig("hostedZoneId", "Z0123456789ABCDEFGHIJ"))
	client := serveLanguage(t, h, p.launchNode)
	h.Preview("", client)
	h.Up("", client)
	h.RequireJoined(3)
	requireOutputsMatchSchema(t, h)

	h.Must(h.SetConfig("kubernetesVersion", "1.36"))
	h.Up("", client)
	h.RequireJoined(3)
	for _, verdict := range h.Cloud.Verdicts() {
		assert.Equal(t, "1.36", verdict.Image.Version, verdict.Name)
	}

	inYAML := strings.NewReplacer("name: platform\n", "name: "+h.Project+"\n", "./nodes", "../platform/nodes").
		Replace(read(t, repository+"/examples/platform/Pulumi.yaml"))
	// The SDK of Kubernetes sends these constants, which the sandbox's schema does not give the YAML host.
	onlyConstants := regexp.MustCompile(`^update .* \[(compat|apiVersion kind)\]$`).MatchString
	h.RequireNone("the YAML example differs", slices.DeleteFunc(h.Preview(inYAML).CloudChanges(), onlyConstants))
	h.Destroy()
	h.RequireNone("resources are left", h.Leaks())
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
