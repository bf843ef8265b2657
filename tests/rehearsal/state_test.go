//go:build rehearsal

package rehearsal

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
	"github.com/pulumieksgo/pulumi-eks-go/rehearsal"
)

// A shell of the sandbox stands for the user's real account and backend.
func TestThePageOnRehearsingAChangeWorksAsWritten(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile(filepath.Join(repository, "docs", "rehearsing-a-change.md"))
	require.NoError(t, err)
	blocks := map[string][]string{}
	for _, block := range regexp.MustCompile("(?s)```(\\w*)\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		blocks[block[1]] = append(blocks[block[1]], block[2])
	}
	u := newUser(t, map[string]string{"Pulumi.yaml": blocks["yaml"][0], "Pulumi.prod.yaml": ""})
	u.stdin = "set -e; pulumi up --yes --skip-preview >/dev/null\n" + strings.Join(blocks["sh"], "echo ====\n") +
		"echo ====; cat report.json; echo ====; pulumi preview --expect-no-changes"
	ran := u.sandbox("shell", "--stack", "prod")
	require.Equal(t, 0, ran.status, ran.String())

	printed := strings.Split(ran.stdout, "====\n")
	for i, shown := range blocks[""] {
		assert.Contains(t, printed[min(i, 1)], shown)
	}
	assert.Contains(t, printed[0], "subnet-01111111 is a")
	assert.NotContains(t, printed[2], "subnet-01111111 is a", "the saved file has it")
	assert.Contains(t, printed[2], blocks[""][0])
	assert.Regexp(t, `AL2023 1.35 .* joins +joins`, printed[4])
	var report rehearsal.Report
	require.NoError(t, json.Unmarshal([]byte(printed[5]), &report))
	assert.Contains(t, steps(report), "update prod-eksCluster: version")
	assert.Len(t, report.Before, 1)
}

func steps(report rehearsal.Report) (all []string) {
	for _, c := range report.Changes {
		all = append(all, fmt.Sprintf("%s %s: %s", c.Op, c.Name, strings.Join(c.Properties, ", ")))
	}
	return all
}

var plaintext = regexp.MustCompile(`"plaintext":"(\\.|[^"\\])*"`)

// released is the project and the state of a stack that a release deployed. Its secrets are encrypted, and
// nothing may call the provider that has their key.
func released(t *testing.T, commit, defaults string) *user {
	upgrade := filepath.Join(repository, "tests", "upgrade")
	packed, err := os.Open(filepath.Join(upgrade, "released", commit, "every-component-"+defaults+".json.gz"))
	require.NoError(t, err)
	defer func() { require.NoError(t, packed.Close()) }()
	unpacked, err := gzip.NewReader(packed)
	require.NoError(t, err)
	var snapshot struct{ Deployment json.RawMessage }
	require.NoError(t, json.NewDecoder(unpacked).Decode(&snapshot))
	program, err := os.ReadFile(filepath.Join(upgrade, "testdata", "every-component", "1.yaml"))
	require.NoError(t, err)
	u := newUser(t, map[string]string{
		"Pulumi.yaml":         "name: test\nruntime: yaml\n" + string(program),
		"Pulumi.sandbox.yaml": "config: {test:defaults: " + defaults + "}\n",
		"state.json": `{"version": 3, "deployment": ` +
			plaintext.ReplaceAllString(string(snapshot.Deployment), `"ciphertext":"v1:c2VhbGVk"`) + "}",
	})
	u.env = []string{"VAULT_SERVER_URL=" + listen(t)}
	return u
}

func (u *user) edit(name, from, to string) {
	text, err := os.ReadFile(filepath.Join(u.dir, name))
	require.NoError(u, err)
	require.Contains(u, string(text), from)
	u.write(name, strings.ReplaceAll(string(text), from, to))
}

func TestAStackOfTheFirstReleaseChangesOnlyWhatIsAsked(t *testing.T) {
	t.Parallel()
	u := released(t, "ef06945", "classic")
	u.edit("Pulumi.yaml", "role/admin", "role/other")
	report := u.up(0, "--from", "state.json")
	require.Len(t, report.Changes, 1, report.String())
	assert.Equal(t, "aws-auth", report.Changes[0].Type)
	assert.Equal(t, []string{
		"adds arn:aws:iam::210987654321:role/other", "removes arn:aws:iam::210987654321:role/admin",
	}, report.Changes[0].Properties)
	assert.Empty(t, report.Impact)
	assert.Equal(t, report.Before, report.Groups)
	assert.Contains(t, lines(report.Assumed), "the secret userData of ubuntu-launchTemplate")
}

func TestAStackOfTheSecondReleaseShowsItsRoll(t *testing.T) {
	t.Parallel()
	u := released(t, "6806a96", "secure-v2")
	u.edit("Pulumi.yaml", "role: web", "role: api")
	report := u.up(0, "--from", "state.json")
	assert.Equal(t, []string{
		"update bottlerocket: launchTemplate.version", "update bottlerocket-launchTemplate: userData",
	}, steps(report))
	require.Len(t, report.Impact, 1)
	assert.Contains(t, report.Impact[0], "bottlerocket: replaces 2 nodes")
}

// exported deploys a project in a shell, and saves its state beside it.
func (u *user) exported(args ...string) {
	u.Helper()
	file := filepath.Join(u.dir, "..", "state.json")
	u.stdin = "pulumi up --yes --skip-preview >&2; pulumi stack export --file " + file
	ran := u.sandbox(append([]string{"shell"}, args...)...)
	require.NotContains(u, ran.stderr, "error", ran.String())
}

func TestOnlyAGroupThatJoinsTodayFailsTheRehearsal(t *testing.T) {
	t.Parallel()
	const attachment = `  worker:
    type: aws:iam:RolePolicyAttachment
    properties: {role: "${role.name}", policyArn: arn:aws:iam::aws:policy/AdministratorAccess}
`
	u := newUser(t, map[string]string{"Pulumi.yaml": bare + rawGroup + attachment})
	u.exported()
	u.edit("Pulumi.yaml", attachment, "")
	report := u.up(1, "--from", "../state.json")
	assert.Equal(t, []string{"delete worker: "}, steps(report))
	assert.Equal(t, judge.Joins, report.Before[0].Outcome)
	assert.Equal(t, judge.DoesNotJoin, report.Groups[0].Outcome)

	u.edit("../state.json", "AdministratorAccess", "AmazonEKS_CNI_Policy")
	assert.Regexp(t, "DOES NOT JOIN +DOES NOT JOIN", u.up(0, "--from", "../state.json").String())
}

func TestGroupsOfAClusterInAnotherStackStayAsTheyAre(t *testing.T) {
	t.Parallel()
	u := newUser(t, map[string]string{
		"Pulumi.prod.yaml": "config: {shop:token: {secure: v1:c2VhbGVk}}",
		"Pulumi.yaml": `name: shop
runtime: yaml
config:
  token: {type: string, secret: true}
resources:
  platform: {type: pulumi:pulumi:StackReference, properties: {name: acme/platform/prod}}
  managed:
    type: eks:ManagedNodeGroup
    properties:
      clusterName: ${platform.outputs["cluster"]}
      preBootstrapUserData: "#!/bin/sh\nlogin ${token}\n"
  own:
    type: eks:NodeGroupV2
    properties:
      clusterName: ${platform.outputs["cluster"]}
      instanceProfileName: shared
  reports: {type: aws:s3:Bucket, properties: {tags: {token: "${token}"}}}
`})
	u.exported("--stack", "prod", "--config", "token=hunter2", "--cluster", "legacy",
		"--stack-reference", `acme/platform/prod={"cluster": "legacy"}`)
	u.edit("../state.json", "organization/platform", "acme/platform")
	report := u.up(0, "--from", "../state.json")
	assert.Empty(t, steps(report), report.String())
	assert.Len(t, report.Groups, 2)
	assert.Contains(t, lines(report.Assumed), "legacy is a cluster of Kubernetes 1.35")
}

func TestARoleThatTheProgramMakesIsNotAssumed(t *testing.T) {
	t.Parallel()
	u := newUser(t, map[string]string{"Pulumi.yaml": small + `  managed:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}", nodeRole: "${prod.instanceRoles[0]}"}
`})
	assert.Empty(t, u.up(0).Assumed)
}

func TestARollThatARehearsalCannotMakeIsStillTold(t *testing.T) {
	t.Parallel()
	u := newUser(t, map[string]string{"Pulumi.prod.yaml": "", "Pulumi.yaml": `name: shop
runtime: yaml
config:
  token: {type: string, secret: true}
resources:
  prod: {type: eks:Cluster, properties: {skipDefaultNodeGroup: true}}
  general: {type: eks:ManagedNodeGroup, properties: {cluster: "${prod}", imageRefresh: march}}
  own:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      preBootstrapUserData: "#!/bin/sh\nlogin ${token}\n"
      labels: {pool: web}
  reports: {type: aws:s3:Bucket, options: {replacementTrigger: "${token}"}}
`})
	u.exported("--stack", "prod", "--config", "token=hunter2")
	args := []string{"--from", "../state.json", "--config", "token=other", "--config", "tokn=other"}
	report := u.up(0, args...)
	assert.Contains(t, lines(report.Warnings), `--config "tokn": neither`)
	assert.NotContains(t, lines(report.Warnings), `--config "token"`)
	assert.Empty(t, report.Impact)
	assert.Contains(t, report.String(), "nothing that can be seen")
	assert.Contains(t, lines(report.Assumed), "the secret replacementTrigger of reports")

	u.edit("Pulumi.yaml", "march", "april")
	u.edit("Pulumi.yaml", "pool: web", "pool: api")
	assert.Equal(t, []string{
		"general: may roll its nodes, because imageRefresh changed; it does if a newer image is out",
		"own: may roll its nodes, because labels changed; its user data is secret, and was not compared",
	}, u.up(0, args...).Impact)
}

func TestAGroupOnAnOutsideTemplateKeepsItsImage(t *testing.T) {
	t.Parallel()
	u := newUser(t, map[string]string{"Pulumi.yaml": `name: old
runtime: yaml
resources:
  prod: {type: eks:Cluster, properties: {name: shop, skipDefaultNodeGroup: true}}
  general: {type: eks:ManagedNodeGroup, properties: {cluster: "${prod}", amiId: ami-0123456789abcdef0}}
`})
	adopted := filepath.Join(t.TempDir(), "shop")
	u.stdin = "set -e; pulumi up --yes --skip-preview; pulumi-eks import shop --out " + adopted + "; cd " + adopted +
		"; pulumi stack init prod; pulumi up --yes --skip-preview; pulumi stack export --file prod.json"
	ran := u.sandbox("shell")
	require.Equal(t, 0, ran.status, ran.String())

	u.dir = adopted
	report := u.up(0, "--from", "prod.json")
	assert.Empty(t, steps(report), report.String())
	assert.Empty(t, report.Impact)
	assert.Equal(t, 1, strings.Count(lines(report.Assumed), "is a launch template"), report.String())
	assert.NotEqual(t, judge.DoesNotJoin, report.Outcome, report.String())
	assert.Empty(t, report.Warnings)

	u.edit("Pulumi.yaml", `version: "1"`, `version: "2"`)
	assert.Contains(t, lines(u.up(0, "--from", "prod.json").Impact), "rolls 2 nodes")
}
