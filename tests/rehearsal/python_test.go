//go:build rehearsal

package rehearsal

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// newPythonProject installs our SDK, and the real pulumi and pulumi_aws, in the project's virtual environment.
func newPythonProject(t *testing.T) *user {
	u, sdk := newUser(t, nil), t.TempDir()
	require.NoError(t, os.CopyFS(u.dir, os.DirFS("testdata/python")))
	require.NoError(t, os.CopyFS(sdk, os.DirFS(filepath.Join(repository, "sdk", "python"))))
	for _, command := range [][]string{
		{"python3", "-m", "venv", "venv"},
		{"venv/bin/pip", "install", "--quiet", "--no-compile", sdk, "pulumi_aws==7.48.0"},
		// Only what the program uses is compiled, which the sandbox would otherwise do again on every run.
		{"venv/bin/python", "-c", "import pulumi_eks_go, pulumi_aws as a; a.ec2.Vpc, a.iam.Role, a.eks.Cluster, " +
			"a.vpc.SecurityGroupIngressRule, a.s3.Bucket, a.acm.Certificate, a.route53.Record"},
	} {
		cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
		cmd.Dir = u.dir
		printed, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s", printed)
	}
	return u
}

func TestAPythonProjectThatBuildsItsOwnVPC(t *testing.T) {
	t.Parallel()
	project := newPythonProject(t)
	t.Run("works", func(t *testing.T) {
		t.Parallel()
		report := (&user{T: t, dir: project.dir}).up(0)
		require.Len(t, report.Groups, 1)
		assert.Equal(t, "AL2023 1.35 x86_64", report.Groups[0].Image)
		assert.Equal(t, []string{"private-0", "private-1"}, report.Groups[0].Subnets)
		assert.Empty(t, report.Assumed)
		assert.NotContains(t, lines(report.Warnings), "destroy")
		assert.Equal(t, map[string]int{
			"aws:s3/bucket:Bucket": 1, "aws:acm/certificate:Certificate": 1,
			"aws:route53/record:Record": 1, "aws:route53/getZone:getZone": 1,
		}, report.NotModelled)
	})
	t.Run("works with no way out", func(t *testing.T) {
		t.Parallel()
		assert.Len(t, (&user{T: t, dir: project.dir}).up(0, "--config", "isolated=true").Groups, 1)
	})
	for _, c := range []struct{ fault, isolated, reason, fix string }{
		{"no NAT route", "false", "has no route to AWS's APIs", "route 0.0.0.0/0 to a NAT gateway"},
		{"NAT in a private subnet", "false", "which has no way to the internet", "internet gateway"},
		{"no node policy", "false", "lacks AmazonEKSWorkerNodePolicy", "attach"},
		{"missing endpoint", "true", "no VPC endpoint for ecr.dkr", "add those endpoints"},
		{"closed endpoints", "true", "security groups keep the nodes from its port 443", "port 443"},
	} {
		t.Run(c.fault, func(t *testing.T) {
			t.Parallel()
			report := (&user{T: t, dir: project.dir}).up(1, "-c", "fault="+c.fault, "-c", "isolated="+c.isolated)
			// The plugin refuses the group if it can see the fault by then. If not, the group's verdict tells it.
			assert.Contains(t, report.String(), c.reason)
			assert.Contains(t, report.String(), c.fix)
		})
	}
}
