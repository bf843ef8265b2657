package harness_test

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

//go:embed testdata/raw.yaml
var raw string

var withoutPlugin = harness.Options{NoPlugin: true}

func requireChanges(t *testing.T, result harness.Result, want ...string) {
	t.Helper()
	if got := result.CloudChanges(); !slices.Equal(got, want) {
		t.Fatalf("changes are %q, want %q", got, want)
	}
}

func TestLifeOfARawCluster(t *testing.T) {
	t.Parallel()
	h := harness.New(t, withoutPlugin)
	planned := h.Preview(raw).CloudChanges()
	h.RequireNone("a preview made resources", h.Cloud.Leftovers())
	up := h.Up("")
	requireChanges(t, up, planned...)
	h.RequireJoined(2)
	h.RequireNone("groups cannot talk", h.Cloud.Unreachable())
	cluster := h.Resource(sandbox.Cluster, "cluster")
	if got := up.Outputs.Str("clusterName"); got != cluster.ID {
		t.Errorf("the output is %q, want %q", got, cluster.ID)
	}
	if got := up.Outputs.Str("image"); strings.HasPrefix(got, "ami-") {
		t.Errorf("a parameter's value is not secret: %s", got)
	}
	h.Refresh()
	h.RequireSettled()

	// Only a refresh shows drift. A cluster's update keeps its endpoint known, and a template's version is not.
	h.Must(h.Cloud.Edit(sandbox.Cluster, cluster.ID, func(state sandbox.Object) { state.Set("tags.team", nil) }))
	requireChanges(t, h.Preview("", "--refresh"), "update Cluster cluster [tags]")
	h.Must(h.SetConfig("clusterVersion", "1.35"))
	requireChanges(t, h.Preview(""), "update Cluster cluster [version]")
	h.Must(h.SetConfig("instanceType", "m7g.large"))
	roll := []string{
		"update Cluster cluster [version]",
		"update Group own [launchTemplate]",
		"update LaunchTemplate template [instanceType]",
	}
	requireChanges(t, h.Preview(""), roll...)
	requireChanges(t, h.Up(""), roll...)
	want := []string{"own: m7g.large cannot run an x86_64 image"}
	if got := h.Cloud.Stranded(); !slices.Equal(got, want) {
		t.Errorf("stranded: %q, want %q", got, want)
	}

	h.Destroy()
	h.RequireNone("the destroy left resources", h.Leaks())
	h.RequireNone("the destroy cut off live nodes", h.Cloud.AccessLosses())
}

func TestUpdateConvergesAfterFaults(t *testing.T) {
	t.Parallel()
	h := harness.New(t, withoutPlugin)
	lift := h.Cloud.Fail(sandbox.Match{Name: "getParameter"}, sandbox.ErrThrottled)
	h.RequireFailure(h.TryPreview(raw), "ThrottlingException")
	lift()
	h.KillAt(sandbox.Match{Op: sandbox.Create, Kind: sandbox.Cluster}, "")
	if got := h.Cloud.Resources(sandbox.Cluster); len(got) > 0 {
		t.Fatalf("the killed creation went through: %v", got)
	}
	h.Must(h.Import(t.Context(), h.State()))
	h.Up("")
	h.RequireJoined(2)
}

// Attributes are all that the backend rewrites in place, and so all that a kill can leave empty.
func TestTheBackendKeepsNoAttributes(t *testing.T) {
	t.Parallel()
	h := harness.New(t, withoutPlugin)
	h.Checkpoints = true
	h.Up(`outputs: {any: thing}`)
	files, err := filepath.Glob(filepath.Join(h.Workspace.Dir, "state", ".pulumi", "stacks", h.Project, "*"))
	h.Must(err)
	isSidecar := func(file string) bool { return filepath.Ext(file) == ".attrs" }
	if len(files) == 0 || slices.ContainsFunc(files, isSidecar) {
		t.Errorf("the backend has %q, want a checkpoint with no attributes", files)
	}
}

func TestAddonWithoutNodesFailsAndStaysInState(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{NoPlugin: true, Sandbox: sandbox.Options{Patience: 200 * time.Millisecond}})
	empty := strings.NewReplacer("minSize: 1", "minSize: 0", "desiredSize: 1", "desiredSize: 0").Replace(raw)
	h.RequireFailure(h.TryUp(empty), "DEGRADED")
	if changes := h.Destroy().CloudChanges(); !slices.Contains(changes, "delete Addon dns") {
		t.Errorf("the failed add-on was not recorded: %q", changes)
	}
}

func TestStacksProvidersSecretsAndImport(t *testing.T) {
	t.Parallel()
	h := harness.New(t, withoutPlugin)
	_, err := h.Cloud.Add(sandbox.LogGroup, sandbox.Object{"name": "existing"})
	h.Must(err)
	h.Up(`
resources:
  europe:
    type: pulumi:providers:aws
    properties: {region: eu-west-1, defaultTags: {tags: {cost: shared}}}
  near:
    type: aws:kms:Key
    properties: {description: {fn::secret: hunter2}}
  far:
    type: aws:kms:Key
    options: {provider: "${europe}"}
  logs:
    type: aws:cloudwatch:LogGroup
    properties: {name: existing, retentionInDays: 7}
    options: {import: existing}
  admin:
    type: aws:iam:Role
    get: {id: admin}
outputs:
  adminArn: ${admin.arn}
`)
	near, far := h.Resource(sandbox.KMSKey, "near"), h.Resource(sandbox.KMSKey, "far")
	inEurope := far.Provider.Name == "europe" && strings.Contains(far.State.Str("arn"), "eu-west-1")
	if !strings.HasPrefix(near.Provider.Name, "default") || !inEurope {
		t.Errorf("providers are mixed up: %+v and %+v", near, far)
	}
	if near.State.Has("tags") || far.State.Str("tags.cost") != "shared" {
		t.Errorf("default tags are on %v and %v", near.State["tags"], far.State["tags"])
	}
	if got := h.Resource(sandbox.LogGroup, "logs").State.Int("retentionInDays"); got != 7 {
		t.Errorf("the imported group keeps logs for %d days", got)
	}
	state, err := json.Marshal(h.State())
	h.Must(err)
	if strings.Contains(string(state), "hunter2") {
		t.Error("a secret is in the state in the clear")
	}
	second := h.Another("second").Up(fmt.Sprintf(`
resources:
  first: {type: pulumi:pulumi:StackReference, properties: {name: %s}}
outputs:
  seen: ${first.outputs["adminArn"]}
`, h.Reference()))
	if got := second.Outputs.Str("seen"); got != h.Cloud.AdminARN() {
		t.Errorf("the second stack saw %q", got)
	}
}

func TestExampleGetsSandboxIDsAndEarlierOutputs(t *testing.T) {
	t.Parallel()
	h := harness.New(t, withoutPlugin)
	h.Up(`outputs: {clusterName: earlier}`)
	dir := t.TempDir()
	h.Must(os.WriteFile(filepath.Join(dir, "Pulumi.yaml"), []byte(`
name: later
runtime: yaml
config:
  clusterName: {type: string}
  subnetIds: {type: array, items: {type: string}}
outputs:
  got: ${clusterName} ${subnetIds[0]}
`), 0o600))
	stack, err := h.LoadExample(t.Context(), dir, h.Stack)
	h.Must(err)
	result, err := stack.Run(t.Context(), "up")
	h.Must(err)
	if got, want := result.Outputs.Str("got"), "earlier "+sandbox.PrivateSubnets[0]; got != want {
		t.Errorf("got %q, want %q\n%s", got, want, result.Printed)
	}
}

func TestUserSettingsStayOut(t *testing.T) {
	t.Setenv("AWS_PROFILE", "from-the-user")
	t.Setenv("PULUMI_ACCESS_TOKEN", "from-the-user")
	for _, variable := range harness.New(t, withoutPlugin).Env() {
		if strings.Contains(variable, "from-the-user") {
			t.Errorf("the CLI would see %s", variable)
		}
	}
}

func TestConfigMapLeavesOtherWritersAloneUntilItIsReplaced(t *testing.T) {
	t.Parallel()
	h := harness.New(t, withoutPlugin)
	program := func(rows, label, options string) string {
		return strings.Replace(raw, "outputs:", fmt.Sprintf(`  auth:
    type: kubernetes:core/v1:ConfigMap
    properties:
      metadata: {name: aws-auth, namespace: kube-system, labels: {edition: %s}}
      data: {mapRoles: '%s'}
    options: {provider: "${kubernetes}", %s}
outputs:`, label, rows, options), 1)
	}
	h.Up(program("[]", "first", ""))
	cluster := h.Resource(sandbox.Cluster, "cluster").ID
	requireRows := func(want string) {
		t.Helper()
		rows, err := h.Cloud.Rows(cluster, "mapRoles")
		if err != nil || len(rows) != 1 || rows[0].Username != want {
			t.Fatalf("the rows are %v, %v; want only %s", rows, err, want)
		}
	}
	h.Must(h.Cloud.AddRow(cluster, sandbox.Row{Username: "theirs"}))
	const ours = "[{username: ours}]"
	relabelled := h.Up(program(ours, "second", "ignoreChanges: [data]"), "--refresh")
	requireChanges(t, relabelled, "update ConfigMap auth [metadata]")
	requireRows("theirs")
	requireChanges(t, h.Up(program(ours, "second", "")), "replace ConfigMap auth [data]")
	requireRows("ours")
}

func TestThePluginComesFromTheNamedDirectory(t *testing.T) {
	t.Setenv("EKS_PLUGIN_DIR", "bin/elsewhere")
	h := harness.New(t, withoutPlugin)
	elsewhere := filepath.Join(h.Root, "bin", "elsewhere")
	if !strings.Contains(strings.Join(h.Env(), "\n"), elsewhere+string(os.PathListSeparator)) {
		t.Errorf("%s is not on the CLI's PATH", elsewhere)
	}
	for dir, want := range map[string]string{elsewhere: "is missing", t.TempDir(): "inside the repository"} {
		t.Setenv("EKS_PLUGIN_DIR", dir)
		if _, err := harness.Open(harness.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with %s the error is %v, want %q", dir, err, want)
		}
	}
}

func TestAReportedDataRaceIsAnError(t *testing.T) {
	t.Parallel()
	h := harness.New(t, withoutPlugin)
	h.Must(h.SetProgram(`outputs: {report: "WARNING: DATA RACE"}`))
	if _, err := h.Run(t.Context(), "up"); err == nil || !strings.Contains(err.Error(), "reported a data race") {
		t.Errorf("the error is %v", err)
	}
}
