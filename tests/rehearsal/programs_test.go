//go:build rehearsal

package rehearsal

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWhatAnAccountHasIsAssumed(t *testing.T) {
	t.Parallel()
	u := newUser(t, map[string]string{
		"../shared/boot.sh": "echo hello",
		"network.json":      `{"vpcId": "vpc-0a1b2c3d4", "subnetIds": ["subnet-01111111", "subnet-02222222"]}`,
		"Pulumi.prod.yaml":  "config:\r\n  shop:version: 1.34\r\n",
		"Pulumi.yaml": strings.ReplaceAll(`name: shop
runtime: yaml
config:
  version: {type: string}
variables:
  found: {fn::invoke: {function: aws:ec2:getSubnets, arguments: {tags: {tier: private}}, return: ids}}
resources:
  network: {type: pulumi:pulumi:StackReference, properties: {name: acme/network/prod}}
  prod:
    type: eks:Cluster
    properties:
      version: ${version}
      vpcId: ${network.outputs["vpcId"]}
      privateSubnetIds: ${network.outputs["subnetIds"]}
      skipDefaultNodeGroup: true
  general:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      subnetIds: ${found}
      nodeRoleArn: arn:aws:iam::111122223333:role/teams/nodes
      releaseVersion: 1.34.2-20260107
      waitForNodes: true
  hardened:
    type: eks:NodeGroupV2
    properties:
      clusterName: legacy
      amiId: ami-0abcdef12
      extraNodeSecurityGroupIds: [sg-0abcdef12]
      preBootstrapUserData: {fn::readFile: ../shared/boot.sh}
  admins:
    type: eks:Access
    properties: {cluster: "${prod}", permissionSet: Platform, policies: [ClusterAdmin]}
  ebs:
    type: eks:Addon
    properties: {cluster: "${prod}", addonName: aws-ebs-csi-driver, addonVersion: v1.53.0-eksbuild.1, createRole: true}
  reports: {type: aws:s3:Bucket}
  versions:
    type: aws:s3:BucketVersioning
    properties: {bucket: "${reports.id}", versioningConfiguration: {status: Enabled}}
  orders: {type: aws:rds:Instance, properties: {instanceClass: db.t4g.micro}}
  name:
    type: aws:route53:Record
    properties: {zoneId: Z1, name: db, type: CNAME, records: ["${orders.address}"]}
  chart:
    type: kubernetes:helm.sh/v4:Chart
    properties: {chart: oci://charts.invalid/web}
    options: {providers: ["${kubernetes}"]}
  kubernetes: {type: pulumi:providers:kubernetes, properties: {kubeconfig: "${prod.kubeconfigJson}"}}
`, "\n", "\r\n"),
	})
	assert.Contains(t, lines(u.up(1, "--stack", "prod", "--cluster", "legacy").Errors), "--stack-reference")
	flags := []string{"--stack", "prod", "--stack-reference", "acme/network/prod=network.json"}
	assert.Contains(t, lines(u.up(1, flags...).Errors), "--cluster")

	report := u.up(0, append(flags, "--cluster", "legacy")...)
	require.Len(t, report.Groups, 2)
	assert.Equal(t, "AL2023 1.34 x86_64", report.Groups[0].Image)
	for assumed := range strings.FieldsSeq("vpc-0a1b2c3d4 subnet-01111111 ami-0abcdef12 sg-0abcdef12 nodes legacy") {
		assert.Contains(t, "\n"+lines(report.Assumed), "\n"+assumed+" ")
	}
	assert.Equal(t, map[string]int{
		"aws:s3/bucket:Bucket": 1, "aws:s3/bucketVersioning:BucketVersioning": 1, "aws:rds/instance:Instance": 1,
		"aws:route53/record:Record": 1, "kubernetes:helm.sh/v4:Chart": 1,
	}, report.NotModelled)
}

func TestAnErrorSaysWhatTheSandboxNeeds(t *testing.T) {
	t.Parallel()
	failure := func(status int, more string) string {
		return lines(newUser(t, map[string]string{"Pulumi.yaml": small + more}).up(status).Errors)
	}
	assert.Contains(t, failure(2, "  game: {type: aws:gamelift:Fleet}\n"), "no schema for this type")
	assert.Contains(t, failure(2, "  pet: {type: random:RandomPet}\n"), "pulumi plugin install resource random")
	assert.Contains(t, failure(1, "config: {size: {type: integer}}\n"), "--config")
}

func TestAVPCWhoseIDIsComputedHoldsTheSubnets(t *testing.T) {
	t.Parallel()
	u := newUser(t, map[string]string{"Pulumi.yaml": strings.Replace(small, "API",
		"API, vpcId: {fn::join: [-, [vpc, 0a1b2c3d4]]}, subnetIds: [subnet-01111111, subnet-02222222]", 1)})
	vpcs := regexp.MustCompile(`vpc-\w+`).FindAllString(lines(u.up(0).Assumed), -1)
	assert.Equal(t, []string{"vpc-0a1b2c3d4"}, vpcs)

	u.stdin = "pulumi preview"
	ran := u.sandbox("shell", "--vpc", "vpc-0a1b2c3d4")
	assert.Equal(t, 0, ran.status, ran.String())
}

func TestSecretsInKubernetesStaySecret(t *testing.T) {
	t.Parallel()
	u := newUser(t, map[string]string{"Pulumi.yaml": small + `  kubernetes:
    type: pulumi:providers:kubernetes
    properties: {kubeconfig: {fn::secret: "${prod.kubeconfigJson}"}}
  login:
    type: kubernetes:core/v1:Secret
    properties: {stringData: {password: {fn::secret: hunter2}}}
    options: {provider: "${kubernetes}"}
  web:
    type: kubernetes:helm.sh/v3:Release
    properties: {chart: web, atomic: true, values: {password: {fn::secret: hunter2}}}
    options: {provider: "${kubernetes}"}
outputs:
  status: ${web.status.status}
`})
	u.stdin = "pulumi up --yes --skip-preview --suppress-progress && pulumi preview --expect-no-changes && " +
		"pulumi stack export"
	ran := u.sandbox("shell")
	assert.Equal(t, 0, ran.status, ran.String())
	assert.Contains(t, ran.stdout, `"status": "deployed"`)
	assert.NotContains(t, ran.stdout, "hunter2")
}

func TestAShellKeepsTheSandboxForAnUpgrade(t *testing.T) {
	t.Parallel()
	u := newUser(t, map[string]string{"Pulumi.yaml": strings.Replace(small, "API", `API, version: "1.34"`, 1)})
	u.stdin = `set -e
		pulumi up --yes --skip-preview >/dev/null
		pulumi-eks-sandbox verdict
		sed 's/"1.34"/"1.35"/' Pulumi.yaml >edited && mv edited Pulumi.yaml
		pulumi up --yes --skip-preview >/dev/null
		pulumi-eks-sandbox verdict
		pulumi stack export | grep -o 'default_6_[0-9_]*' | head -1
		pulumi destroy --yes --skip-preview >/dev/null
		exit 7`
	ran := u.sandbox("shell", "--aws", "6")
	assert.Equal(t, 7, ran.status, ran.String())
	assert.Regexp(t, `(?s)AL2023 1.34 .* joins.*AL2023 1.35 .* joins.*default_6_.*no node group`, ran.stdout)
}

func TestTheDemoRunsEveryYAMLExampleWithAnInstalledCLI(t *testing.T) {
	t.Parallel()
	examples, err := os.ReadDir(filepath.Join(repository, "examples"))
	require.NoError(t, err)
	for _, example := range examples {
		name := example.Name()
		if !example.IsDir() || strings.HasPrefix(name, "quickstart-") || strings.HasSuffix(name, "-typescript") {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// Other jobs are running the binaries, so the inner make must leave them as they are.
			demo := exec.CommandContext(t.Context(), "make", "-C", repository, "demo", "EXAMPLE="+name, "MAKE=echo")
			demo.Env = append(os.Environ(), "PATH="+repository+"/bin/tools:"+os.Getenv("PATH"))
			printed, err := demo.CombinedOutput()
			require.NoError(t, err, "%s", printed)
			assert.Regexp(t, `(?m)directory build$`, string(printed), "it must not build the CLI")
			assert.Regexp(t, `(?m) joins$`, string(printed))
			assert.NotContains(t, string(printed), "Warnings")
		})
	}
}

func TestASecurityGroupIsAssumedBeforeThePreviewListsThem(t *testing.T) {
	t.Parallel()
	u := newUser(t, map[string]string{"Pulumi.yaml": bare + `  own:
    type: eks:NodeGroupV2
    properties: {cluster: "${prod}", extraNodeSecurityGroupIds: [sg-0abcdef12]}
`})
	assert.Contains(t, lines(u.up(0).Assumed), "sg-0abcdef12 ")
}
