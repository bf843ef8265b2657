package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/doctor"
	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// runDoctor returns what the built command prints on its standard output, and on failure its standard error too.
func runDoctor(t *testing.T, h *harness.T, args ...string) (printed string, status int) {
	t.Helper()
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), filepath.Join(h.Root, "bin", "pulumi-eks"),
		append([]string{"doctor"}, args...)...)
	cmd.Env, cmd.Stderr = h.Env(), &complaints
	out, err := cmd.Output()
	if _, hasRun := errors.AsType[*exec.ExitError](err); !hasRun {
		require.NoError(t, err)
	}
	if status = cmd.ProcessState.ExitCode(); status == 2 {
		out = append(out, complaints.Bytes()...)
	}
	return string(out), status
}

func reportOf(t *testing.T, h *harness.T, args ...string) (report doctor.Report) {
	t.Helper()
	printed, _ := runDoctor(t, h, append(args, "production", "--json")...)
	require.NoError(t, json.Unmarshal([]byte(printed), &report), printed)
	return report
}

func production(more string) string {
	return inCustomVPC("name: production, authenticationMode: API, " + more)
}

func TestDoctorFindsNothingWrongWithEveryKindOfGroup(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(production("fargate: true") + managed("general", "nodeGroupName: general") +
		selfManaged("batch", "operatingSystem: Bottlerocket") +
		member("Karpenter", "karpenter", "namespace: karpenter"))
	profile := h.Resource(sandbox.InstanceProfile, "karpenter-instanceProfile").ID
	_, err := h.Cloud.Launch("production", profile, map[string]string{"karpenter.sh/nodepool": "spot"})
	h.Must(err)
	h.Cloud.ForgetCalls()

	report := reportOf(t, h)
	var kinds []string
	for _, group := range report.Groups {
		assert.Empty(t, group.Findings, group.Name)
		kinds = append(kinds, string(group.Kind))
	}
	assert.Equal(t, []string{"managed", "self-managed", "Fargate", "Karpenter"}, kinds)
	assert.Equal(t, 2, *report.Groups[0].Ready)
	assert.Equal(t, judge.Joins, report.Outcome)
	assert.Empty(t, report.Unread)
	assert.Empty(t, report.UnusedEntries)
	assert.Empty(t, report.Leftovers)

	// The manual's policy must cover every call.
	manual, err := os.ReadFile(filepath.Join(h.Root, "docs", "doctor.md"))
	require.NoError(t, err)
	for _, call := range h.Cloud.Calls(sandbox.Match{Op: sandbox.API}) {
		assert.Regexp(t, `"\w+:`+call.Name+`"`, string(manual))
	}
}

func TestDoctorSaysWhatIsWrongAndWhatWouldBeLeft(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(production("") + managed("general", "nodeGroupName: general") + selfManaged("batch"))
	retired := strings.TrimPrefix(addRole(h, "retired", nil, nil), "nodeRoleArn: ")
	_, err := h.Cloud.Add(sandbox.AccessEntry, sandbox.Object{
		"clusterName": "production", "principalArn": retired, "type": "EC2_LINUX",
	})
	h.Must(err)
	var left []string
	for _, kind := range []sandbox.RemnantKind{
		sandbox.LoadBalancer, sandbox.ClassicBalancer, sandbox.NetworkInterface, sandbox.Volume,
	} {
		id, err := h.Cloud.Leave("production", kind)
		h.Must(err)
		left = append(left, id)
	}
	h.Cloud.SetConsole("batch", "nodeadm[1]: fatal Command failed \x1b]0;title\a\x1b[2J\u009b no route\rcovered")

	printed, status := runDoctor(t, h, "production")
	assert.Equal(t, 1, status, printed)
	contains(t, "the report", printed, append(left, "DOES NOT JOIN", "[console]", "no route",
		"delete-access-entry --cluster-name production --principal-arn "+retired, "kubectl delete", "delete-volume")...)
	assert.False(t, strings.ContainsFunc(printed, func(r rune) bool { return unicode.IsControl(r) && r != '\n' }))

	printed, status = runDoctor(t, h, "production", "--group", "general")
	assert.Equal(t, 0, status, printed)
	assert.NotContains(t, printed, "batch")
	_, status = runDoctor(t, h, "production", "--ignore-rule", "console")
	assert.Equal(t, 0, status)

	saved := filepath.Join(t.TempDir(), "account.json")
	runDoctor(t, h, "production", "--save", saved)
	text, err := os.ReadFile(saved)
	require.NoError(t, err)
	assert.Contains(t, string(text), sandbox.CustomVPC)
	assert.NotRegexp(t, "NodeConfig|no route", string(text))

	for want, args := range map[string][]string{
		"not found": {"staging"}, "name one cluster": {}, "no rule": {"production", "--ignore-rule", "nope"},
		`named "nope"`: {"production", "--group", "nope"}, "in eu-west-1": {"production", "--region", "eu-west-1"},
	} {
		printed, status := runDoctor(t, h, args...)
		assert.Equal(t, 2, status, args)
		assert.Contains(t, printed, want)
	}
}

func TestADeniedCallCostsDoctorOnlyTheRulesThatNeedIt(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(production("") + managed("general") + selfManaged("batch"))
	h.Cloud.ForgetCalls()
	reportOf(t, h)
	actions := map[string]bool{}
	for _, call := range h.Cloud.Calls(sandbox.Match{Op: sandbox.API}) {
		actions[call.Name] = call.Name != "DescribeCluster"
	}
	for action, isOptional := range actions {
		if !isOptional {
			continue
		}
		lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.API, Name: action}, sandbox.ErrDenied)
		printed, status := runDoctor(t, h, "production")
		assert.Equal(t, 0, status, printed)
		assert.NotContains(t, printed, "nothing is known yet", action)
		// Without an add-on's pod identity, the nodes' role still shows that the CNI works.
		if action != "ListPodIdentityAssociations" {
			assert.Contains(t, printed, action)
		}
		lift()
	}

	h.Cloud.Fail(sandbox.Match{Op: sandbox.API, Name: "DescribeNetworkAcls"}, sandbox.ErrDenied)
	h.Cloud.DeleteGateway(sandbox.DefaultNAT)
	var rules []string
	for _, f := range reportOf(t, h).Groups[0].Findings {
		rules = append(rules, f.Rule+": "+string(f.Outcome))
	}
	assert.Subset(t, rules, []string{"default-route: does not join", "network-acl: cannot tell"})
}

// lockstep passes on the requests that have gathered, once no more come, and counts how often it has done so.
type lockstep struct {
	sync.Mutex
	next   http.Handler
	gate   chan struct{}
	timer  *time.Timer
	rounds int
}

func (l *lockstep) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	const quiet = 1500 * time.Millisecond
	l.Lock()
	if l.gate == nil || !l.timer.Stop() {
		gate := make(chan struct{})
		l.gate, l.rounds = gate, l.rounds+1
		l.timer = time.AfterFunc(quiet, func() { close(gate) })
	}
	l.timer.Reset(quiet)
	gate := l.gate
	l.Unlock()
	<-gate
	l.next.ServeHTTP(w, r)
}

func TestDoctorReadsAHundredGroupsInEightRounds(t *testing.T) {
	t.Parallel()
	h := start(t)
	own := addPolicy(h, "own", `{"Effect": "Allow", "Action": "s3:GetObject", "Resource": "*"}`)
	h.Up(production("") + managed("general") + selfManaged("batch", "extraNodePolicies: ["+own+"]"))
	group := h.Resource(sandbox.NodeGroup, "general").State
	for i := range 98 {
		_, err := h.Cloud.Add(sandbox.NodeGroup, sandbox.Object{
			"clusterName": "production", "nodeGroupName": fmt.Sprint("more-", i), "nodeRoleArn": group["nodeRoleArn"],
			"subnetIds": group["subnetIds"], "scalingConfig": group["scalingConfig"],
		})
		h.Must(err)
	}
	target, err := url.Parse(h.Cloud.Endpoint())
	require.NoError(t, err)
	counter := &lockstep{next: httputil.NewSingleHostReverseProxy(target)}
	server := httptest.NewServer(counter)
	defer server.Close()
	h.Setenv("AWS_ENDPOINT_URL", server.URL)

	report := reportOf(t, h)
	assert.Len(t, report.Groups, 100)
	assert.Equal(t, judge.Joins, report.Outcome)
	t.Log("rounds:", counter.rounds)
	assert.LessOrEqual(t, counter.rounds, 8)
}

func TestTheREADMEShowsWhatDoctorPrints(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(production("") + managed("general", "nodeGroupName: general") +
		managed("gpu", "nodeGroupName: gpu", "instanceTypes: [g5.xlarge]",
			"scalingConfig: {minSize: 0, desiredSize: 0}"))
	h.Cloud.SetQuota("L-DB2E81BA", 0)
	printed, _ := runDoctor(t, h, "production")
	readme, err := os.ReadFile(filepath.Join(h.Root, "README.md"))
	require.NoError(t, err)
	shown := regexp.MustCompile("(?s)\\$ pulumi-eks doctor production\n(.*?)```").FindSubmatch(readme)
	require.NotNil(t, shown, printed)
	assert.True(t, strings.HasPrefix(printed, string(shown[1])), printed)
}
