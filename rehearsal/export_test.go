package rehearsal

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

type object = map[string]any

func urnOf(kind sandbox.Kind, name string) string {
	return "urn:pulumi:prod::shop::" + string(kind) + "::" + name
}

func recorded(kind sandbox.Kind, name, id string, properties object) object {
	return object{
		"urn": urnOf(kind, name), "type": kind, "custom": true, "id": id, "inputs": properties, "outputs": properties,
	}
}

func stateOf(resources ...object) string {
	text, _ := json.Marshal(object{"version": 3, "deployment": object{"resources": resources}})
	return string(text)
}

func write(t testing.TB, text string) string {
	file := filepath.Join(t.TempDir(), "state.json")
	require.NoError(t, os.WriteFile(file, []byte(text), 0o600))
	return file
}

func TestAStateThatCannotBeRehearsedIsRefusedBeforeAnythingRuns(t *testing.T) {
	project := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(project, "Pulumi.yaml"), []byte("name: shop"), 0o600))
	role := recorded(sandbox.Role, "nodes", "nodes", object{"arn": "arn:aws:iam::111122223333:role/nodes"})
	sound, huge := stateOf(role), write(t, "")
	require.NoError(t, os.Truncate(huge, maxFileBytes+1))
	many := make([]object, maxResources+1)
	for i := range many {
		many[i] = role
	}
	from := func(text string) []string { return []string{write(t, text)} }
	for complaint, options := range map[string]Options{
		"it is cut short":                  {States: from(sound[:len(sound)/2])},
		"it is empty":                      {States: from("\n")},
		"line 2 is not JSON":               {States: from("{\nhunter2 " + sound)},
		"a JSON array where none belongs":  {States: from("[]")},
		"it is not the exported state":     {States: from(`{"vpcId": "vpc-1"}`)},
		"not the exported state of a":      {States: from(`{"version": 4, "terraform_version": "1.9.0"}`)},
		"exported state of a stack":        {States: from(`{"version": 3, "checkpoint": {"stack": "prod"}}`)},
		"it has no resource":               {States: from(`{"version": 3, "deployment": {"manifest": {}}}`)},
		"number 2 has no URN":              {States: from(stateOf(role, object{"urn": "x"}))},
		"larger than 256 MiB":              {States: []string{huge}},
		"10001 resources":                  {States: from(stateOf(many...))},
		"the project billing, not of shop": {States: from(strings.ReplaceAll(sound, "shop", "billing"))},
		"the stack prod, not of dev":       {States: from(sound), Stack: "dev"},
		"is not the name of a stack":       {States: from(strings.ReplaceAll(sound, ":prod:", ":../prod:"))},
		"has the state":                    {States: append(from(sound), from(sound)...)},
		"delete the real resources":        {States: from(sound), Allowed: []string{"cloudflare"}},
		"the provider cloudflare": {
			States: from(stateOf(recorded("pulumi:providers:cloudflare", "default", "1", nil))),
		},
		"it describes no cluster": {AccountFile: write(t, sound)},
		"a newer release":         {AccountFile: write(t, `{"Format": 99, "Site": []}`)},
		"the account 444455556666, and the state of 111122223333": {
			States:      from(sound),
			AccountFile: write(t, `{"Format": 1, "Site": {"Account": "444455556666", "Cluster": {"Name": "prod"}}}`),
		},
	} {
		options.Dirs = []string{project}
		err := (&session{Options: options}).read()
		if assert.ErrorContains(t, err, complaint) {
			assert.NotContains(t, err.Error(), "hunter2")
		}
	}
}

func TestAStateIsReadAsPowerShellSavesIt(t *testing.T) {
	sound := stateOf(recorded(sandbox.Role, "café", "nodes", nil))
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sound + "\r\n")
	require.NoError(t, err)
	for _, text := range []string{wide, "\ufeff" + sound} {
		state, err := readExport(write(t, text))
		require.NoError(t, err)
		assert.Equal(t, "café", state.Deployment.Resources[0].URN.Name())
	}
}

func TestTheObjectsOfAChartAreLeftOut(t *testing.T) {
	chart := object{"urn": urnOf("kubernetes:helm.sh/v4:Chart", "web"), "type": "kubernetes:helm.sh/v4:Chart"}
	inside, after := recorded("kubernetes:core/v1:Service", "web", "web", nil), recorded(sandbox.Role, "r", "r", nil)
	inside["parent"], after["dependencies"] = chart["urn"], []any{inside["urn"], chart["urn"]}
	state, err := readExport(write(t, stateOf(chart, inside, after)))
	require.NoError(t, err)
	require.Len(t, state.Deployment.Resources, 2)
	assert.Equal(t, fmt.Sprint([]any{chart["urn"]}), fmt.Sprint(state.Deployment.Resources[1].Dependencies))
}

func TestASecretIsTakenFromTheProgramUnlessTheStateShowsIt(t *testing.T) {
	encrypted := object{sig.Key: sig.Secret, "ciphertext": "v1:c2VhbGVk"}
	shown := func(text string) object { return object{sig.Key: sig.Secret, "plaintext": `"` + text + `"`} }
	state, err := readExport(write(t, stateOf(recorded(sandbox.LaunchTemplate, "web", "lt-1", object{
		"vpcSecurityGroupIds": encrypted, "keyName": encrypted,
		"description": shown("old"), "userData": shown("cmVhbA=="),
	}))))
	require.NoError(t, err)
	script := base64.StdEncoding.EncodeToString([]byte("echo " + placeholder))
	heard := map[string]sandbox.Object{urnOf(sandbox.LaunchTemplate, "web"): {
		"vpcSecurityGroupIds": []any{"sg-1"}, "description": "new", "userData": script,
	}}
	assert.True(t, state.learn(heard))
	assert.False(t, state.learn(heard))

	want := sandbox.Object{"vpcSecurityGroupIds": []any{"sg-1"}, "description": "old", "userData": script}
	got := Recorded(state.Deployment.Resources)[0]
	assert.Equal(t, want, got.Inputs)
	assert.Equal(t, want, got.Outputs)
	imported, err := json.Marshal(importable(state.Deployment.Resources[0]))
	require.NoError(t, err)
	assert.NotContains(t, string(imported), "ciphertext")
	assert.Equal(t, 6, strings.Count(string(imported), sig.Secret), "what was secret stays so")
	assert.Regexp(t, "^the secret keyName of web .*userData of web .*vpcSecurityGroupIds of web [^,]*,[^,]*$",
		strings.Join(state.unseen(), " "))
}

// largeState has a cluster, a group for every hundred resources, and teams with a role, a policy and access each.
func largeState(size int) string {
	const iam = "arn:aws:iam::111122223333:"
	subnets := []string{"subnet-01111111", "subnet-02222222"}
	all := []object{recorded(sandbox.Cluster, "prod", "prod", object{
		"roleArn": iam + "role/control", "version": "1.35", "accessConfig": object{"authenticationMode": "API"},
		"vpcConfig":               object{"vpcId": "vpc-0a1b2c3d", "subnetIds": subnets},
		"kubernetesNetworkConfig": object{"serviceIpv4Cidr": "172.20.0.0/16"},
	})}
	for i := 0; len(all) < size; i++ {
		name := fmt.Sprint("team-", i)
		role, policy := iam+"role/"+name, iam+"policy/"+name
		all = append(all, recorded(sandbox.Role, name, name, object{"arn": role}),
			recorded(sandbox.RolePolicyAttachment, name, name, object{"role": name, "policyArn": policy}),
			recorded(sandbox.AccessEntry, name, "prod:"+role, nil),
			recorded(sandbox.AccessPolicyAssociation, name, name, object{"clusterName": "prod", "principalArn": role}))
		if i%25 == 0 {
			all = append(all, recorded(sandbox.NodeGroup, name, "prod:"+name, object{
				"nodeRoleArn": iam + "role/nodes", "subnetIds": subnets, "version": "1.35",
				"instanceTypes": []string{"m6i.large"}, "scalingConfig": object{"desiredSize": 2},
			}))
		}
	}
	return stateOf(all...)
}

// readAndJudge is all that a rehearsal does with a state outside the CLI.
func readAndJudge(t testing.TB, file string) []sandbox.Verdict {
	state, err := readExport(file)
	require.NoError(t, err)
	cloud, err := sandbox.Start(sandbox.Options{Rehearsal: &sandbox.Rehearsal{Account: "111122223333"}})
	require.NoError(t, err)
	defer cloud.Close()
	cloud.Resume(Recorded(state.Deployment.Resources), account.Saved{})
	return (&session{cloud: cloud}).observe().groups
}

func TestTheCostOfAStateIsLinear(t *testing.T) {
	allocations := func(size int) float64 {
		file := write(t, largeState(size))
		return testing.AllocsPerRun(1, func() {
			verdicts := readAndJudge(t, file)
			require.Len(t, verdicts, size/100)
			require.Empty(t, verdicts[0].Findings)
		})
	}
	assert.Less(t, allocations(5000), 11*allocations(500))
}

func BenchmarkState(b *testing.B) {
	for _, size := range []int{500, 1500, 5000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			file := write(b, largeState(size))
			b.ReportAllocs()
			for b.Loop() {
				readAndJudge(b, file)
			}
		})
	}
}
