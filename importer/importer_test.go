package importer

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
)

type account struct {
	cluster       inventory.Cluster
	scaling       []awsread.ScalingGroup
	err, scaleErr error
}

func (account) Region() string { return "eu-west-1" }

func (a account) Inventory(context.Context, string) (inventory.Cluster, error) {
	return a.cluster, a.err
}

func (a account) ScalingGroups(context.Context, ...string) ([]awsread.ScalingGroup, error) {
	return a.scaling, a.scaleErr
}

const rolePrefix = "arn:aws:iam::111122223333:role/"

func plainCluster() inventory.Cluster {
	return inventory.Cluster{
		Name: "prod", Status: "ACTIVE", Version: "1.30", RoleARN: rolePrefix + "eks/service",
		Mode:    "API_AND_CONFIG_MAP",
		Subnets: []string{"subnet-b", "subnet-a"}, PublicEndpoint: true, PublicCIDRs: []string{"0.0.0.0/0"},
		IPFamily: "ipv4", ServiceCIDR: "172.20.0.0/16", SupportType: "EXTENDED", Tier: "standard",
	}
}

func plainGroup(name string) inventory.Group {
	return inventory.Group{
		Name: name, Status: "ACTIVE", RoleARN: rolePrefix + "nodes", Version: "1.30", AMIType: "AL2_x86_64",
		CapacityType: "ON_DEMAND", Subnets: []string{"subnet-a"}, InstanceTypes: []string{"m5.large"},
		Max: 3, DiskSize: 20, MaxUnavailable: 1, UpdateStrategy: "DEFAULT",
	}
}

func imported(t *testing.T, from account) (program string, _ Report) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "new", "project")
	report, err := Import(t.Context(), from, from.cluster.Name, dir)
	require.NoError(t, err)
	text, err := os.ReadFile(filepath.Join(dir, projectFile))
	require.NoError(t, err)
	return string(text), report
}

func TestTheProgramStatesOnlyWhatDiffers(t *testing.T) {
	c := plainCluster()
	c.Groups = []inventory.Group{plainGroup("cluster")}
	program, _ := imported(t, account{cluster: c})
	want, err := os.ReadFile("testdata/plain.yaml")
	require.NoError(t, err)
	assert.Equal(t, string(want), program)
}

func TestWhatCannotBeAdoptedIsListed(t *testing.T) {
	c := plainCluster()
	c.Stack, c.Logins, c.NodeCIDRs = "platform", []string{"okta"}, []string{"192.168.0.0/24"}
	c.Groups = []inventory.Group{plainGroup("ng-1"), plainGroup("failed"), plainGroup("warm")}
	c.Groups[0].Tags = inventory.Tags{"alpha.eksctl.io/nodegroup-name": "ng-1"}
	c.Groups[1].Status, c.Groups[2].HasMore = "CREATE_FAILED", true
	c.Addons = []inventory.Addon{
		{Name: "vpc-cni", ARN: "cni", Status: "DEGRADED"},
		{Name: "coredns", ARN: "dns", Status: "ACTIVE", Configuration: "resources: {limits: null}"},
		{Name: "agent", ARN: "agent", Status: "ACTIVE", Configuration: `{"apiKey": "hunter2"}`},
		{Name: "garbled", ARN: "garbled", Status: "ACTIVE", Configuration: "[hunter2"},
	}
	c.Entries = []inventory.Entry{
		{PrincipalARN: rolePrefix + "nodes", Type: "EC2_LINUX"},
		{PrincipalARN: rolePrefix + "aws-service-role/eks", Type: "STANDARD"},
	}
	c.Identities = []inventory.Identity{
		{Namespace: "kube-system", ServiceAccount: "aws-node", OwnerARN: "cni"},
		{Namespace: "shop", ServiceAccount: "narrow", HasPolicy: true},
	}
	program, report := imported(t, account{cluster: c, scaling: []awsread.ScalingGroup{
		{Name: "spot"}, {Name: "eks-ng-1", Tags: map[string]string{"eks:nodegroup-name": "ng-1"}},
	}})
	var left []string
	for _, omission := range report.LeftOut {
		left = append(left, omission.What)
	}
	assert.Equal(t, []string{
		"the managed group failed", "the managed group warm", "the add-on coredns", "the add-on agent",
		"the add-on garbled", "the access entry of " + rolePrefix + "nodes",
		"the access entry of " + rolePrefix + "aws-service-role/eks", "the pod identity of shop/narrow", "kube-proxy",
		"the identity provider okta", "the networks of hybrid nodes", "the rows of aws-auth",
		"the VPC, roles, security groups, keys and launch templates", "the self-managed group spot",
	}, left)
	assert.NotRegexp(t, "hunter2|failed|warm|coredns|narrow|accessEntries", program)
	assert.NotContains(t, report.String(), "hunter2")
	assert.Equal(t, []string{"/aws/eks/prod/cluster", "prod", "prod:ng-1", "prod:vpc-cni"}, report.terraformIDs())
	assert.Equal(t, []string{"eksctl-prod-nodegroup-ng-1", "platform"}, report.stacks())

	_, report = imported(t, account{cluster: c, scaleErr: errors.New("AccessDenied")})
	assert.Contains(t, report.String(), "could not be listed: AccessDenied")
}

func TestNothingIsWrittenForAClusterThatCannotBeAdopted(t *testing.T) {
	for want, from := range map[string]account{
		`no cluster named "prod" in eu-west-1`: {err: fmt.Errorf("EKS: %w", awsread.ErrNotFound)},
		"AccessDenied":                         {err: errors.New("AccessDenied")},
		"is UPDATING":                          {cluster: inventory.Cluster{Status: "UPDATING"}},
		"Outpost":                              {cluster: inventory.Cluster{Status: "ACTIVE", IsElsewhere: true}},
	} {
		dir := filepath.Join(t.TempDir(), "project")
		_, err := Import(t.Context(), from, "prod", dir)
		assert.ErrorContains(t, err, want)
		assert.NoDirExists(t, dir)
	}
}

func TestNoFileIsOverwritten(t *testing.T) {
	for _, name := range []string{"Pulumi.yaml", "Pulumi.yml", "Main.yaml"} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte("mine"), 0o600))
		_, err := Import(t.Context(), account{cluster: plainCluster()}, "prod", dir)
		assert.ErrorContains(t, err, name+" exists")
		assert.ErrorIs(t, create(filepath.Join(dir, name), nil), os.ErrExist)
		text, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		assert.Equal(t, "mine", string(text))
	}
}

func TestSecretsAreToldFromSettings(t *testing.T) {
	for configuration, isSecret := range map[string]bool{
		`datadog: {apiKey: abc}`:                                                    true,
		`adminPassword: 1234`:                                                       true,
		`credentials: {user: me, value: abc}`:                                       true,
		`tokens: [abc]`:                                                             true,
		`env: {DB_PASSWORD: abc}`:                                                   true,
		`env: [{name: SPLUNK_TOKEN, value: abc}]`:                                   true,
		`args: ["--client-secret=abc"]`:                                             true,
		`url: "postgres://me:abc@db/shop"`:                                          true,
		`headers: {x: "Bearer abcdefgh1"}`:                                          true,
		`config: "[OUTPUT]\n  HTTP_Passwd abc\n"`:                                   true,
		`pem: "-----BEGIN EC PRIVATE KEY-----"`:                                     true,
		`id: 0123456789abcdef0123456789abcdef`:                                      true,
		`tolerations: [{key: dedicated, operator: Exists}]`:                         false,
		`automountServiceAccountToken: true`:                                        false,
		`apiKey: ""`:                                                                false,
		`existingSecret: datadog`:                                                   false,
		`imagePullSecrets: [{name: registry}]`:                                      false,
		`tls: {secretName: serving}`:                                                false,
		`args: ["--token=$(TOKEN)"]`:                                                false,
		`roleArn: arn:aws:iam::111122223333:role/a-20240101000000000000000001`:      false,
		`env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: api, key: token}}}]`:  false,
		`env: {ENABLE_PREFIX_DELEGATION: "true", AWS_VPC_K8S_CNI_LOGLEVEL: DEBUG}`:  false,
		`corefile: ".:53 {\n  kubernetes cluster.local\n  forward . /etc/hosts\n}"`: false,
	} {
		values, err := inventory.Addon{Configuration: configuration}.Values()
		require.NoError(t, err, configuration)
		assert.Equal(t, isSecret, holdsSecret("", values), configuration)
	}
}

func TestTerraformLetsGoOfWhatIsAdoptedInAnyModule(t *testing.T) {
	for address, isAdopted := range map[string]bool{
		`aws_eks_cluster.this`:                                          true,
		`module.data.aws_eks_node_group.this[0]`:                        true,
		`module.eks.module.group["a.data.b"].aws_eks_node_group.this`:   true,
		`module.eks[0].aws_iam_openid_connect_provider.oidc_provider`:   true,
		`data.aws_eks_cluster.this`:                                     false,
		`module.eks.data.aws_eks_cluster.this`:                          false,
		`module.aws_eks_cluster.aws_iam_role.this`:                      false,
		`module.eks.aws_iam_role.this["module.a.aws_eks_cluster.this"]`: false,
	} {
		grep := exec.Command("grep", "-E", adoptedAddress)
		grep.Stdin = strings.NewReader(address + "\n")
		assert.Equal(t, isAdopted, grep.Run() == nil, address)
	}
}
