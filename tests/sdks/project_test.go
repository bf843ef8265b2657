//go:build sdks

package sdks

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

const repository = "../.."

// project is a program's directory in a scratch tree that is laid out like the repository,
// so that its relative paths hold.
type project struct {
	t         *testing.T
	tree, dir string
}

// newProject copies an example, and the directories of the repository that it refers to.
func newProject(t *testing.T, name string, needs ...string) project {
	t.Helper()
	example := "examples/" + name
	p := project{t: t, tree: t.TempDir()}
	p.dir = filepath.Join(p.tree, example)
	// Asking git leaves out what a developer has installed or built in those directories.
	listFiles := []string{"ls-files", "--cached", "--others", "--exclude-standard", example}
	listed := project{t: t, dir: repository}.run("git", append(listFiles, needs...)...)
	for _, name := range strings.Fields(listed) {
		p.write(filepath.Join("../..", name), read(t, filepath.Join(repository, name)))
	}
	return p
}

// in gives the same project to a subtest.
func (p project) in(t *testing.T) project {
	p.t = t
	return p
}

// run runs a program in the project's directory, and returns what it printed.
func (p project) run(program string, args ...string) string {
	p.t.Helper()
	cmd := exec.CommandContext(p.t.Context(), program, args...)
	cmd.Dir = p.dir
	printed, err := cmd.CombinedOutput()
	if err != nil {
		p.t.Fatalf("%s: %v\n%s", cmd, err, printed)
	}
	return string(printed)
}

func (p project) write(name, text string) {
	p.t.Helper()
	path := filepath.Join(p.dir, name)
	must(p.t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(p.t, os.WriteFile(path, []byte(text), 0o600))
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

func absolute(t *testing.T, path string) string {
	t.Helper()
	path, err := filepath.Abs(path)
	must(t, err)
	return path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// on opens a stack for a program that has a release of pulumi-aws. A real language host would tell the engine which.
func on(t *testing.T, aws string, env ...string) *harness.T {
	t.Helper()
	return harness.New(t, harness.Options{Sandbox: sandbox.Options{AWS: aws}, Env: env})
}

// deploy takes a program with two node groups through a first preview and an update.
func deploy(t *testing.T, h *harness.T, flags ...string) {
	t.Helper()
	h.Preview("", flags...)
	h.Up("", flags...)
	h.RequireJoined(2)
	if got := h.AWSReleases(); !slices.Equal(got, []string{h.Cloud.AWSRelease()}) {
		t.Errorf("the resources are on pulumi-aws %q, and the program on %s", got, h.Cloud.AWSRelease())
	}
	requireOutputsMatchSchema(t, h)
}

// requireQuickstart checks that a program makes exactly what the YAML quickstart makes: the engine finds no
// difference when it is given that one in its place.
func requireQuickstart(t *testing.T, h *harness.T, flags ...string) {
	t.Helper()
	deploy(t, h, flags...)
	outputs, err := h.Outputs(t.Context())
	must(t, err)
	if name := outputs.Str("clusterName"); name == "" || !strings.Contains(outputs.Str("kubeconfig"), name) {
		t.Errorf("want a cluster's name and its kubeconfig, got %v", outputs)
	}
	inYAML := read(t, repository+"/examples/quickstart/Pulumi.yaml")
	inYAML = strings.Replace(inYAML, "name: quickstart", "name: "+h.Project, 1)
	h.RequireNone("the YAML quickstart differs", h.Preview(inYAML).CloudChanges())
	h.Destroy()
	h.RequireNone("resources are left", h.Leaks())
}

// upstreams are the last SDKs of pulumi-eks that are tested for each major version of pulumi-aws, the newer first.
var upstreams = []struct{ eks, awsSDK, aws string }{
	{"4.3.0", "7.48.0", schemas.AWS7},
	{"3.9.1", "6.83.4", schemas.AWS6},
}

// requireSwitch deploys a program that is written for pulumi-eks with that project's SDK, and then calls switchSDK.
// With our SDK the same program must change nothing.
func requireSwitch(t *testing.T, aws string, start launcher, switchSDK func()) {
	t.Helper()
	h := on(t, aws)
	client := serveLanguage(t, h, start)
	deploy(t, h, client)
	requireReferencesResolve(t, h)
	switchSDK()
	h.RequireNone("switching the SDK changes resources", h.Up("", client).CloudChanges())
	requireReferencesResolve(t, h)
}

// requireReferencesResolve checks the outputs of the programs in testdata, which read through
// resources that the components return.
func requireReferencesResolve(t *testing.T, h *harness.T) {
	t.Helper()
	outputs, err := h.Outputs(t.Context())
	must(t, err)
	for name, want := range map[string]string{
		"clusterArn": ":cluster/cluster-eksCluster", "groupStatus": "ACTIVE", "kubeconfig": `"--profile","ops"`,
	} {
		if got := outputs.Str(name); !strings.Contains(got, want) {
			t.Errorf("%s is %q, want it to hold %q", name, got, want)
		}
	}
}
