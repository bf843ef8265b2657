//go:build provider

package provider

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// foreign is an account with a cluster that another tool has made, and that is named after the run.
type foreign struct {
	*Emulated
	t   *testing.T
	dir string
}

func (f foreign) command(name string, args ...string) string {
	f.t.Helper()
	cmd := exec.CommandContext(f.t.Context(), name, args...)
	cmd.Dir = f.dir
	cmd.Env = append(slices.Clip(f.Env), "PATH="+f.dir+":/usr/bin:/bin",
		"TF_INPUT=0", "CHECKPOINT_DISABLE=1", "GOGC=400")
	printed, err := cmd.CombinedOutput()
	require.NoError(f.t, err, "%s\n%s", cmd, printed)
	return string(printed)
}

func (f foreign) terraform(args ...string) string {
	f.t.Helper()
	return f.command(filepath.Join(f.dir, "terraform"), args...)
}

// apply has OpenTofu build one of the shapes in foreign/.
func (f foreign) apply(shape string) {
	tools := filepath.Join(f.Root, "bin", "conda", "conformance-v7")
	require.NoError(f.t, os.Symlink(filepath.Join(tools, "bin", "tofu"), filepath.Join(f.dir, "terraform")))
	for _, file := range []string{"common.tf", shape + ".tf"} {
		source := filepath.Join(f.Root, "tests", "provider", "foreign", file)
		require.NoError(f.t, os.Symlink(source, filepath.Join(f.dir, file)))
	}
	subnets, err := json.Marshal(f.ids["privateSubnetIds"])
	require.NoError(f.t, err)
	f.terraform("init", "-plugin-dir", filepath.Join(tools, "plugins"))
	f.terraform("apply", "-auto-approve", "-no-color",
		"-var=name="+run, "-var=subnets="+string(subnets), fmt.Sprint("-var=admin=", f.ids["adminRoleArn"]))
}

var reads = regexp.MustCompile(`^(Describe|List|Get)`)

// writes lists the calls since it was last asked that are no reads.
func (f foreign) writes() []string {
	calls, err := f.Calls(f.t.Context(), harness.Result{})
	require.NoError(f.t, err)
	return slices.Compact(slices.Sorted(slices.Values(slices.DeleteFunc(calls, reads.MatchString))))
}

func (f foreign) pulumi(stack *harness.Stack, program, verb string, args ...string) harness.Result {
	f.t.Helper()
	require.NoError(f.t, stack.SetProgram(program))
	result, err := stack.Run(f.t.Context(), verb, append(args, "--diff")...)
	require.NoError(f.t, err)
	require.NoError(f.t, result.Err, "pulumi %s\n%s", verb, result.Printed)
	return result
}

// kindsOf counts the steps on AWS's resources, as in "import Addon".
func kindsOf(result harness.Result) map[string]int {
	counts := map[string]int{}
	for _, change := range result.CloudChanges() {
		counts[strings.Join(strings.Fields(change)[:2], " ")]++
	}
	return counts
}

var terraformCommand = regexp.MustCompile(`(?s)    for id in .*?state rm "\$address"; done`)

func TestImport(t *testing.T) {
	t.Parallel()
	for shape, c := range map[string]struct {
		imports map[string]int
		// The program is then edited from one text to another, which makes some calls.
		from, to string
		calls    []string
	}{
		"console": {
			map[string]int{"Cluster": 1, "NodeGroup": 1, "Addon": 4, "AccessEntry": 1, "AccessPolicyAssociation": 1},
			"      serviceRole:", "      defaults: secure-v3\n      serviceRole:", []string{
				"CreateLaunchTemplate", "CreateLogGroup", "CreateNodegroup", "DeleteNodegroup", "PutRetentionPolicy",
				"UpdateClusterConfig",
			},
		},
		"eksctl": {
			map[string]int{"Cluster": 1, "NodeGroup": 1, "Addon": 1, "FargateProfile": 1, "OpenIdConnectProvider": 1},
			"namespace: default", "namespace: apps", []string{"CreateFargateProfile", "DeleteFargateProfile"},
		},
		"module-20": {
			map[string]int{
				"Cluster": 1, "NodeGroup": 1, "Addon": 3, "FargateProfile": 1, "OpenIdConnectProvider": 1,
				"LogGroup": 1, "AccessEntry": 2, "AccessPolicyAssociation": 1,
			},
			`version: "1.33"`, `version: "1.34"`,
			[]string{"UpdateAddon", "UpdateClusterVersion", "UpdateNodegroupVersion"},
		},
		"module-21": {
			map[string]int{
				"Cluster": 1, "NodeGroup": 1, "Addon": 2, "LogGroup": 1, "AccessEntry": 1, "AccessPolicyAssociation": 2,
				"PodIdentityAssociation": 1,
			},
			"[deployers, viewers]", "[viewers]", []string{"UpdateAccessEntry"},
		},
	} {
		t.Run(shape, func(t *testing.T) {
			t.Parallel()
			f := foreign{emulate(t), t, t.TempDir()}
			if shape == "console" {
				require.NoError(t, f.Do(t.Context(), "build a cluster in the console"))
			} else {
				f.apply(shape)
			}
			require.Contains(t, f.writes(), "CreateCluster")

			report := f.command(filepath.Join(f.Root, "bin", "pulumi-eks"), "import", run, "--out", "project")
			text, err := os.ReadFile(filepath.Join(f.dir, "project", "Pulumi.yaml"))
			require.NoError(t, err)
			program := string(text)
			stack, err := f.workspace.NewStack(t.Context(), run)
			require.NoError(t, err)
			want := map[string]int{}
			for kind, count := range c.imports {
				want["import "+kind] = count
			}
			for _, verb := range []string{"preview", "up"} {
				result := f.pulumi(stack, program, verb)
				require.Equal(t, want, kindsOf(result), result.Printed)
			}
			settled := f.pulumi(stack, program, "preview")
			require.Empty(t, settled.Changes(), settled.Printed)
			const declared = "\n  cluster:\n"
			require.NoError(t, stack.SetProgram(strings.Replace(program, declared, declared+"    name: other\n", 1)))
			renamed, err := stack.Run(t.Context(), "preview")
			require.NoError(t, err)
			require.Contains(t, renamed.Printed, "this stack has the same thing as cluster-eksCluster")
			program = strings.ReplaceAll(program, "      adopt: true\n", "")
			settled = f.pulumi(stack, program, "preview", "--refresh")
			require.Empty(t, settled.Changes(), settled.Printed)

			if shape != "console" {
				f.command("bash", "-c", terraformCommand.FindString(report))
				left := f.terraform("state", "list")
				assert.NotRegexp(t, "aws_eks_|openid|log_group", left)
				assert.Contains(t, left, "aws_iam_role.")
			}
			require.Empty(t, f.writes(), "the adoption wrote to AWS")

			require.Contains(t, program, c.from)
			program = strings.Replace(strings.Replace(program, c.from, c.to, 1), "protect: true", "protect: false", 1)
			edited := f.pulumi(stack, program, "up")
			assert.Equal(t, c.calls, f.writes(), edited.Printed)
			settled = f.pulumi(stack, program, "preview")
			assert.Empty(t, settled.Changes(), settled.Printed)
		})
	}
}
